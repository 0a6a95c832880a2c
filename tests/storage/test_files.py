import errno
import os
import stat
from pathlib import Path

import pytest

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Side
from gobang_qt.core.reading import MOST_MEGABYTES, Cancelled
from gobang_qt.core.record import Record
from gobang_qt.gomoku.formats import BOARD_DUMP, MOVE_LIST, PSQ, SGF, WB
from gobang_qt.gomoku.game import GOMOKU
from gobang_qt.gomoku.position import GomokuPosition
from gobang_qt.storage.atomic import set_aside
from gobang_qt.storage.files import copy_game, copy_position, format_for, load, losses, paste, read, save

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes, links and pipes")


def games(size=15):
    record = Record(GomokuPosition(size=size))
    record.root.add("h8")
    return [record]


@pytest.fixture
def old(tmp_path):
    """An existing file, alone in its folder."""
    path = tmp_path / "棋谱" / "game.sgf"
    path.parent.mkdir()
    path.write_text("old")
    return path


def untouched(path):
    return path.read_text() == "old" and list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("format", [SGF, WB], ids=lambda format: format.extension)
def test_a_file_is_known_by_its_content(old, format):
    save(old, games(), format)
    document = load(old)
    [record] = document.records
    assert (document.format, record.position_at(record.root.end()).stones()) == (format, {(7, 7): "black"})
    assert list(old.parent.iterdir()) == [old]


def test_a_save_clears_only_the_old_drafts_of_killed_saves(old):
    names = ".gobang-0123456789ab.tmp", ".gobang-ba9876543210.tmp", ".gobang-my-own-notes.tmp"
    killed, fresh, foreign = (old.with_name(name) for name in names)
    for file in (killed, fresh, foreign):
        file.touch()
    for file in (killed, foreign):
        os.utime(file, (0, 0))
    save(old, games(), SGF)
    assert set(old.parent.iterdir()) == {old, fresh, foreign}


def test_a_long_paste_can_be_cancelled():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        paste("(;GM[4]SZ[15]" + "(;B[hh];W[ii])" * 20_000 + ")", cancel)


def test_spaces_alone_can_be_an_empty_board(old):
    old.write_text(" " * 144)
    assert load(old).format is BOARD_DUMP


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Dear Ann", "any format"),
        (bytes(range(256)), "any format"),
    ],
)
def test_content_that_is_no_game(old, data, reason):
    old.write_bytes(data)
    with pytest.raises(FileError, match=reason):
        load(old)


def test_a_huge_file_is_refused(old):
    os.truncate(old, (MOST_MEGABYTES << 20) + 1)
    with pytest.raises(FileError, match="128 MB"):
        load(old)


