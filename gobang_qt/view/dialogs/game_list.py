"""The dialog that picks one of a file's games."""

from collections.abc import Sequence

from PySide6.QtCore import QSortFilterProxyModel, QStringListModel, Qt
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from gobang_qt.core.outcome import result_text
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Button, Dialog


def _summary(number: int, record: Record) -> str:
    sides = record.start.sides
    parts = (
        " – ".join(record.players.get(side) or "?" for side in sides),
        result_text(record.result, sides) if record.result else "",
        *(record.headers.get(key, "") for key in ("Title", "Event", "Date")),
    )
    return f"{number}.  " + "  ·  ".join(" ".join(part.split()) for part in parts if part)


class GameListDialog(Dialog):
    def __init__(self, window: QWidget, records: Sequence[Record], current: Record) -> None:
        super().__init__(window, Text("Games in this file"), Button.Open | Button.Cancel)
        self._records = records
        self._matches = QSortFilterProxyModel(self, filterCaseSensitivity=Qt.CaseSensitivity.CaseInsensitive)
        rows = [_summary(number, record) for number, record in enumerate(records, 1)]
        self._matches.setSourceModel(QStringListModel(rows, self))
        self.search = QLineEdit(placeholderText=tr(Text("Search")), clearButtonEnabled=True)
        self.list = QListView(uniformItemSizes=True, spacing=2)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._matches)
        self.list.setCurrentIndex(self._matches.index(records.index(current), 0))
        self.column.addWidget(self.search)
        self.column.addWidget(self.list)
        self.search.textChanged.connect(self._filter)
        self.list.doubleClicked.connect(self.accept)
        self.search.setFocus()
        self.resize(620, 440)

    def record(self) -> Record:
        return self._records[self._matches.mapToSource(self.list.currentIndex()).row()]

    def _filter(self, text: str) -> None:
        self._matches.setFilterFixedString(text)
        self.list.setCurrentIndex(self._matches.index(0, 0))
        self.buttons.button(Button.Open).setEnabled(self._matches.rowCount() > 0)
