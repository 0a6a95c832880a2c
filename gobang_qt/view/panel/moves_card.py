"""The move list, the shown move's comment, and the buttons that step through the game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout

from gobang_qt.model.models import Models
from gobang_qt.view.actions import Actions
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.panel.move_list import MoveList
from gobang_qt.view.widgets import Card, action_button


class MovesCard(Card):
    def __init__(self, models: Models, actions: Actions) -> None:
        super().__init__()
        self._game = models.game
        self.list = MoveList(models.game)
        self.comment = QPlainTextEdit(readOnly=True)
        self.comment.setMinimumHeight(1)
        self.comment.setMaximumHeight(110)
        self.comment.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        steps = QHBoxLayout()
        steps.setSpacing(5)
        for action in (actions.to_start, actions.back, actions.forward, actions.to_end):
            steps.addWidget(action_button(action, labelled=False))
        self._flip = action_button(actions.flip, labelled=False)
        steps.addWidget(self._flip)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(10, 10, 10, 10)
        self.column.setSpacing(5)
        self.column.addWidget(self.list, 2)
        self.column.addWidget(self.comment, 1)
        self.column.addLayout(steps)
        models.game.updated.connect(self._refresh)

    def _refresh(self) -> None:
        self._flip.setVisible(LOOKS[self._game.position.game].two_sided)
        comment = self._game.shown_step.node.comment
        if comment != self.comment.toPlainText():
            self.comment.setPlainText(comment)
        self.comment.setVisible(bool(comment))