@posix_only
@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("missing/game.sgf", "does not exist"),
        (".", "is a folder"),
        ("pipe", "a pipe"),
        ("loop", "back to itself"),
        ("n" * 300, "too long"),
        ("a\0b", "not allowed"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_paths_that_lead_to_no_file(tmp_path, name, reason):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(FileError, match=reason):
        load(tmp_path / name)
    with pytest.raises(FileError, match=reason):
        save(tmp_path / name, games(), SGF)


def test_the_extension_names_the_format_to_save_in():
    assert (format_for(Path("a.b.SGF"), GOMOKU), format_for(Path("a.wb"), GOMOKU)) == (SGF, WB)
    for name in ("game", "game.doc"):
        with pytest.raises(FileError, match=r"\.sgf .*\.wb"):
            format_for(Path(name), GOMOKU)


@pytest.mark.parametrize(
    ("records", "format", "reason"),
    [(games(19), WB, "15×15"), (games(), BOARD_DUMP, "not saved"), ([], SGF, "no game")],
)
def test_a_game_that_cannot_be_written_leaves_the_file(old, records, format, reason):
    with pytest.raises(FileError, match=reason):
        save(old, records, format)
    assert untouched(old)


@pytest.mark.parametrize(
    ("code", "reason"),
    [(errno.ENOSPC, "disk is full"), (errno.EACCES, "Permission"), (errno.EBUSY, "reported")],
)
def test_a_write_that_fails_leaves_the_file_and_nothing_else(old, monkeypatch, code, reason):
    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(FileError, match=reason):
        save(old, games(), SGF)
    assert untouched(old)


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        save(old, games(), SGF)
    assert untouched(old)


@posix_only
def test_saving_follows_a_link_and_keeps_permissions(old, tmp_path):
    old.chmod(0o640)
    link = tmp_path / "link.sgf"
    link.symlink_to(old)
    save(link, games(), SGF)
    assert link.is_symlink()
    assert (load(old).records[0].main_line(), stat.S_IMODE(old.stat().st_mode)) == (["h8"], 0o640)


def test_a_new_file_gets_the_usual_permissions(old):
    new = old.with_name("new.sgf")
    save(new, games(), SGF)
    assert new.stat().st_mode == old.stat().st_mode


def test_setting_aside_never_overwrites(old):
    first = set_aside(old)
    old.write_text("newer")
    second = set_aside(old)
    assert (first.name, second.name) == ("game.damaged.sgf", "game.damaged-2.sgf")
    assert (first.read_text(), second.read_text(), old.exists()) == ("old", "newer", False)


@pytest.mark.parametrize(
    ("text", "game", "moves"),
    [
        ('(;GM[4];B[hh]C[[Event "x"\\] 1. h2e2 h9g7])', "gomoku", ["h8"]),
        ('[Event "x"]\n1. h2e2 {(;GM[4];B[hh]) [DhtmlXQ_movelist]}', "xiangqi", ["h2e2"]),
        ("[DhtmlXQ_movelist]7747[DhtmlXQ_comment1](;GM[4];B[hh])[/DhtmlXQ]", "xiangqi", ["h2e2"]),
        ("h2e2 h9g7", "xiangqi", ["h2e2", "h9g7"]),
        ("h8i9 g7f6", "gomoku", ["h8", "i9", "g7", "f6"]),
        ("h7i8 g6h6", "gomoku", ["h7", "i8", "g6", "h6"]),
        ("1. h8 i9 2. g7", "gomoku", ["h8", "i9", "g7"]),
        ("1. h2e2 h9g7".ljust(ord("1") + 1), "xiangqi", ["h2e2", "h9g7"]),
    ],
)
def test_the_two_games_are_told_apart(text, game, moves):
    for document in (read(text.encode()), paste(text)):
        assert (document.records[0].start.game, document.records[0].main_line()) == (game, moves)


@pytest.mark.parametrize(
    ("text", "reason"),
    [(" ", "no text"), ("Dear Ann", "The text is not"), ("h2e2 a1a5", "Gobang or Xiangqi")],
)
def test_text_that_cannot_be_pasted(text, reason):
    with pytest.raises(FileError, match=reason):
        paste(text)


def test_a_game_is_copied_in_the_plainest_form_that_holds_it():
    [record] = paste('[Red "Ann"]\n[Table "{}"]\n1. h2e2 h9g7').records
    assert copy_game(record) == "1. 炮二平五 马８进７"
    assert copy_position(record.position_at(record.root.end())).startswith("rnbakab1r/9/1c4nc1/")
    record.root.comment = "note"
    [copy] = paste(copy_game(record)).records
    assert (copy.root.comment, copy.headers, copy.players) == ("note", {}, record.players)


def test_losses_name_only_what_the_game_has():
    [record] = games()
    record.root.comment = "note"
    assert losses([record], SGF) == []
    assert [str(loss).split()[1] for loss in losses([record], WB)] == ["moves", "comments"]


def test_a_game_that_white_began_loses_that_only_in_a_format_without_colours():
    record = Record(GomokuPosition(to_move=Side.WHITE))
    record.root.add("h8")
    assert losses([record], MOVE_LIST) == []
    assert paste(copy_game(record)).records[0].start.to_move is Side.WHITE
    assert list(map(str, losses([record], PSQ))) == ["The colours are swapped, so that Black moves first."]
