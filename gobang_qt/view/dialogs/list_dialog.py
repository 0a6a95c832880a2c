"""The dialog that picks from a long list, such as a file's games."""

from collections.abc import Sequence

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from gobang_qt.core.collection import Summary
from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Button, Dialog
from gobang_qt.view.widgets import one_line


def _row(number: int, parts: Sequence[object]) -> str:
    return f"{number}.  " + "  ·  ".join(one_line(part) for part in parts if part)


def game_row(game: Summary) -> Sequence[str]:
    players = " – ".join(name or "?" for name in game.players)
    return players, game.result.strip("*"), game.title, game.event, game.date


class ListDialog(Dialog):
    def __init__(
        self, window: QWidget, title: Text, entries: Sequence[Sequence[object]], current: int
    ) -> None:
        super().__init__(window, title, Button.Open | Button.Cancel)
        self._matches = QSortFilterProxyModel(self, filterCaseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        rows = [_row(number, parts) for number, parts in enumerate(entries, 1)]
        self._matches.setSourceModel(QStringListModel(rows, self))
        self.search = QLineEdit(placeholderText=tr(Text("Search")), clearButtonEnabled=True)
        self.list = QListView(uniformItemSizes=True, spacing=2)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._matches)
        self.list.setCurrentIndex(self._matches.index(current, 0))
        self.search.setAccessibleName(self.search.placeholderText())
        self.list.setAccessibleName(self.windowTitle())
        self.column.addWidget(self.search)
        self.column.addWidget(self.list)
        self.search.textChanged.connect(self._filter)
        self.list.doubleClicked.connect(self.accept)
        self.search.setFocus()
        self.list.scrollTo(self.list.currentIndex())
        self.resize(620, 440)

    def index(self) -> int:
        return self._matches.mapToSource(self.list.currentIndex()).row()

    def _filter(self, text: str) -> None:
        self._matches.setFilterFixedString(text)
        self.list.setCurrentIndex(self._matches.index(0, 0))
        self.buttons.button(Button.Open).setEnabled(self._matches.rowCount() > 0)
