import random

import pytest

from gobang_greedy import Greedy
from gobang_qt.api import GomokuPosition, Search, Side


def board(black, white, rule="freestyle", to_move=Side.BLACK):
    point = GomokuPosition().point
    stones = {
        point(m): side for side, moves in ((Side.BLACK, black), (Side.WHITE, white)) for m in moves.split()
    }
    return GomokuPosition(rule, 15, to_move, stones)


def choose(position, seed=0):
    return Greedy().choose(position, Search(seed=seed))


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        pytest.param(board("a1 b1 c1 d1", "e8 f8 g8 h8 i4 i5 i6 i7"), "e1", id="wins before it blocks"),
        pytest.param(board("g8 h8 i8", "a1 b1 d1 e1"), "c1", id="blocks a four before it attacks"),
        pytest.param(board("a1 o1", "g8 h8 i8"), "f8 j8", id="blocks an open three"),
        pytest.param(board("g4 h4 i4", "g10 h10 i10"), "f4 j4", id="makes an open four first"),
        pytest.param(board("a1 b1 c1 e1 f1", "a9 b9 c9 d9"), "d1", id="an overline wins in freestyle"),
        pytest.param(board("a1 b1 c1 e1 f1", "a9 b9 c9 d9", "standard"), "e9", id="but not in standard"),
        pytest.param(board("a9 b9 c9 d9", "a1 b1 c1 e1 f1", "renju", Side.WHITE), "d1", id="White in renju"),
    ],
)
def test_tactics(position, expected):
    assert choose(position) in expected.split()


def test_it_plays_on_when_its_only_block_is_forbidden():
    position = board("f8 g8 h6 h7 c3", "d4 e5 f6 g7", "renju")
    assert "h8" in position.forbidden_moves()
    assert choose(position) in position.legal_moves()


def test_the_first_stone_varies_near_the_centre():
    position = GomokuPosition()
    points = {position.point(choose(position, seed)) for seed in range(30)}
    assert len(points) > 4
    assert all(abs(x - 7) <= 1 and abs(y - 7) <= 1 for x, y in points)


def test_ties_follow_the_seed():
    position = GomokuPosition().play("h8")
    replies = [choose(position, seed) for seed in range(8)]
    assert len(set(replies)) > 1
    assert replies == [choose(position, seed) for seed in range(8)]


@pytest.mark.parametrize(("rule", "size"), [("freestyle", 20), ("standard", 10), ("renju", 15)])
def test_it_beats_a_random_player(rule, size):
    chance, position = random.Random(1), GomokuPosition(rule, size)
    while position.outcome is None:
        ours = position.to_move is Side.BLACK
        position = position.play(choose(position) if ours else chance.choice(position.legal_moves()))
    assert position.outcome.winner is Side.BLACK
