"""The file that the game on the board belongs to."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal

from gobang_qt.model.preferences import Preferences
from gobang_qt.storage.files import Document

_RECENT_FILES = 10


def stamp_of(path: Path) -> int | None:
    with suppress(OSError, ValueError):
        return path.stat().st_mtime_ns
    return None


class DocumentModel(QObject):
    """The game on the board is one of the `contents`. Pasted ones have no `path`. Signals: `changed`."""

    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.contents: Document | None = None
        self.path: Path | None = None
        self.modified = False
        self.autosaved = False
        self.discarded = False  # the user has just chosen to lose the changes
        self.stamp: int | None = None  # of the file, when it was read or written

    def open(self, contents: Document | None, path: Path | None) -> None:
        self.contents, self.path, self.modified = contents, path, False
        self.stamp, self.discarded = stamp_of(path) if path else None, False
        if path:
            others = [name for name in self._preferences.recent_files if name != str(path)]
            self._preferences.recent_files = [str(path), *others][:_RECENT_FILES]
        self.changed.emit()

    def clear(self) -> None:
        self.open(None, None)

    def folder(self) -> Path:
        """Where a file dialog should start."""
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = [*(Path(str(name)).parent for name in self._preferences.recent_files), Path(documents)]
        # Unlike Path.is_dir, this does not raise for a path that is too long or forbidden.
        return next((folder for folder in folders if os.path.isdir(folder)), Path.home())  # noqa: PTH112

    def set_modified(self) -> None:
        """There is work that is lost unless it is saved to a file."""
        self.modified, self.discarded = True, False
        self.changed.emit()

    def set_autosaved(self, autosaved: bool) -> None:
        self.autosaved = autosaved
        self.changed.emit()
