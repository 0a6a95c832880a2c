"""Measure how long each ordinary action stalls the event loop: in play, in a lesson and in the explorer.

Run it on a real or virtual display. The first of each kind of action counts too, though it loads code.
"""

import os
import random
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from gobang_qt.__main__ import drop_import_hook
from gobang_qt.app import Gobang
from gobang_qt.core.reading import unwatched
from gobang_qt.games import GAMES
from gobang_qt.model.navigation import Page, Section
from gobang_qt.play.actions import Move
from gobang_qt.storage.collections.importing import import_games
from gobang_qt.view.learn.lesson_card import LessonCard
from gobang_qt.view.learn.tiles import Tile
from tools.benchmarks.bench_database import write_rif
from tools.benchmarks.heart import Heart, pause, run_until

_MOVES, _GAMES = 12, 190
_AFTERWARDS = 0.4  # seconds, for animations and answers


class Session:
    def __init__(self) -> None:
        self._gobang = Gobang(QApplication(["bench", "-style", "Fusion"]))
        self._window, self._game = self._gobang.window, self._gobang.models.game
        self._heart, self._random = Heart(), random.Random(1)
        self._stalls: dict[str, list[tuple[float, float]]] = defaultdict(list)
        opponents = self._gobang.models.opponents
        run_until(lambda: opponents.complete)
        pause(3)

    def play(self, game: str) -> None:
        commands = self._window.commands
        self._do("switch games", partial(self._window.menus.games.chosen.emit, game))
        for _ in range(_MOVES):
            if self._game.state.outcome:
                self._do("restart", commands.restart.trigger)
            self._do("move, and the reply", self._move, self._is_our_turn)
        self._do("undo", commands.undo.trigger)
        self._do("hint", commands.hint.trigger)

    def learn(self) -> None:
        self._do("go to Learn", self._window.rail.buttons[Section.LEARN].click)
        self._do("open the course", partial(self._gobang.models.navigation.browse, Page.COURSE))
        self._do(
            "open a lesson", next(t for t in self._window.learn.findChildren(Tile) if t.isVisible()).click
        )
        [card] = self._window.findChildren(LessonCard)
        for _ in range(_MOVES):
            self._do("in a lesson", partial(self._take_step, card))
        self._do("go to Play", self._window.rail.buttons[Section.PLAY].click)

    def explore(self) -> None:
        commands = self._window.commands
        self._do("go to Study", self._window.rail.buttons[Section.STUDY].click)
        self._do("open the explorer", commands.explorer.trigger)
        for move in ("h8", "i9", "g7", "j10"):
            self._do("in the explorer", partial(self._type, move))
        for action in (commands.back, commands.forward) * 4:
            self._do("in the explorer", action.trigger)

    def report(self) -> None:
        for name, stalls in self._stalls.items():
            wall, work = map(max, zip(*stalls, strict=True))
            print(f"{name:20}{len(stalls):3} times; longest stall {wall:4.0f} ms, or {work:4.0f} ms of work")
        self._gobang.close()

    def _do(self, name: str, act: Callable[[], object], done: Callable[[], object] = lambda: True) -> None:
        self._heart.reset()
        act()
        run_until(done)
        pause(_AFTERWARDS)
        self._stalls[name].append(self._heart.longest())

    def _is_our_turn(self) -> bool:
        return bool(self._game.state.outcome) or self._game.allows(Move)

    def _move(self) -> None:
        self._type(self._random.choice(self._game.state.position.legal_moves()))

    def _type(self, move: str) -> None:
        QTest.keyClicks(self._window.board, f"{move}\r")

    def _take_step(self, card: LessonCard) -> None:
        if self._game.allows(Move) and self._random.random() < 0.5:
            self._move()
        else:
            self._random.choice([each for each in card.findChildren(QPushButton) if each.isVisible()]).click()


def main() -> None:
    drop_import_hook()
    with tempfile.TemporaryDirectory() as home:
        os.environ["GOBANG_HOME"] = home
        session = Session()
        for game in reversed(list(GAMES)):
            session.play(game)
        session.learn()
        write_rif(games := Path(home, "games.rif"), _GAMES, random.Random(1))
        import_games([games], "games", unwatched)
        session.explore()
        session.report()


if __name__ == "__main__":
    main()
