"""The row of filters above My games."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDateEdit, QGridLayout, QWidget

from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.language import tr
from gobang_qt.model.my_games import Filter, MyGames
from gobang_qt.view.dialogs.dialog import Picker
from gobang_qt.view.dialogs.my_games_rows import RESULTS
from gobang_qt.view.widgets import Label, one_line

_BETWEEN = 0
_PERIODS = {  # by their length in days
    None: Text("Any date"),
    1: Text("Today"),
    7: Text("Last 7 days"),
    30: Text("Last 30 days"),
    365: Text("Last 12 months"),
    _BETWEEN: Text("Between two dates"),
}
_EARLIEST = QDate(2000, 1, 1)  # not every system can convert earlier local times
_LATEST = QDate(2999, 12, 31)


def _day(edit: QDateEdit) -> date:
    return date(edit.date().year(), edit.date().month(), edit.date().day())


class Filters(QWidget):
    """Signals: `chosen(Filter)`."""

    chosen = Signal(object)

    def __init__(self, games: MyGames) -> None:
        super().__init__()
        self._games = games
        self.game, self.opponent, self.result, self.period = (Picker() for _ in range(4))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        pickers = {
            Text("Game"): self.game,
            Text("Opponent"): self.opponent,
            Text("Result"): self.result,
            Text("Date"): self.period,
        }
        for column, (name, picker) in enumerate(pickers.items()):
            picker.setAccessibleName(tr(name))
            picker.currentIndexChanged.connect(self._on_chosen)
            grid.addWidget(picker, 0, column)
            grid.setColumnStretch(column, 1)
        today = QDate.currentDate()
        self.since, self.until = QDateEdit(today.addMonths(-1)), QDateEdit(today)
        self._days = QWidget()
        days = QGridLayout(self._days)
        days.setContentsMargins(0, 0, 0, 0)
        days.setColumnStretch(0, 1)
        for column, name, edit in ((1, Text("First day"), self.since), (3, Text("Last day"), self.until)):
            edit.setCalendarPopup(True)
            edit.setDisplayFormat("yyyy-MM-dd")
            edit.setDateRange(_EARLIEST, _LATEST)
            edit.setAccessibleName(tr(name))
            edit.dateChanged.connect(self._on_chosen)
            days.addWidget(Label(name, role="muted"), 0, column)
            days.addWidget(edit, 0, column + 1)
        grid.addWidget(self._days, 1, 0, 1, len(pickers))
        self.period.offer(_PERIODS, None)
        games.changed.connect(self._refresh)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after typing a date must not go on to open a game."""
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter))

    def _refresh(self) -> None:
        games, chosen = self._games, self._games.filter
        self.game.offer(
            {None: Text("All games"), **{id: game.name for id, game in GAMES.items()}}, chosen.game
        )
        keys = [*games.opponents(), *filter(None, [chosen.opponent])]
        names = {key: one_line(games.name(key)) for key in keys}
        self.opponent.offer({None: Text("Any opponent"), **names}, chosen.opponent)
        self.result.offer({None: Text("Any result"), **RESULTS}, chosen.result)
        if chosen.days is None:
            self.period.offer(_PERIODS, None)
        self._days.setVisible(self.period.value == _BETWEEN)

    def _on_chosen(self) -> None:
        length, days = self.period.value, None
        if length == _BETWEEN:
            first, last = sorted(map(_day, (self.since, self.until)))
            days = first, last
        elif length:
            days = date.today() - timedelta(length - 1), date.today()
        self.chosen.emit(Filter(self.game.value, self.opponent.value, self.result.value, days))
