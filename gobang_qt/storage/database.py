"""Finished games, in an SQLite file that every running copy of the program shares."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Side
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.storage.atomic import set_aside
from gobang_qt.storage.failures import DISK_FULL, READ_ONLY
from gobang_qt.storage.files import encode
from gobang_qt.storage.folders import data_folder

# The schema's version is the number of these steps that a file has taken. Only ever add to the end.
_SCHEMA = (
    """CREATE TABLE games (
        uid TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        rule TEXT,
        size INTEGER,
        finished TEXT NOT NULL,  -- ISO 8601, in UTC
        player_1 TEXT NOT NULL,  -- the players' keys, in the order of the game's sides
        player_2 TEXT NOT NULL,
        winner INTEGER,          -- 1 or 2; NULL for a draw
        ending TEXT NOT NULL,
        assisted INTEGER NOT NULL,
        practice INTEGER NOT NULL,  -- taken up from a position
        record BLOB NOT NULL     -- in the game's own format
    )""",
    "CREATE INDEX games_by_player_1 ON games (player_1, game, player_2, winner)",
    "CREATE INDEX games_by_player_2 ON games (player_2, game, player_1, winner)",
)
_KEEP = """INSERT OR REPLACE INTO games VALUES
    (:uid, :game, :rule, :size, :finished, :player_1, :player_2,
     :winner, :ending, :assisted, :practice, :record)"""
_TALLY = """SELECT total(winner = seat), total(winner != seat), total(winner IS NULL) FROM (
    SELECT winner, practice, 1 AS seat FROM games WHERE game = :game AND player_1 = :key AND player_2 != :key
    UNION ALL
    SELECT winner, practice, 2 AS seat FROM games WHERE game = :game AND player_2 = :key AND player_1 != :key)
    WHERE NOT practice"""
_RENAME = """UPDATE games SET
    player_1 = CASE player_1 WHEN :old THEN :new ELSE player_1 END,
    player_2 = CASE player_2 WHEN :old THEN :new ELSE player_2 END
    WHERE player_1 = :old OR player_2 = :old"""

_LOCK_WAIT = 2.0  # seconds
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_BUSY: Text("Another program is using the games database."),
    sqlite3.SQLITE_CANTOPEN: Text("The games database cannot be opened or created."),
}


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Database:
    """Making one never fails: `warning` says what went wrong, and each use tries the file again.

    The methods raise `FileError`. Players are known by keys, such as "person:Ann" or "ai:master:2".
    """

    def __init__(self) -> None:
        self.path = data_folder() / "games.sqlite"
        self.warning: Text | None = None
        self._connection: sqlite3.Connection | None = None
        try:
            with _as_file_errors():
                self._connected()
        except FileError as error:
            self.warning = error.text

    def keep(
        self, uid: str, record: Record, players: Mapping[Side, str], assisted: bool, practice: bool = False
    ) -> None:
        """Store a game in place of any with this `uid`. An unfinished one leaves its last result standing."""
        outcome, start = record.outcome, record.start
        if outcome is None:
            return
        self._run(
            _KEEP,
            uid=uid,
            game=start.game,
            rule=start.rule,
            size=start.size,
            finished=datetime.now(UTC).isoformat(timespec="milliseconds"),
            player_1=players[start.sides[0]],
            player_2=players[start.sides[1]],
            winner=None if outcome.winner is None else start.sides.index(outcome.winner) + 1,
            ending=outcome.ending.value,
            assisted=assisted,
            practice=practice,
            record=encode([record], GAMES[start.game].formats[0]),
        )

    def tally(self, game: str, player: str) -> Tally:
        """A player's results, leaving out practice and games against itself."""
        [counts] = self._run(_TALLY, game=game, key=player)
        return Tally(*map(int, counts))

    def rename(self, old_key: str, new_key: str) -> None:
        """Move a player's games to another key, adding them to any that it has."""
        self._run(_RENAME, old=old_key, new=new_key)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _run(self, statement: str, **values: object) -> list[Any]:
        with _as_file_errors():
            try:
                return self._connected().execute(statement, values).fetchall()
            except sqlite3.Error as error:
                if _code(error) not in _DAMAGE:
                    raise
            self.close()  # opening it again sets it aside, unless another copy has done so already
            return self._connected().execute(statement, values).fetchall()

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            if self._is_damaged():
                self.warning = Text(
                    "The games database was damaged, so a new one was started. The old one is at {path}.",
                    path=str(set_aside(self.path)),
                )
            connection = self._connect()
            try:
                _prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_LOCK_WAIT, isolation_level=None)

    def _is_damaged(self) -> bool:
        with closing(self._connect()) as connection:
            try:
                _version(connection)
                return bool(connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)])
            except UnicodeDecodeError:  # SQLite's own message quoted the damaged bytes
                return True
            except sqlite3.Error as error:
                if _code(error) in _DAMAGE:
                    return True
                raise


def _prepare(connection: sqlite3.Connection) -> None:
    # With a write-ahead log, a write waits neither for the disk nor for readers. Of two copies that
    # start together, one is refused the change and gets it from the other.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    if _version(connection) < len(_SCHEMA):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for step in _SCHEMA[_version(connection) :]:  # asked again, now that no other copy can write
                connection.execute(step)
            connection.execute(f"PRAGMA user_version = {len(_SCHEMA)}")


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(_SCHEMA):
        raise FileError(
            Text("The games database is from a newer version of this program, and was left alone.")
        )
    return version


def _code(error: sqlite3.Error) -> int:
    """The low byte is the kind of error; the rest is detail."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


@contextmanager
def _as_file_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeError) as error:
        other = Text("The games database reported an error: {error}", error=str(error))
        code = _code(error) if isinstance(error, sqlite3.Error) else 0
        raise FileError(_CAUSES.get(code, other)) from error
