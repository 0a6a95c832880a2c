import subprocess

import pytest

from ai.plugin_kit import GOBANG_WITH_DROP_INS_ONLY, UNTIL_GO, go, trial
from gobang_qt.ai.gomocup.brain import message
from gobang_qt.ai.gomocup.settings import move_limits
from gobang_qt.ai.gomocup.stones import Stone, position_of
from gobang_qt.api import Line, Side


@pytest.mark.parametrize(
    ("owners", "to_move", "history"),
    [
        ("", Side.BLACK, 0),
        ("2", Side.WHITE, 1),
        ("1212", Side.BLACK, 4),
        ("2211", Side.BLACK, 0),
        ("122", Side.WHITE, 0),
        ("121", Side.BLACK, 0),
        ("2122", Side.WHITE, 0),
    ],
)
def test_colours_are_worked_out(owners, to_move, history):
    stones = [Stone((index, index), who == "1") for index, who in enumerate(owners)]
    position = position_of(stones, "renju", 15)
    assert (position.to_move, len(position.moves)) == (to_move, history)
    assert position.stones() == {s.point: to_move if s.own else position.waiting for s in stones}


@pytest.mark.parametrize("turn", [50, 100, 1_000, 30_000])
@pytest.mark.parametrize("match", [2_000, 180_000])
def test_the_time_lasts_a_full_board(turn, match):
    left = match
    for _ in range(200):
        limits = move_limits({"timeout_turn": turn, "timeout_match": match, "time_left": left})
        assert limits.seconds < turn / 1000
        assert limits.cutoff < min(turn, left) / 1000
        left -= round(limits.seconds * 1000) + 1
    assert left > 0


def test_zero_means_fast_for_a_turn_and_unlimited_for_the_rest():
    assert move_limits({"timeout_turn": 0}).seconds < 0.01
    limits = move_limits({"timeout_turn": 1000, "timeout_match": 0, "time_left": 0, "max_node": 0})
    assert (limits.seconds > 0.9, limits.nodes) == (True, None)


@pytest.mark.parametrize(("mate", "shown"), [(None, "85"), (13, "+M13"), (-12, "-M12")])
def test_message(mate, shown):
    line = Line(moves=["h8", "i9"], depth=12, score=85, mate=mate, nodes=412_000)
    assert message(line, 0.5) == f"MESSAGE depth 12 eval {shown} nodes 412000 nps 824000 pv h8 i9"


def test_an_impatient_manager_gets_its_ok_while_the_ai_is_still_loading():
    trial(prepare=UNTIL_GO)
    command = [*GOBANG_WITH_DROP_INS_ONLY, "engine", "trial", "--impatient"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        print("START 15\nBEGIN", file=engine.stdin, flush=True)
        assert engine.stdout.readline() == "OK\n"
        go()
        assert "," in engine.stdout.readline()
