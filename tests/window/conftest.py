from dataclasses import replace

import pytest

from driver import PEOPLE, Driver, prefer
from gobang_qt.ai.catalog import Catalog
from gobang_qt.ai.discovery import discover, discover_gradually


class Clock:
    """The time that game clocks read. It stands still until a test moves it."""

    now = 0.0

    def monotonic(self):
        return self.now

    time = monotonic

    def run(self, user, seconds):
        for _ in range(seconds):
            user.state.clocks.move_left(user.state.position.to_move)  # a longer gap would be taken for sleep
            self.now += 1


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("gobang_qt.core.clock.time", clock := Clock())
    monkeypatch.setattr("gobang_qt.model.game._SHORTEST_TURN", 0)
    monkeypatch.setattr("gobang_qt.play.players.tutor.SHOWING_PAUSE", 0)
    return clock


@pytest.fixture(scope="session")
def built_in_ais(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOBANG_HOME", str(tmp_path_factory.mktemp("home")))
        plugins = discover(timeout=90).plugins
    # Otherwise every window would start both Masters, where the tests began with nothing compiled.
    compiled = [tuple(replace(ai, must_compile=False) for ai in plugin.ais) for plugin in plugins]
    return Catalog(tuple(replace(plugin, ais=ais) for plugin, ais in zip(plugins, compiled, strict=True)))


@pytest.fixture(autouse=True)
def _discover_once(monkeypatch, home, built_in_ais):
    """Discovery starts several processes, so it is repeated only where a test has added an AI."""

    def catalogs():
        if any(home.glob("plugins/*.py")) or (home / "engines.json").exists():
            yield from discover_gradually(timeout=600)
        else:
            yield built_in_ais

    monkeypatch.setattr("gobang_qt.controller.engines.discovery.discover_gradually", catalogs)


@pytest.fixture
def launch(qtbot):
    """Opens the window. Choices are stored first; without any it starts as the last one left things."""
    drivers = []

    def launch(file=None, **choices):
        if choices:
            prefer(**choices)
        drivers.append(Driver(qtbot, file))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()


@pytest.fixture
def two(launch):
    """Two people at one board."""
    return launch(players=PEOPLE)
