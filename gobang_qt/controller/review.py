"""Reviewing the game on the board."""

import threading
from functools import cached_property, partial

from gobang_qt.controller.coaching import Analysts, Coaching
from gobang_qt.core.errors import GobangError
from gobang_qt.core.record import Node
from gobang_qt.core.text import Text
from gobang_qt.model.game import Step
from gobang_qt.model.language import current_language, tr
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.study.annotation import annotate
from gobang_qt.study.grades import Grade, Review
from gobang_qt.study.review import review
from gobang_qt.view.panel.review import SIGNS, ReviewPage
from gobang_qt.view.window import MainWindow


class ReviewController(Coaching):
    def __init__(self, models: Models, window: MainWindow, analysts: Analysts) -> None:
        super().__init__(models, window, analysts)
        self._review: Review | None = None
        self._nodes: list[Node] = []  # of the moves under review
        self.commands.review.triggered.connect(self._begin)
        self.commands.turning_point.triggered.connect(self._show_turning_point)
        self.commands.try_again.triggered.connect(self._try_again)
        self.game.updated.connect(self._on_updated)
        self._on_updated()

    @cached_property
    def page(self) -> ReviewPage:
        page = ReviewPage(self.commands)
        page.graph.chosen.connect(self._visit)
        return page

    def fail(self, error: GobangError) -> None:
        self._forget()
        super().fail(error)

    def _begin(self) -> None:
        self._forget()
        if (info := self.analyst_info()) is None:
            return
        self.game.set_studying(True)
        steps = [step for step in self.game.line if step.node.move]
        turns = [(step.position.previous or step.position, step.node.move or "") for step in steps]
        self._nodes = [step.node for step in steps]

        def work(cancel: threading.Event) -> Review:
            return review(
                turns, info, lambda share: self.work.post(cancel, partial(self._show_progress, share)), cancel
            )

        self._show_progress(0)
        self.work.start(work, partial(self._on_reviewed, steps), self.fail)

    def _show_progress(self, share: float) -> None:
        choices = (Choice(Text("Cancel"), self._forget),)
        self.notices.post(
            Topic.REVIEW, Notice(Text("Reviewing…"), choices=choices, dismissible=False, progress=share)
        )

    def _on_reviewed(self, steps: list[Step], found: Review) -> None:
        game = self.game
        self.notices.withdraw(Topic.REVIEW)
        self._review = found
        self.window.finish_typing()
        annotate(self._nodes, found, tr, current_language())
        self.models.study.forget()
        own = not game.table.practice or game.table.copy_of
        for step, graded in zip(steps, found.moves, strict=True):
            person = not game.table.players[step.seat_of(graded.position.to_move)].ai
            if own and person and graded.grade is Grade.MISSED_WIN:
                self.remember_missed_win(graded.position, graded.line)
        self.window.panel.moves.list.signs = {
            node: SIGNS.get(graded.grade, "") for node, graded in zip(self._nodes, found.moves, strict=True)
        }
        game.visit(self._nodes[-1 if found.turning_point is None else found.turning_point], edited=True)
        self.window.panel.moves.offer_page(self.page, Text("Review"))

    def _forget(self) -> None:
        self.work.cancel()
        self.notices.withdraw(Topic.REVIEW)
        if self._review:
            self.window.panel.moves.withdraw_page(self.page)
            self.window.panel.moves.list.signs = {}
        self._review, self._nodes = None, []
        self.models.marks.show(self, [])

    def _still_stands(self) -> bool:
        path = self._nodes[-1].path()
        in_tree = all(node.parent is None or node in node.parent.children for node in path)
        return self.game.studying and path[0] is self.game.record.root and in_tree

    def _on_updated(self) -> None:
        game = self.game
        if self._nodes and not self._still_stands():
            self._forget()
        self.commands.review.setEnabled(game.line[-1].number > 0)
        found, node = self._review, game.shown_step.node
        played = self._nodes.index(node) + 1 if node in self._nodes else None if game.shown else 0
        self.commands.turning_point.setEnabled(found is not None and found.turning_point is not None)
        self.commands.try_again.setEnabled(bool(found and played))
        if found:
            self.page.present(found, played)
            graded = found.moves[played - 1] if played else None
            self.models.marks.show(
                self, [Mark(graded.best, Style.BEST)] if graded and graded.grade in SIGNS else []
            )

    def _visit(self, played: int) -> None:
        self.game.visit(self._nodes[played - 1] if played else self.game.record.root)

    def _show_turning_point(self) -> None:
        if self._review and self._review.turning_point is not None:
            self._visit(self._review.turning_point + 1)

    def _try_again(self) -> None:
        self.game.show(self.game.shown - 1)
        self.commands.play_on.trigger()
