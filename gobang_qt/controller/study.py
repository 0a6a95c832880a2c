"""The study board: variations, notes, and playing on from any position."""

from collections.abc import Callable
from functools import cached_property, partial
from string import ascii_lowercase

from PySide6.QtCore import QTimer

from gobang_qt.controller.base import Controller
from gobang_qt.core.position import Position
from gobang_qt.core.record import Node, Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.model.table import Player, Table
from gobang_qt.model.tree import branches
from gobang_qt.view.board.scene import Point
from gobang_qt.view.panel.tree import TreeView
from gobang_qt.view.window import MainWindow

_REPLAY_MS = 900
_QUARTER_TURN, _MIRROR = 1, 4  # as `Game.turned` counts


class StudyController(Controller):
    """`may_leave` asks whatever must be asked before the game on the board is replaced."""

    def __init__(self, models: Models, window: MainWindow, may_leave: Callable[[], bool]) -> None:
        super().__init__(models, window)
        self._may_leave, self._study = may_leave, models.study
        self._tree_shown = False
        self._replay = QTimer(self, interval=_REPLAY_MS)
        self._replay.timeout.connect(self._replay_next)
        commands, study = self.commands, models.study
        for action, slot in (
            (commands.study, lambda: self._set_studying(not self.game.studying)),
            (commands.end_study, partial(self._set_studying, False)),
            (commands.previous_variation, partial(study.step_aside, -1)),
            (commands.next_variation, partial(study.step_aside, 1)),
            (commands.promote, study.promote),
            (commands.delete, study.delete),
            (commands.label, self._ask_for_label),
            (commands.headers, self._ask_for_headers),
            (commands.replay, self._switch_replay),
            (commands.rotate, partial(self._turn, _QUARTER_TURN)),
            (commands.mirror, partial(self._turn, _MIRROR)),
            (commands.edit_position, self._ask_for_position),
            (commands.play_on, self._play_on),
        ):
            action.triggered.connect(lambda _=False, slot=slot: slot())
        window.board.point_marked.connect(self._toggle_letter)
        window.panel.moves.comment.commented.connect(self._comment)
        for signal in (self.game.started, self.game.edited):
            signal.connect(self._replay.stop)
        self.game.updated.connect(self._on_updated)
        self._on_updated()

    @cached_property
    def tree(self) -> TreeView:
        tree = TreeView(self.game, self.commands)
        tree.node_chosen.connect(self.game.visit)
        return tree

    def _set_studying(self, studying: bool) -> None:
        self.window.finish_typing()
        self.game.set_studying(studying)
        self.window.board.setFocus()

    def _on_updated(self) -> None:
        game, commands, card = self.game, self.commands, self.window.panel.moves
        studying = game.studying
        if studying != self._tree_shown:
            self._tree_shown = studying
            if studying:
                card.offer_page(self.tree, Text("Tree"))
            else:
                card.withdraw_page(self.tree)
        commands.study.setChecked(studying)
        for action in (commands.previous_variation, commands.next_variation, commands.label):
            action.setEnabled(studying)
        commands.promote.setEnabled(studying and self._study.off_main_line)
        commands.delete.setEnabled(studying and game.shown > 0)
        commands.play_on.setEnabled(game.shown_step.position.outcome is None)
        for action in (commands.rotate, commands.mirror):
            action.setEnabled(GAMES[game.position.game].turned is not None)
        if not studying:
            self._replay.stop()
        self._show_replay()
        self.models.marks.show(self, self._branch_marks() if studying else [])

    def _branch_marks(self) -> list[Mark]:
        """None where the line has only its own next move to offer."""
        game = self.game
        children = branches(game.shown_step.node)
        if children == [step.node for step in game.line[game.shown + 1 : game.shown + 2]]:
            return []
        letters = [*ascii_lowercase, *[""] * len(children)]
        return [
            Mark(node.move, Style.BRANCH, letter)
            for node, letter in zip(children, letters, strict=False)
            if node.move and node.setup is None
        ]

    def _comment(self, node: Node, text: str) -> None:
        if self.game.studying and node.path()[0] is self.game.record.root:
            self._study.comment(node, text)

    def _toggle_letter(self, point: Point) -> None:
        if self.game.studying:
            self._study.toggle_letter(self.window.board.board.name(point))

    def _ask_for_label(self) -> None:
        from gobang_qt.view.dialogs.label import LabelDialog

        board = self.window.board.board
        point = board.name(board.pointed or board.cursor_point)
        dialog = LabelDialog(self.window, point, (self._study.node.labels or {}).get(point, ""))
        dialog.accepted.connect(lambda: self._study.label(point, dialog.edit.text().strip()))
        dialog.open()

    def _ask_for_headers(self) -> None:
        from gobang_qt.view.dialogs.headers import HeadersDialog

        self._set_studying(True)
        dialog = HeadersDialog(self.window, self.game.record)
        dialog.accepted.connect(
            lambda: self._study.describe(dialog.players(), dialog.headers(), dialog.outcome.value)
        )
        dialog.open()

    def _switch_replay(self) -> None:
        if self._replay.isActive():
            self._replay.stop()
        else:
            self._set_studying(True)
            if self.game.shown == len(self.game.line) - 1:
                self.game.show(0)
            self._replay.start()
        self._show_replay()

    def _replay_next(self) -> None:
        if self.game.shown >= len(self.game.line) - 2:
            self._replay.stop()
        self.game.show(self.game.shown + 1)

    def _show_replay(self) -> None:
        running = self._replay.isActive()
        self.commands.replay.relabel(
            *((Text("Stop the replay"), "stop") if running else (Text("Replay"), "play"))
        )

    def _turn(self, symmetry: int) -> None:
        if turned := GAMES[self.game.position.game].turned:
            self._set_studying(True)
            self._study.rebuild(turned(self.game.record, symmetry))

    def _ask_for_position(self) -> None:
        from gobang_qt.view.dialogs.editor import EditorDialog

        dialog = EditorDialog(self.window, self.game.shown_step.position, self.preferences)
        dialog.accepted.connect(lambda: self._set_up(dialog.position))
        dialog.open()

    def _set_up(self, position: Position | None) -> None:
        if position and self._may_leave():
            self.models.document.clear()
            self.game.start(Record(position), Table((Player(), Player()), practice=True, studying=True))
            self.game.edited.emit()

    def _play_on(self) -> None:
        """A practice game from the position shown, with the person to move."""
        steps = self.game.line[: self.game.shown + 1]
        if self._may_leave():
            record = Record(self.game.record.start)
            record.root.setup = steps[0].node.setup
            node = record.root
            for step in steps[1:]:
                node = node.add(step.node.move)
                node.setup = step.node.setup
            self.models.document.clear()
            self.game.start(record, self.models.practice_table(steps[-1].position))
