"""Wins, losses and draws, as the database of finished games has them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Side
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.model.notices import Notices, Topic
from gobang_qt.model.table import Table

if TYPE_CHECKING:  # SQLite loads after the board is painted
    from gobang_qt.storage.database import Database, Tally

T = TypeVar("T")


class Tallies(QObject):
    """A database that fails is reported and never stops a game. Signals: `changed`."""

    changed = Signal()

    def __init__(self, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._notices = notices
        self._known: dict[tuple[str, str], Tally | None] = {}
        self._database: Database | None = None

    def open(self) -> None:
        self._change(lambda database: None)

    def of(self, game: str, player: str) -> Tally | None:
        if self._database and (game, player) not in self._known:
            self._known[game, player] = self._use(lambda database: database.tally(game, player))
        return self._known.get((game, player))

    def keep(self, record: Record, table: Table, players: dict[Side, str]) -> None:
        self._change(
            lambda database: database.keep(table.uid, record, players, table.assisted, table.practice)
        )

    def rename(self, old: str, new: str) -> None:
        self._change(lambda database: database.rename(old, new))

    def close(self) -> None:
        if self._database:
            self._database.close()

    def _change(self, work: Callable[[Database], None]) -> None:
        self._use(work)
        self._known.clear()
        self.changed.emit()

    def _use(self, work: Callable[[Database], T]) -> T | None:
        from gobang_qt.storage.database import Database

        title = Text("There is a problem with your results")
        try:
            self._database = self._database or Database()
            result = work(self._database)
        except FileError as error:
            self._notices.warn(Topic.STORAGE, title, error.text)
            return None
        if self._database.warning:
            self._notices.warn(Topic.STORAGE, title, self._database.warning)
            self._database.warning = None
        return result
