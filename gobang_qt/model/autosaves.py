"""The files that hold unfinished games.

A window keeps its game in `autosave/`, under a name of its own and beside a lock, so that two
running copies never share one. A game that was replaced by another moves to `autosave/abandoned/`.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.table import Table, new_uid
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
    times = {}
    with suppress(OSError):
        for path in folder.iterdir():
            if _GAME_FILE.fullmatch(path.name):
                with suppress(OSError):  # another copy has just moved it
                    times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


@contextmanager
def claim(path: Path) -> Iterator[bool]:
    """Whether the game is there for the taking. If so, no other window can take it meanwhile."""
    lock = _lock(path)
    # A kill may leave a lock too short to name its owner. The system refuses to remove a live one.
    taken = lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))
    try:
        yield (taken or lock.error() != QLockFile.LockError.LockFailedError) and path.exists()
    except Exception as error:
        with suppress(FileError):
            error.add_note(f"The game is kept as {set_aside(path)}")  # or it would stop every launch
        raise
    finally:
        lock.unlock()


def read(path: Path) -> tuple[Record | None, Text | None]:
    """As much of the game as can be read, and what was wrong with the file, which is then set aside."""
    record = None
    try:
        record = files.load(path).records[0]
    except FileError as error:
        cause = error.text
    else:
        if not record.warnings and Table.from_json(record.headers.get("Table", "")):
            return record, None
        cause = Text("Its file was damaged, so some of it may be missing.")
    try:
        return record, Text("{cause} It is kept as {path}", cause=cause, path=set_aside(path))
    except FileError:
        return None, cause


class Autosaves:
    def __init__(self) -> None:
        self._folder = data_folder() / "autosave"
        self._abandoned = self._folder / "abandoned"
        self._file: Path | None = None
        self._take_new_name()

    def unfinished(self) -> list[Path]:
        return _games_in(self._folder)

    def waiting(self) -> list[Path]:
        """Games that were left for another, and then those of copies that have quit."""
        others = [path for path in self.unfinished() if not os.path.lexists(path.with_suffix(".lock"))]
        return _games_in(self._abandoned) + [path for path in others if path != self._file]

    def adopt(self, path: Path) -> None:
        """Make a claimed file this window's. It is renamed, so that there is never a second copy or none."""
        with suppress(OSError):
            self._file = path.replace(self._own(path.suffix))

    def save(self, record: Record) -> None:
        format = GAMES[record.start.game].formats[0]
        path = self._own(format.extension)
        files.save(path, [record], format)
        self._file = path

    def finish(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.unlink()
        self._file = None

    def abandon(self) -> None:
        if self._file:
            with suppress(OSError):
                older = _games_in(self._abandoned)  # listed first, since the time may have been put back
                self._file.replace(self._abandoned / f"{new_uid()}{self._file.suffix}")
                for old in older[_ABANDONED_KEPT - 1 :]:
                    old.unlink()
            # If it could not be moved, the next game must not be saved over it.
            self.release()
            self._take_new_name()
        self._file = None

    def release(self) -> None:
        self._lock.unlock()

    def _take_new_name(self) -> None:
        self._stem = self._folder / new_uid()
        self._lock = _lock(self._stem)

    def _own(self, extension: str) -> Path:
        """This window's file, locked."""
        with suppress(OSError):  # saving will name the cause
            self._abandoned.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        return self._stem.with_suffix(extension)
