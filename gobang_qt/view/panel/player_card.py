"""One player's name, tally, turn and clock."""

import math

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout

from gobang_qt.core.outcome import SIDE_NAMES, Side
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.opponents import Activity
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.theme import restyle
from gobang_qt.view.widgets import Card, Label, ShortLabel
from gobang_qt.view.wording import clock_time

LOW_SECONDS = 10
_TOKEN, _MARGIN = 32, 12


class PlayerCard(Card):
    """Signals: `rename_requested`."""

    rename_requested = Signal()

    def __init__(self, models: Models, seat: int) -> None:
        super().__init__()
        self._models, self._seat = models, seat
        self.name = ShortLabel(scale=1.12, bold=True)
        self.tally = ShortLabel(role="muted", scale=0.92)
        self.status = ShortLabel(scale=0.92)
        self.clock = Label(scale=1.75)
        layout = QGridLayout(self)
        layout.setContentsMargins(_TOKEN + 2 * _MARGIN - 2, 6, _MARGIN, 6)
        layout.setVerticalSpacing(0)
        layout.setColumnStretch(0, 1)
        layout.addWidget(self.name, 0, 0)
        layout.addWidget(self.status, 1, 0)
        layout.addWidget(self.clock, 0, 1, 2, 1)
        layout.addWidget(self.tally, 2, 0, 1, 2)
        game, opponents = models.game, models.opponents
        for signal in (game.updated, game.ticked, opponents.catalog_changed, opponents.activity_changed):
            signal.connect(self._refresh)
        models.tallies.changed.connect(self._refresh)
        models.preferences.watch(self.update, "piece_set")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        game = self._models.game
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            bounds = QRectF(_MARGIN, (self.height() - _TOKEN) / 2, _TOKEN, _TOKEN)
            look, side = LOOKS[game.position.game], game.side_of(self._seat)
            look.paint_token(painter, bounds, side, self._models.preferences)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.rename_requested.emit()

    def _refresh(self) -> None:
        game = self._models.game
        side = game.side_of(self._seat)
        active = game.outcome is None and game.position.to_move is side
        self.name.say(self._models.name(side))
        self.status.say(self._turn(side) if active else SIDE_NAMES[side])
        self.tally.setVisible(not game.studying)
        self.clock.setVisible(not game.studying)
        restyle(self, "card", "active" if active else "plain")
        restyle(self.status, "role", "accent" if active else "muted")
        if tally := self._models.tallies.of(game.position.game, game.player(side).key(self._seat)):
            self.tally.say(
                Text(
                    "{won} won · {lost} lost · {drawn} drawn",
                    won=tally.won,
                    lost=tally.lost,
                    drawn=tally.drawn,
                )
            )

        total, for_move = game.clocks.total_left(side), game.clocks.move_left(side)
        pressing = math.isinf(total) or for_move <= LOW_SECONDS
        self.clock.say(clock_time(for_move if pressing else total) if game.table.control else "")
        restyle(self.clock, "role", "warning" if for_move <= LOW_SECONDS else "" if active else "muted")
        self.update()

    def _turn(self, side: Side) -> Text:
        game, opponents = self._models.game, self._models.opponents
        if game.studying:
            return Text("{side} to move", side=SIDE_NAMES[side])
        if game.held:
            return Text("Waiting for the coach")
        if game.paused and opponents.activity is Activity.IDLE:
            return Text("Paused")
        if side in game.people and game.stage.choosing:
            return Text("Choosing a colour")
        if side in game.people:
            words = (
                Text("Your move") if len(game.people) == 1 else Text("{side} to move", side=SIDE_NAMES[side])
            )
        elif opponents.activity is Activity.FAILED:
            return Text("Cannot move")
        elif opponents.activity is Activity.WAITING:
            return Text("Getting ready…")
        else:
            words = Text("Thinking…")
        if alert := LOOKS[game.position.game].alert(game.position):
            words = Text("{alert} · {status}", alert=alert, status=words)
        if game.table.control.total and game.table.control.per_move:
            return Text("{status} · {time}", status=words, time=clock_time(game.clocks.move_left(side)))
        return words
