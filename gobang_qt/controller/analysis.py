"""Live analysis of the position on the board."""

import threading
import time
from functools import cached_property, partial

from gobang_qt.api import Line
from gobang_qt.controller.coaching import Analysts, Coaching
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.study.analyst import Analyst, NoLines
from gobang_qt.study.chances import chance
from gobang_qt.view.panel.analysis import AnalysisPage
from gobang_qt.view.window import MainWindow

_LINES = 3
_LONGEST_SECONDS = 120  # for one position, so that a forgotten window goes quiet
_SPEED_SECONDS = 0.1  # the shortest span that gives a speed
_LONGEST_VARIATION = 12  # plies, unless the line is a proof


class AnalysisController(Coaching):
    def __init__(self, models: Models, window: MainWindow, analysts: Analysts) -> None:
        super().__init__(models, window, analysts)
        self._position: Position | None = None
        self._lines: list[Line] = []
        self._first: tuple[float, int] | None = None  # the time and nodes of the first report
        self._previewed: int | None = None
        self.commands.analysis.toggled.connect(self._switch)
        self.game.started.connect(self._on_started)
        self.game.updated.connect(self._follow)
        self.preferences.watch(self._restart, "analysts")

    @cached_property
    def page(self) -> AnalysisPage:
        page = AnalysisPage()
        page.pointed.connect(self._preview)
        page.chosen.connect(self._add)
        self.window.panel.moves.column.insertWidget(0, page.bar)
        return page

    def fail(self, error: GobangError) -> None:
        self.commands.analysis.setChecked(False)
        super().fail(error)

    def _on_started(self) -> None:
        if self.game.in_play:  # a new game is not helped unasked
            self.commands.analysis.setChecked(False)

    def _switch(self, on: bool) -> None:
        card = self.window.panel.moves
        self.page.bar.setVisible(on)
        if on:
            card.offer_page(self.page, Text("Analysis"))
            self._restart()
        else:
            self.work.cancel()
            self.analysts.dismiss(live=True)
            self._show([])
            card.withdraw_page(self.page)

    def _restart(self) -> None:
        self._position = None
        self._follow()

    def _follow(self) -> None:
        position = self.game.shown_step.position
        if position is self._position or not self.commands.analysis.isChecked():
            return
        self._position, self._first = position, None
        self.work.cancel()
        self._show([])
        self.game.assist()
        if position.outcome is None:
            self.ask(partial(self._search, position), self._show, live=True)

    def _search(self, position: Position, analyst: Analyst, cancel: threading.Event) -> list[Line]:
        def report(lines: list[Line]) -> None:
            self.work.post(cancel, partial(self._show, lines))

        try:
            return analyst.search(
                position, seconds=_LONGEST_SECONDS, lines=_LINES, cancel=cancel, report=report
            )
        except NoLines:
            if position.previous:
                raise
            return []  # some engines play a first move without a search

    def _show(self, lines: list[Line]) -> None:
        self._lines, position = list(lines), self.game.shown_step.position
        now, nodes = time.monotonic(), max((line.nodes for line in lines), default=0)
        self._first = self._first or ((now, nodes) if lines else None)
        began, before = self._first or (now, nodes)
        speed = (nodes - before) / (now - began) if now - began > _SPEED_SECONDS else None
        self.page.present(position, [(line, chance(position, line)) for line in lines], speed)
        self._preview(self._previewed)

    def _preview(self, rank: int | None) -> None:
        self._previewed, position = rank, self.game.shown_step.position
        previewed = self._lines[rank].moves if rank is not None and rank < len(self._lines) else ()
        self.play_out(previewed, at_once=True)
        candidates = [
            Mark(
                line.moves[0], Style.CANDIDATE if index else Style.BEST, f"{100 * chance(position, line):.0f}"
            )
            for index, line in enumerate(self._lines)
        ]
        self.models.marks.show(self, [] if previewed else candidates[::-1])

    def _add(self, rank: int) -> None:
        if rank < len(self._lines):
            line, self._previewed = self._lines[rank], None
            self.add_variation(line.moves if line.mate else line.moves[:_LONGEST_VARIATION])
            self.window.panel.moves.offer_page(self.page, Text("Analysis"))
