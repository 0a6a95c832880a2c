import pytest

from gobang_qt.core.errors import FileError
from gobang_qt.storage import files
from gomoku.libraries import HEADER, LEAF, MARK, NO_MOVE, OLD_COMMENT, SIBLING, node


def read(*nodes):
    [record] = files.read(HEADER + b"".join(nodes)).records
    return record


def lines(record):
    ends = (each for each in record.root.walk() if not each.children)
    return [" ".join(step.move for step in end.path() if step.move) for end in ends]


@pytest.mark.parametrize("root", [b"", node(None)])
@pytest.mark.parametrize("tail", [b"", b"\n", b"\r\n", b"\0" * 9, b"\x1a" * 4])
def test_a_tree(root, tail):
    nodes = node("h8", SIBLING), node("a15", SIBLING), node("pass", LEAF), node("o1", LEAF), node("g7", LEAF)
    record = read(root, *nodes, tail)
    assert (lines(record), record.warnings) == (["h8 a15 pass", "h8 o1", "g7"], [])


def test_an_unbalanced_tree():
    record = read(node("h8", LEAF), node("g7", SIBLING), node("g8"))
    assert (lines(record), record.warnings) == (["h8", "g7 g8"], [])


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("gbk", "黑棋必胜"), ("big5", "黑棋必勝"), ("shift_jis", "黒の勝ち"), ("cp1251", "Победа")],
)
def test_comments_and_labels(encoding, words):
    text = words.encode(encoding)
    first = node("h8", 0, b"Title\x08one\r\ntwo")
    record = read(node(None, 0, b"\x08" + text), first, node("i9", LEAF, b"!", words[0].encode(encoding)))
    assert [each.comment for each in record.root.walk()] == [words, "Title\none\ntwo", "!"]
    assert record.root.children[0].labels == {"i9": words[0]}


def test_labels_of_one_letter_and_marks():
    labels = [node(f"a{row}", SIBLING | LEAF | NO_MOVE, label=b"A") for row in range(1, 6)]
    record = read(*labels, node("h8", MARK | LEAF))
    assert lines(record) == ["h8"]
    assert record.root.labels == {f"a{row}": "A" for row in range(1, 6)} | {"h8": "△"}


@pytest.mark.parametrize(("written", "comment"), [(b"wi\xee\0", "win"), (b"los\xf3", "loss")])
def test_old_comments(written, comment):
    record = read(node("h8", OLD_COMMENT), written, node("i9", LEAF))
    assert (lines(record), record.root.children[0].comment) == (["h8 i9"], comment)


@pytest.mark.parametrize("bad", [node("h8", SIBLING), b"\xf5\x80", b"\x70\x80"])
def test_a_bad_move_costs_only_its_own_line(bad):
    record = read(node("h8"), bad, node("a1", SIBLING | LEAF), node("a2", LEAF), node("i9", LEAF))
    assert (lines(record), record.main_line()) == (["h8", "h8 i9"], ["h8"])
    assert "Move 2" in str(record.warnings[0])


def test_a_file_that_breaks_off():
    record = read(node("h8"), node("i9", 0, b"a long comment")[:-5])
    assert (lines(record), str(record.warnings[0])) == (["h8 i9"], "The file breaks off after move 2.")
    with pytest.raises(FileError, match="breaks off"):
        files.read(HEADER[:12])


@pytest.mark.parametrize(("more", "rule"), [("", "renju"), ("o15", "freestyle")])
def test_it_is_renju_unless_play_goes_on_after_a_foul(more, rule):
    record = read(*map(node, f"f8 a1 g8 a3 h7 a5 h6 a7 h8 {more}".split()))
    assert (record.start.rule, record.warnings) == (rule, [])
