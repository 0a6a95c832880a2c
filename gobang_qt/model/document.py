"""The file that the game on the board belongs to."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.game import Format
from gobang_qt.core.record import Record


@dataclass(frozen=True)
class NamedFile:
    path: Path
    format: Format
    records: list[Record]  # all its games; the one on the board is among them


class DocumentModel(QObject):
    """Signals: `changed`."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file: NamedFile | None = None
        self.modified = False
        self.autosaved = False

    def set_file(self, file: NamedFile | None) -> None:
        self.file, self.modified = file, False
        self.changed.emit()

    def set_modified(self) -> None:
        self.modified = self.file is not None
        self.changed.emit()

    def set_autosaved(self, autosaved: bool) -> None:
        self.autosaved = autosaved
        self.changed.emit()
