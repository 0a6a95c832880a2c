from random import Random

import pytest

from gobang_qt.api import IllegalMove, MalformedMove, XiangqiPosition
from xiangqi.cases import after, random_game, reference

TWO_FILES = "5k3/9/2P3P2/2P3P2/6P2/9/9/9/9/3K5 w"
TANDEM = "5k3/9/9/9/R8/9/9/R8/9/3K5 w"


def test_the_reference_cases_are_written_and_read():
    for case in reference("notation"):
        position, move = XiangqiPosition(case["fen"]), case["move"]
        assert (position.notate(move, "zh"), position.notate(move, "en")) == (case["chinese"], case["wxf"])
        assert position.parse(case["chinese"]) == position.parse(case["wxf"]) == move


def test_every_move_reads_back():
    positions = [*random_game(Random(5), 120), XiangqiPosition(TWO_FILES)]
    for position in [*positions, XiangqiPosition("5k3/9/9/9/9/2p3p2/2p3p2/9/9/3K5 b")]:
        for move in position.legal_moves():
            assert {position.parse(position.notate(move, language)) for language in ("zh", "en")} == {move}


def test_soldiers_on_two_files_are_numbered_from_the_right():
    position = XiangqiPosition(TWO_FILES)
    assert [position.notate(move, "zh") for move in ("g7g8", "c7c8")] == ["一兵进一", "四兵进一"]
    assert position.notate("c7c8", "en") == "17+1"
    assert position.parse("前兵七进一") == position.parse("前七进一") == "c7c8"


@pytest.mark.parametrize(
    "text",
    [
        "炮二平五",
        "砲2平5",
        " 包 ２ 平 五 ",
        "C2=5",
        "c2.5",
        "Ｃ２．５",
        "C2。5",
        "H2-E2",
        "ｈ２ｅ２",
        "h2 e2",
    ],
)
def test_moves_as_people_type_them(text):
    assert XiangqiPosition().parse(text) == "h2e2"


def test_either_side_may_use_either_characters():
    assert {after("h2e2").parse(text) for text in ("馬８進７", "傌八进七", "N8+7", "h8+7")} == {"h9g7"}


def test_a_file_is_enough_where_one_piece_can_move():
    position = XiangqiPosition(TANDEM)
    assert position.parse("车九进四") == position.parse("+R+4") == "a5a9"
    with pytest.raises(MalformedMove, match=r"前车平八.*后车平八"):
        position.parse("车九平八")


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("hello", MalformedMove, "not a move"),
        ("炮三平五", IllegalMove, "No red cannon"),
        ("前炮平五", IllegalMove, "No red cannon"),
        ("车一退一", IllegalMove, "cannot go"),
        ("马二平三", IllegalMove, "cannot go"),
        ("马二进四", IllegalMove, "leg is blocked"),
    ],
)
def test_errors_name_the_cause(text, error, reason):
    with pytest.raises(error, match=reason):
        XiangqiPosition().parse(text)
