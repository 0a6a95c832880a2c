"""What the coach's controllers share: their analysts, and lines played out on the board."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer, Signal

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.api import Line
from gobang_qt.controller.background import Background
from gobang_qt.controller.base import Controller
from gobang_qt.controller.workers import WorkersController
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Topic
from gobang_qt.study.analyst import Analyst
from gobang_qt.study.practice import Practice
from gobang_qt.study.puzzles import from_missed_win
from gobang_qt.view.window import MainWindow

T = TypeVar("T")

_GHOST_MS = 380
_MOST_GHOSTS = 15


class Analysts(Controller):
    """Their processes start when first needed. One serves live analysis, and another all short questions."""

    _prepared = Signal(object, object)

    def __init__(self, models: Models, window: MainWindow, workers: WorkersController) -> None:
        super().__init__(models, window)
        self._prepared.connect(workers.pass_on_remark, Qt.ConnectionType.QueuedConnection)
        self._running: dict[bool, Analyst] = {}
        window.menus.analyst.chosen.connect(self._choose)

    def get(self, info: AIInfo, *, live: bool) -> Analyst:
        if live not in self._running or self._running[live].info != info:
            self.dismiss(live=live)
            self._running[live] = Analyst(info, partial(self._prepared.emit, info))
        return self._running[live]

    def dismiss(self, *, live: bool) -> None:
        if analyst := self._running.pop(live, None):
            analyst.close()

    def close(self) -> None:
        for live in (False, True):
            self.dismiss(live=live)

    def _choose(self, ai: str) -> None:
        self.preferences.analysts = {**self.preferences.analysts, self.game.position.game: ai}


class Coaching(Controller):
    """A controller that has one question at a time for an analyst."""

    def __init__(self, models: Models, window: MainWindow, analysts: Analysts) -> None:
        super().__init__(models, window)
        self.analysts, self.work = analysts, Background(self)
        self._ghosts: list[Mark] = []
        self._revealed = 0
        self._reveal = QTimer(self, interval=_GHOST_MS)
        self._reveal.timeout.connect(self._reveal_next)

    def close(self) -> None:
        self.work.cancel()
        self._reveal.stop()

    def ask(
        self,
        question: Callable[[Analyst, threading.Event], T],
        done: Callable[[T], object],
        *,
        live: bool = False,
        ai: AIInfo | None = None,
    ) -> None:
        if info := ai or self.analyst_info():
            self.work.start(partial(question, self.analysts.get(info, live=live)), done, self.fail)

    def analyst_info(self) -> AIInfo | None:
        """None, having said so, if there is no analyst."""
        if (info := self.models.analyst()) is None:
            self.fail(GobangError(Text("No AI is ready to analyse this game. Try again in a moment.")))
        return info

    def fail(self, error: GobangError) -> None:
        self.notices.warn(Topic.PASSING, Text("The analysis failed"), error.text)

    def remember_missed_win(self, position: Position, line: Line) -> None:
        if puzzle := from_missed_win(position, line):
            self.models.tallies.consult(lambda database: Practice(database).add(puzzle))

    def play_out(self, moves: Sequence[str], *, at_once: bool = False) -> None:
        """Show a line from the position on the board, as numbered ghosts."""
        position = self.game.shown_step.position
        sides = position.to_move, position.waiting
        self._ghosts = [
            Mark(move, Style.GHOST, str(index + 1), sides[index % 2])
            for index, move in enumerate(moves[:_MOST_GHOSTS])
        ]
        self._revealed = 0 if self.preferences.animation and not at_once else len(moves)
        self._reveal.start()
        self._reveal_next()

    def add_variation(self, moves: Sequence[str]) -> None:
        """Put the line on the study board, at its first move."""
        self.game.set_studying(True)
        fork = self.game.shown
        self.models.study.play(*moves)
        self.game.show(fork + 1)

    def _reveal_next(self) -> None:
        self._revealed += 1
        self.models.marks.show(self._reveal, self._ghosts[: self._revealed])
        if self._revealed >= len(self._ghosts):
            self._reveal.stop()
