import json
from pathlib import Path

import pytest

from gobang_qt.core.errors import IllegalMove
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.gomoku.points import parse_point
from gobang_qt.gomoku.position import GomokuPosition

REFERENCE = Path(__file__).parents[1] / "reference" / "renju_forbidden.jsonl"


def board(black, white, rule="renju", to_move=Side.BLACK):
    moves = dict.fromkeys(black, Side.BLACK) | dict.fromkeys(white, Side.WHITE)
    return GomokuPosition(rule, 15, to_move, {parse_point(move, 15): side for move, side in moves.items()})


FOULS = {
    "two open threes": ("f8 g8 h6 h7", "", "double three"),
    "two broken threes": ("e8 f8 h5 h6", "", "double three"),
    "two fours": ("e8 f8 g8 h5 h6 h7", "d8 h4", "double four"),
    "x.xXx.x": ("e8 g8 i8 k8", "", "double four"),
    "xx.Xx.xx": ("e8 f8 i8 k8 l8", "", "double four"),
    "xxx.X.xxx": ("d8 e8 f8 j8 k8 l8", "", "double four"),
    "six in a row": ("e8 f8 g8 i8 j8", "", "overline"),
    "a four and two threes": ("e8 f8 g8 h6 h7 f6 g7", "d8", "double three"),
}
ALLOWED = {
    "a four and a three": ("e8 f8 g8 h6 h7", "d8"),
    "a straight four is one four": ("e8 f8 g8", ""),
    "a blocked three": ("f8 g8 h6 h7", "e8"),
    "a three with no room for a straight four": ("f8 g8 h6 h7", "d8 j8"),
    "a three that could only grow to an overline": ("c8 f8 g8 k8 h6 h7", ""),
    "a five beats a double three": ("d8 e8 f8 g8 h6 h7 f6 g7", ""),
    "a five beats a double four": ("d8 e8 f8 g8 h5 h6 h7 e5 f6 g7", ""),
    "a five beats an overline": ("d8 e8 f8 g8 h5 h6 h7 h9 h10", ""),
}


@pytest.mark.parametrize(("black", "white", "foul"), FOULS.values(), ids=FOULS)
def test_a_foul_is_marked_and_refused_and_loses_in_a_record(black, white, foul):
    position = board(black.split(), white.split())
    assert "h8" in position.forbidden_moves()
    assert "h8" not in position.legal_moves()
    with pytest.raises(IllegalMove, match=f"H8 is forbidden to Black: {foul}"):
        position.play("h8")
    assert position.replay("h8").outcome == Outcome(Side.WHITE, Ending.FOUL)


@pytest.mark.parametrize(("black", "white", "_"), FOULS.values(), ids=FOULS)
def test_only_black_in_renju_can_foul(black, white, _):
    black, white = black.split(), white.split()
    for position in (board(white, black, to_move=Side.WHITE), board(black, white, "standard")):
        assert position.forbidden_moves() == []
        assert position.play("h8").last_move == "h8"


@pytest.mark.parametrize(("black", "white"), ALLOWED.values(), ids=ALLOWED)
def test_what_only_looks_like_a_foul(black, white):
    position = board(black.split(), white.split())
    assert "h8" in position.legal_moves()
    assert position.play("h8").outcome in (None, Outcome(Side.BLACK, Ending.FIVE))


def test_every_reference_position():
    rows = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
    assert any(row.get("hard") for row in rows)
    for number, row in enumerate(rows, 1):
        found = board(row["black"], row["white"]).forbidden_moves()
        assert sorted(found) == sorted(row["forbidden"]), f"row {number}"
