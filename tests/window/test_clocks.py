import time

import pytest

from driver import PEOPLE, against, install
from gobang_qt.core.clock import Clocks, TimeControl
from gobang_qt.core.outcome import Side


@pytest.mark.parametrize("control", [TimeControl(total=1), TimeControl(total=600, per_move=1)])
def test_running_out_loses(launch, control):
    user = launch(players=PEOPLE, control=control)
    assert not user.game.clocks.running
    user.click("h8")
    user.wait(lambda: user.game.outcome)
    assert user.message == "Ann wins Time ran out."
    assert not user.game.clocks.running


def test_pause_stops_the_clocks(launch):
    user = launch(players=PEOPLE, control=TimeControl(total=600))
    user.click("h8")
    assert user.game.clocks.running
    user.keys("Ctrl+P")
    assert not user.game.clocks.running
    user.press("Continue")
    assert user.game.clocks.running


def test_undo_takes_the_clocks_back(launch):
    user = launch(players=PEOPLE, control=TimeControl(total=600, increment=100))
    user.click("h8 i9 j10")
    assert user.game.clocks.total_left(Side.BLACK) > 750
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.game.clocks.total_left(Side.BLACK) == 700
    assert user.game.clocks.total_left(Side.WHITE) <= 600


def test_the_clocks_stand_still_while_an_ai_prepares(launch, home):
    prepare = "def prepare(self):\n    while not (HOME / 'ready').exists():\n        time.sleep(0.02)"
    install(home, "slow", "return 'a1'", prepare)
    user = launch(players=against("slow"), control=TimeControl(per_move=60))
    user.click("h8")
    user.wait(lambda: "is getting ready" in user.message)
    assert "The clocks stand still" in user.message
    assert user.window.status.preparing.text() == "Preparing slow…"
    assert user.game.clocks.spent == 0
    (home / "ready").touch()
    user.wait_for_moves(2)
    assert (user.message, user.window.status.preparing.text()) == ("", "")


@pytest.mark.parametrize(
    ("control", "left", "most"),
    [(TimeControl(), 0, 3), (TimeControl(per_move=1), 0, 0.8), (TimeControl(total=60, increment=5), 2, 1.6)],
)
def test_an_ai_is_given_less_time_than_it_has(control, left, most):
    assert 0 < Clocks(control, {Side.BLACK: left}, Side.BLACK).budget(3) <= most


def test_a_person_s_clock_stands_behind_a_dialog(launch):
    user = launch(players=PEOPLE, control=TimeControl(total=600))
    user.click("h8")
    user.keys("F1")
    dialog = user.dialog()
    assert not user.game.clocks.running
    dialog.reject()
    assert user.game.clocks.running


@pytest.mark.parametrize("jump", [-86_400, 86_400])
def test_setting_the_computer_s_time_costs_nothing(monkeypatch, jump):
    clocks, now = Clocks(TimeControl(total=600), {Side.BLACK: 600}, Side.BLACK), time.time()
    clocks.set_running(True)
    monkeypatch.setattr(time, "time", lambda: now + jump)
    assert 500 < clocks.total_left(Side.BLACK) <= 600
