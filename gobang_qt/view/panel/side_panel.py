"""The column beside the board."""

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from gobang_qt.model.models import Models
from gobang_qt.view.actions import Actions
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.panel.message_card import MessageCard
from gobang_qt.view.panel.moves_card import MovesCard
from gobang_qt.view.panel.player_card import PlayerCard
from gobang_qt.view.widgets import action_button

_ROOM_FOR_ALL = 600  # the height in which a study has room for the players as well as a message


class SidePanel(QWidget):
    def __init__(self, models: Models, actions: Actions) -> None:
        super().__init__()
        self._game = models.game
        self.players = PlayerCard(models, 0), PlayerCard(models, 1)
        self.message = MessageCard(models.notices)
        self.moves = MovesCard(models, actions)
        self._actions = actions
        self._buttons: dict[QAction, QToolButton] = {}
        self._row = row = QHBoxLayout()
        row.setSpacing(5)
        self.moves.column.addLayout(row)

        self._column = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 8)
        layout.setSpacing(8)
        for card in (self.players[1], self.players[0], self.message):
            layout.addWidget(card)
        layout.addWidget(self.moves, 1)
        models.game.updated.connect(self._offer_buttons)
        models.game.updated.connect(self._order_players)
        for signal in (models.game.updated, models.notices.changed):
            signal.connect(self._make_room)
        self._offer_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def _make_room(self) -> None:
        crowded = self._game.studying and not self.message.isHidden() and self.height() < _ROOM_FOR_ALL
        for card in self.players:
            card.setVisible(not crowded)

    def _order_players(self) -> None:
        """Each card is on its player's side of the board."""
        game = self._game
        near = game.seat_of(game.near_side) if LOOKS[game.position.game].two_sided else 0
        if self._column.indexOf(self.players[near]) == 0:
            self._column.insertWidget(0, self.players[1 - near])

    def _offer_buttons(self) -> None:
        """Only those that mean something in this kind of game."""
        game, actions = self._game, self._actions
        playing, people = not game.studying, bool(game.people)
        offered = {
            actions.pass_turn: playing and people and game.record.start.may_pass,
            actions.pause: playing and (not people or bool(game.table.control)),
            actions.step: playing and not people,
            actions.draw: playing and people,
            actions.resign: playing and people,
            actions.promote: game.studying,
            actions.delete: game.studying,
            actions.play_on: game.studying,
            actions.end_study: game.studying,
        }
        for action, wanted in offered.items():
            if action not in self._buttons:
                self._buttons[action] = action_button(action, labelled=True)
                self._row.addWidget(self._buttons[action])
            self._buttons[action].setVisible(wanted)
