"""The column beside the board."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gobang_qt.model.models import Models
from gobang_qt.view.actions import Actions
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.panel.message_card import MessageCard
from gobang_qt.view.panel.moves_card import MovesCard
from gobang_qt.view.panel.player_card import PlayerCard
from gobang_qt.view.widgets import action_button


class SidePanel(QWidget):
    def __init__(self, models: Models, actions: Actions) -> None:
        super().__init__()
        self._game = models.game
        self.players = PlayerCard(models, 0), PlayerCard(models, 1)
        self.message = MessageCard(models.notices)
        self.moves = MovesCard(models, actions)
        self._pass, self._pause, self._step, self._draw, self._resign = buttons = [
            action_button(action, labelled=True)
            for action in (actions.pass_turn, actions.pause, actions.step, actions.draw, actions.resign)
        ]
        row = QHBoxLayout()
        row.setSpacing(5)
        for button in buttons:
            row.addWidget(button)
        self.moves.column.addLayout(row)

        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 8)
        layout.setSpacing(8)
        for card in (self.players[1], self.players[0], self.message):
            layout.addWidget(card)
        layout.addWidget(self.moves, 1)
        models.game.updated.connect(self._offer_buttons)
        models.game.updated.connect(self._order_players)
        self._offer_buttons()

    def _order_players(self) -> None:
        """Each card is on its player's side of the board."""
        game = self._game
        near = game.seat_of(game.near_side) if LOOKS[game.position.game].two_sided else 0
        if self._column.indexOf(self.players[near]) == 0:
            self._column.insertWidget(0, self.players[1 - near])

    def _offer_buttons(self) -> None:
        """Only those that mean something in this kind of game."""
        game = self._game
        self._pass.setVisible(bool(game.people) and game.record.start.may_pass)
        self._pause.setVisible(not game.people or bool(game.table.control))
        self._step.setVisible(not game.people)
        self._draw.setVisible(bool(game.people))
        self._resign.setVisible(bool(game.people))
