"""Reviewing the game on the board."""

import threading
from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject

from gobang_qt.controller.study.consultant import Consultant
from gobang_qt.controller.study.reasons import reason_marks
from gobang_qt.core.record import Node
from gobang_qt.core.text import Text
from gobang_qt.model.board import Board
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import tr
from gobang_qt.model.learner import Learner
from gobang_qt.model.marks import Mark, Marks, Style
from gobang_qt.model.notices import Choice, Notice, Notices, Topic
from gobang_qt.play.actions import Annotate, Show, Study, Visit
from gobang_qt.play.state import Step
from gobang_qt.play.tree import holds
from gobang_qt.study.annotation import annotate
from gobang_qt.study.effort import DEEP, USUAL, Effort
from gobang_qt.study.grades import Grade, Review
from gobang_qt.study.review import review
from gobang_qt.view.actions import Actions
from gobang_qt.view.panel.moves_card import MovesCard
from gobang_qt.view.panel.review import SIGNS, ReviewPage


class _Reviewed(NamedTuple):
    nodes: list[Node]  # one for each graded move
    review: Review


class ReviewController(QObject):
    """A finished review stays with its board, for as long as its moves are in the tree."""

    def __init__(
        self,
        game: GameModel,
        notices: Notices,
        marks: Marks,
        learner: Learner,
        consultant: Consultant,
        commands: Actions,
        card: MovesCard,
        play_on: Callable[[], None],
    ) -> None:
        super().__init__(game)
        self._game, self._notices, self._marks, self._learner = game, notices, marks, learner
        self._consultant, self._commands, self._card, self._play_on = consultant, commands, card, play_on
        self._reviews: WeakKeyDictionary[Board, _Reviewed] = WeakKeyDictionary()
        self._wanted: WeakKeyDictionary[Board, Effort] = WeakKeyDictionary()  # each goes on when in front
        self._shown: _Reviewed | None = None
        commands.review.triggered.connect(lambda: self._begin(USUAL))
        commands.deep_review.triggered.connect(lambda: self._begin(DEEP))
        commands.turning_point.triggered.connect(self._show_turning_point)
        commands.try_again.triggered.connect(self._try_again)
        consultant.failed.connect(self._cancel)
        game.started.connect(self._on_started)
        game.phase_changed.connect(self._on_phase_changed)
        game.line_changed.connect(self._present)

    @cached_property
    def page(self) -> ReviewPage:
        page = ReviewPage(self._commands)
        page.graph.chosen.connect(self._visit)
        return page

    def _begin(self, effort: Effort) -> None:
        game, consultant = self._game, self._consultant
        if (info := consultant.require_analyst()) is None:
            return
        self._reviews.pop(game.board, None)
        game.submit(Study())
        self._present()
        steps = [step for step in game.state.line if step.node.move]
        turns = [(step.position.previous or step.position, step.node.move or "") for step in steps]

        def work(cancel: threading.Event) -> Review:
            return review(
                turns,
                info,
                lambda share: consultant.post(cancel, partial(self._show_progress, share)),
                cancel,
                effort,
            )

        self._wanted[game.board] = effort
        self._show_progress(0)
        consultant.start(work, partial(self._on_reviewed, steps), consultant.fail)

    def _show_progress(self, share: float) -> None:
        choices = (Choice(Text("Cancel"), self._cancel),)
        self._notices.post(
            Topic.REVIEW, Notice(Text("Reviewing…"), choices=choices, dismissible=False, progress=share)
        )

    def _on_started(self) -> None:
        self._consultant.cancel()
        if effort := self._wanted.get(self._game.board):
            self._begin(effort)

    def _on_phase_changed(self) -> None:
        if not self._game.allows(Annotate):
            self._cancel()

    def _cancel(self) -> None:
        self._wanted.pop(self._game.board, None)
        self._consultant.cancel()
        self._notices.withdraw(Topic.REVIEW)

    def _on_reviewed(self, steps: list[Step], found: Review) -> None:
        game, terms, nodes = self._game, self._game.state.terms, [step.node for step in steps]
        self._cancel()
        if not holds(game.state.record.root, nodes[-1]):
            return
        own = not terms.practice or terms.copy_of
        for step, graded in zip(steps, found.moves, strict=True):
            by_person = not terms.players[step.seat_of(graded.position.to_move)].ai
            if own and by_person and graded.grade is Grade.MISSED_WIN:
                self._learner.missed_win(graded.position, graded.line)
        game.finish_typing()
        self._reviews[game.board] = _Reviewed(nodes, found)
        first_shown = nodes[-1 if found.turning_point is None else found.turning_point]
        game.submit(Annotate(lambda: annotate(nodes, found, tr), first_shown, nodes[-1]))

    def _present(self) -> None:
        state, commands = self._game.state, self._commands
        reviewed = self._reviews.get(self._game.board)
        self._set_tab(reviewed if reviewed and holds(state.record.root, reviewed.nodes[-1]) else None)
        for command in (commands.review, commands.deep_review):
            command.setEnabled(state.line[-1].number > 0 and self._game.allows(Study))
        played = None
        if self._shown:
            nodes, found = self._shown
            node = state.shown_step.node
            played = nodes.index(node) + 1 if node in nodes else None if state.shown else 0
            self.page.present(found, played)
            graded = found.moves[played - 1] if played else None
            better = [Mark(graded.best, Style.BEST)] if graded and graded.grade in SIGNS else []
            self._marks.show(self, [*reason_marks(graded.reason if graded else None), *better])
        commands.turning_point.setEnabled(bool(self._shown and self._shown.review.turning_point is not None))
        commands.try_again.setEnabled(bool(played))

    def _set_tab(self, reviewed: _Reviewed | None) -> None:
        if reviewed is self._shown:
            return
        self._shown = reviewed
        graded = zip(reviewed.nodes, reviewed.review.moves, strict=True) if reviewed else ()
        self._card.list.set_signs({node: SIGNS.get(move.grade, "") for node, move in graded})
        if reviewed:
            self._card.offer_page(self.page, Text("Review"))
        else:
            self._card.withdraw_page(self.page)
            self._marks.show(self, [])

    def _visit(self, played: int) -> None:
        """Without leaving the game for the study board, unless the move is no longer on its line."""
        assert self._shown
        game, line = self._game, [step.node for step in self._game.state.line]
        node = self._shown.nodes[played - 1] if played else line[0]
        if node in line:
            game.submit(Show(line.index(node)))
        else:
            game.submit(Study())
            game.submit(Visit(node))

    def _show_turning_point(self) -> None:
        if self._shown and self._shown.review.turning_point is not None:
            self._visit(self._shown.review.turning_point + 1)

    def _try_again(self) -> None:
        self._game.submit(Show(self._game.state.shown - 1))
        self._play_on()
