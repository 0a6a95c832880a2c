"""The files that hold unfinished games.

A window keeps its game in `autosave/`, under a name of its own and beside a lock, so that two
running copies never share one. A game that was replaced by another moves to `autosave/abandoned/`.
"""

import re
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.table import new_uid
from gobang_qt.storage import files
from gobang_qt.storage.atomic import set_aside
from gobang_qt.storage.folders import data_folder

_ABANDONED_KEPT = 20
_GAME_FILE = re.compile(r"[0-9a-f]{32}\.[a-z]{3}")  # not a lock, a draft, or a file that was set aside


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock


def _games_in(folder: Path) -> list[Path]:
    """The newest first."""
    try:
        games = [path for path in folder.iterdir() if _GAME_FILE.fullmatch(path.name)]
        return sorted(games, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


class Autosaves:
    def __init__(self) -> None:
        self._folder = data_folder() / "autosave"
        self._abandoned = self._folder / "abandoned"
        self._stem = self._folder / new_uid()
        self._lock = _lock(self._stem)
        self._file: Path | None = None

    def unfinished(self) -> list[Path]:
        return _games_in(self._folder)

    def abandoned(self) -> list[Path]:
        return _games_in(self._abandoned)

    def take(self, path: Path) -> Record | None:
        """The game in the file, or None if another window is playing it. A damaged file is set aside."""
        lock = _lock(path)
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            return None
        try:
            return files.load(path).records[0]
        except FileError as error:
            words = Text("{cause} It is kept as {path}", cause=error.text, path=set_aside(path))
            raise FileError(words) from error
        finally:
            lock.unlock()

    def forget(self, path: Path) -> None:
        """Remove a file that was taken, provided that its game has been saved again."""
        if self._file:
            with suppress(OSError):
                path.unlink()

    def save(self, record: Record) -> None:
        format = GAMES[record.start.game].formats[0]
        with suppress(OSError):  # saving will name the cause
            self._abandoned.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        path = self._stem.with_suffix(format.extension)
        files.save(path, [record], format)
        self._file = path

    def finish(self) -> None:
        if self._file:
            self.forget(self._file)
        self._file = None

    def abandon(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.replace(self._abandoned / f"{new_uid()}{self._file.suffix}")
                for old in self.abandoned()[_ABANDONED_KEPT:]:
                    old.unlink()
        self._file = None

    def release(self) -> None:
        self._lock.unlock()
