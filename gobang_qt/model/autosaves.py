"""The files that hold unfinished games.

Each board has a file in `autosave/`, under a name of its own and beside a lock, so that two
running copies never share one. That of a board which was replaced moves to `autosave/abandoned/`,
or if it was not a game to `autosave/abandoned/studies/`, so that studies cannot crowd games out.
A finished game that the database could not take moves to `autosave/unfiled/`.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile

from gobang_qt.core.collection import Collection
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Game
from gobang_qt.core.reading import Progress, unwatched
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.play.terms import TERMS_HEADER, Terms, new_uid
from gobang_qt.play.tree import exceeds
from gobang_qt.storage import files
from gobang_qt.storage.atomic import set_aside
from gobang_qt.storage.folders import data_folder

if TYPE_CHECKING:  # most launches need no journal
    from gobang_qt.model.board import Board
    from gobang_qt.model.journal.writer import Journal

DAMAGED = Text("Its file was damaged, so some of it may be missing.")

_ABANDONED_KEPT = 20
_MOST_NODES = 500  # of a game that is written whole at each edit
_JOURNAL = "-journal"  # follows the game's extension
_NAME = re.compile(r"[0-9a-f]{32}")  # not that of a draft, or of a file that was set aside


@dataclass
class Stored:
    """As much as could be read of an autosave, and what was wrong with the file."""

    record: Record | None = None
    damage: Text | None = None
    journal: Journal | None = None
    games: dict[int, Record] = field(default_factory=dict)  # those of a journal, by their index
    collection: Collection | None = None  # if the journal holds it all


@cache
def _games() -> dict[str, Game]:
    """By their files' endings. It imports both games, which a launch without autosaves does not need."""
    return {game.extension + ending: game for game in GAMES.values() for ending in ("", _JOURNAL)}


def is_large(record: Record) -> bool:
    return exceeds(record.root, _MOST_NODES)


def needs_journal(record: Record, contents: files.Document | None) -> bool:
    return bool(contents and len(contents.records) > 1) or is_large(record)


def game_of(path: Path) -> str:
    return _games()[path.suffix].id


def slow_place(path: Path) -> str | None:
    """The place of a board that takes long to read. None for any other."""
    if not path.suffix.endswith(_JOURNAL):
        return None
    from gobang_qt.model.journal import reader

    return reader.slow_place(path)


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone
    return lock


def _games_in(folder: Path) -> list[Path]:
    """The newest first."""
    times = {}
    with suppress(OSError):
        for path in folder.iterdir():
            if _NAME.fullmatch(path.stem) and path.suffix in _games():
                with suppress(OSError):  # another copy has just moved it
                    times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


@contextmanager
def claim(path: Path) -> Iterator[bool]:
    """Whether the file exists and no window has it. If so, none can take it meanwhile."""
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


def read(path: Path, progress: Progress = unwatched) -> Stored:
    """A damaged file is set aside."""
    try:
        stored, whole = _read(path, progress)
    except FileError as error:
        stored, cause = Stored(), error.text
    else:
        if whole:
            return stored
        cause = DAMAGED
    try:
        stored.damage = Text("{cause} It is kept as {path}", cause=cause, path=set_aside(path))
    except FileError:
        return Stored(damage=cause)
    return stored


def _read(path: Path, progress: Progress) -> tuple[Stored, bool]:
    if not path.suffix.endswith(_JOURNAL):
        record = files.load_own(path, _games()[path.suffix])
        return Stored(record), not record.warnings and Terms.of(record) is not None
    from gobang_qt.model.journal.reader import replay

    _games()[path.suffix].load_formats()  # the board will need them, and this may be a thread
    found = replay(path, progress)
    return Stored(found.record, None, found.journal, found.games, found.collection), not found.damaged


def _folder() -> Path:
    return data_folder() / "autosave"


def _abandoned(*, game: bool) -> Path:
    return _folder() / "abandoned" / ("" if game else "studies")


def unfinished() -> list[Path]:
    return _games_in(_folder())


def unfiled() -> list[Path]:
    """The oldest first."""
    return _games_in(_folder() / "unfiled")[::-1]


def waiting() -> list[Path]:
    """Games that were replaced, the boards of copies that have quit, and then studies."""
    unlocked = [path for path in unfinished() if not os.path.lexists(path.with_suffix(".lock"))]
    return unfiled()[::-1] + _games_in(_abandoned(game=True)) + unlocked + _games_in(_abandoned(game=False))


class AutosaveFile:
    """One board's. A small game is written whole. A large one, or a collection, has a `journal`."""

    def __init__(self, journal: Journal | None = None) -> None:
        self.journal = journal
        self._stem = _folder() / new_uid()
        self._lock = _lock(self._stem)
        self._path: Path | None = None
        self.current = False  # it holds the board as it was last saved

    def adopt(self, path: Path) -> None:
        """Take over a claimed file. It is renamed, so that there is never a second copy or none."""
        with suppress(OSError):
            self._path = path.replace(self._locked(path.suffix))
        if self.journal and self.journal.file and self._path:
            self.journal.file.path = self._path
        elif self.journal:
            self.journal.close()

    def journalled(self) -> Journal:
        """From now on it has a journal."""
        from gobang_qt.model.journal.writer import Journal

        self.journal = self.journal or Journal()
        return self.journal

    def write(self, board: Board, snapshot: Record) -> None:
        game, self.current = board.state.game, False
        if self.journal or needs_journal(snapshot, board.document.contents):
            path = self._locked(game.extension + _JOURNAL)
            self.journalled().write(path, board, snapshot.headers[TERMS_HEADER])
        else:
            path = self._locked(game.extension)
            files.save(path, [snapshot], game.formats[0])
        board.state.touched.clear()
        if self._path and self._path != path:
            with suppress(OSError):
                self._path.unlink()
        self._path, self.current = path, True

    def delete(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()
        self._forget()

    def abandon(self, *, game: bool, unfiled: bool = False) -> Path | None:
        """Where the file is now. One that cannot be moved stays, and can still be brought back."""
        path, folder = self._path, _folder() / "unfiled" if unfiled else _abandoned(game=game)
        if path:
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                older = _games_in(folder)  # listed first, since the time may have been put back
                path = path.replace(folder / path.name)
                for old in () if unfiled else older[_ABANDONED_KEPT - 1 :]:
                    old.unlink()
        self._forget()
        return path

    def release(self) -> None:
        self._lock.unlock()

    def _forget(self) -> None:
        self._path, self.current = None, False
        if self.journal:
            self.journal.close()

    def _locked(self, extension: str) -> Path:
        with suppress(OSError):  # saving will name the cause
            _abandoned(game=True).mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked() and self._stem.parent.is_dir():
            self._lock.tryLock(0)
        return self._stem.with_suffix(extension)
