"""SGF as other programs write it and as people damage it."""

import pytest

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.gomoku.formats.sgf import SGF

BLACK_WINS = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]"
DOUBLE_THREE = ";B[fh];W[aa];B[gh];W[ac];B[hi];W[ae];B[hj];W[ag];B[hh]"


def read(text, encoding="utf-8"):
    data = text.encode(encoding)
    assert SGF.recognises(data)
    [record] = SGF.read(data)
    return record


def warnings(record):
    return " ".join(map(str, record.warnings))


def final(record):
    return record.position_at(record.root.end())


@pytest.mark.parametrize(
    "text",
    [
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig])",
        "(;GM[1];B[hh];W[ig])",
        "(;GM[2]SZ[15:15];B[hh];W[ig])",
        "(;GM[5];B[hh];;W[ig];)",
        "(;GM[4]C[all in the root]B[hh]W[ig])",
        "(;;GM[4];B[hh]W[ig])",
        "(GM[4];B[hh];W[ig])",
        "(;(;B[hh](;W[ig])()))",
        "(;gm[4];b[HH];w[IG])",
        "(;GaMe[4];Black[hh];White[ig])",
        " (\r\n ; GM [4]\r\n\r\n\t; B [hh]\r; W[ ig ] )\x1a",
        "Hi (my game) ;)\n\n(;GM[4];B[hh];W[ig])\nSent from my phone [1]",
        "（；ＧＭ［４］；Ｂ［ｈｈ］；Ｗ［ｉｇ］）",
    ],
)
def test_spellings_of_one_game(text):
    record = read(text)
    assert [node.move for node in record.root.end().path() if node.move] == ["h8", "i9"]
    assert (record.start.size, record.start.rule, record.warnings) == (15, "freestyle", [])


@pytest.mark.parametrize(
    ("declared", "encoding", "words"),
    [
        ("UTF-8", "gbk", "黑先胜，乚錦"),  # the last two end in the bytes of ] and \
        ("gb2312", "utf-8", "黑先胜"),
        ("gb2312", "gbk", "乚錦"),
        ("", "big5", "黑棋成功"),
        ("", "shift_jis", "黒の勝ち、十手"),
        ("ISO-8859-1", "latin-1", "café"),
        ("UTF-8", "utf-16", "花月"),
        ("nonsense", "gbk", "花月"),
    ],
)
def test_text_is_decoded_before_it_is_parsed(declared, encoding, words):
    record = read(f"(;CA[{declared}]C[{words}];B[hh])", encoding)
    assert (record.root.comment, record.main_line()) == (words, ["h8"])


@pytest.mark.parametrize(
    ("rule", "names"),
    [
        ("freestyle", ["Freestyle", "0", "无禁手", "Gomoku"]),
        ("standard", ["Standard", "1", "Swap2"]),
        ("renju", ["Renju", "RENJU", "4", "Soosyrv-8", "Taraguchi-10", "RIF", "有禁手", "连珠"]),
    ],
)
def test_names_of_rules(rule, names):
    for name in names:
        record = read(f"(;RU[{name}])")
        assert (record.start.rule, record.warnings) == (rule, []), name


def test_an_unknown_rule_is_guessed_aloud_and_its_name_kept():
    record = read("(;RU[Japanese];B[hh])")
    assert "“Japanese” is unknown" in warnings(record)
    assert b"RU[Freestyle]RULENAME[Japanese]" in SGF.write([record])


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("B+Resign", Outcome(Side.BLACK, Ending.RESIGNATION)),
        ("w+t", Outcome(Side.WHITE, Ending.TIME)),
        ("W+F", Outcome(Side.WHITE, Ending.UNSTATED)),
        ("B+1", Outcome(Side.BLACK, Ending.UNSTATED)),
        ("0-1", Outcome(Side.WHITE, Ending.UNSTATED)),
        ("白胜", Outcome(Side.WHITE, Ending.UNSTATED)),
        ("Draw", Outcome(None, Ending.UNSTATED)),
        ("B+]ENDING[agreement", Outcome(Side.BLACK, Ending.UNSTATED)),
        ("Void", None),
        ("?", None),
    ],
)
def test_results(written, result):
    assert read(f"(;RE[{written}];B[hh])").result == result


def test_the_board_explains_a_bare_result_but_does_not_overrule_it():
    assert read(f"(;RE[B+]{BLACK_WINS})").outcome == Outcome(Side.BLACK, Ending.FIVE)
    assert read(f"(;RE[W+]{BLACK_WINS})").outcome == Outcome(Side.WHITE, Ending.UNSTATED)


def test_a_foul_is_a_loss_and_not_damage():
    record = read(f"(;RU[Renju]{DOUBLE_THREE})")
    assert (record.outcome, record.warnings) == (Outcome(Side.WHITE, Ending.FOUL), [])
    assert record.main_line()[-1] == "h8"


@pytest.mark.parametrize(("size", "point", "move"), [(15, "", "pass"), (19, "tt", "pass"), (20, "tt", "t1")])
def test_passes(size, point, move):
    assert read(f"(;SZ[{size}];B[{point}])").main_line() == [move]


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("(;PL[W])", Side.WHITE),
        ("(;SZ[15];W[hh])", Side.WHITE),
        ("(;AB[aa])", Side.WHITE),
        ("(;AB[aa]AW[bb])", Side.BLACK),
        ("(;AB[aa];B[hh])", Side.BLACK),
        ("(;SZ[15](;W[hh])(;W[aa]))", Side.WHITE),
    ],
)
def test_who_starts(text, side):
    record = read(text)
    assert record.start.to_move is side
    assert not any(node.setup for node in record.root.walk())


def test_one_colour_may_move_twice():
    record = read("(;SZ[15];B[aa];B[bb];W[cc])")
    assert final(record).stones() == {(0, 0): Side.BLACK, (1, 1): Side.BLACK, (2, 2): Side.WHITE}
    assert record.warnings == []


def test_stones_are_set_up_at_the_start_and_later():
    record = read("(;AB[aa:bb]AW[cc];W[dd];AE[aa][dd]AW[bb]PL[W])")
    assert len(record.start.stones()) == 5
    assert final(record).stones() == {(1, 0): "black", (0, 1): "black", (1, 1): "white", (2, 2): "white"}
    assert final(record).to_move is Side.WHITE


def test_notes_on_a_move():
    record = read("(;SZ[15];B[hh]BL[59.5]WL[7]LB[aa:1:2]LB[bb:二]5A[cc]C[a\\]\\\\ b\\\r\nc\r\nd])")
    node = record.root.end()
    assert (node.comment, node.labels, node.seconds_left) == ("a]\\ bc\nd", {"a15": "1:2", "b14": "二"}, 59.5)
    assert node.unknown == {"WL": ["7"], "5A": ["cc"]}


@pytest.mark.parametrize(
    ("text", "moves", "warning"),
    [
        ("(;SZ[15];B[hh];W[hh];B[aa])", 1, "Move 2 (H8) and the rest of its line were left out. H8 is occ"),
        ("(;SZ[15];B[hh];W[zz];B[aa])", 1, "Move 2 (W[zz])"),
        (f"(;SZ[15]{BLACK_WINS};W[hh])", 9, "Move 10 (H8) and the rest of its line were left out. The game"),
        (f"(;RU[Renju]{DOUBLE_THREE};B[oo])", 9, "Move 10 (O1)"),
        ("(;SZ[15];B[hh];W[ii];B[j", 2, "breaks off after move 2"),
        ("(;SZ[15];B[hh];W[ii]C[unfinished\\", 2, "breaks off after move 2"),
        ("(;SZ[15];B[hh];W[ii] ?! ;B[jj])", 3, "“?!” near move"),
        ("(;SZ[15];B[hh]);W[ii];B[jj])", 1, "“;W[ii]” near move 1"),
        (";SZ[15];B[hh](;W[ii])", 1, "“;SZ[15]”"),
        ("(;AB[zz];B[hh])", 1, "AB[zz] is not on the board"),
    ],
)
def test_a_damaged_game_opens_as_far_as_it_is_sound(text, moves, warning):
    record = read(text)
    assert len(record.main_line()) == moves
    assert warning in warnings(record)


@pytest.mark.parametrize("first", [";", ";W[hh];B[aa](;W[bb])(;W[cc])"])
def test_a_variation_does_not_take_the_place_of_a_main_line_that_stops(first):
    record = read(f"(;SZ[15];B[hh]({first})(;W[ii]))")
    assert record.main_line() == ["h8"]
    assert [node.move for node in record.root.walk() if node.move] == ["h8", "i7"]


def test_warnings_do_not_flood():
    assert len(read("(;SZ[15]" + "(;B[zz])" * 500 + ")").warnings) == 21


@pytest.mark.parametrize(
    ("root", "reason"),
    [("SZ[9]", "size is “9”"), ("SZ[15:10]", "size is “15:10”"), ("GM[7]", "other than Gobang")],
)
def test_a_game_that_cannot_be_played_is_refused_but_spares_the_others(root, reason):
    with pytest.raises(FileError, match=reason):
        read(f"(;{root};B[aa])")
    record = read(f"(;{root}(;B[aa])(;B[bb]))(;GM[4];B[hh])")
    assert record.main_line() == ["h8"]
    assert "Game 1 was left out" in warnings(record)


def test_deep_nesting_needs_no_recursion():
    depth = 10_000
    [record] = SGF.read(SGF.write([read("(;SZ[15]" + "(;C[x]" * depth + ")(;C[y])" * depth + ")")]))
    assert len(record.root.end().path()) == depth + 1
