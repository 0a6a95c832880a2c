"""Opens and saves game files in every format of every game. Failures are `FileError`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gobang_qt.core.encodings import head
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Format, Game
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.storage import atomic
from gobang_qt.storage.failures import as_file_errors, require_plain_file

MOST_MEGABYTES = 128


@dataclass(frozen=True)
class Document:
    """The games in a file, of which there is at least one, and the format that they were in."""

    records: list[Record]
    format: Format


def load(path: Path) -> Document:
    """Read the file in the format that its content shows, whatever its extension."""
    return read(_contents(path))


def read(data: bytes) -> Document:
    """Read a file's contents, or pasted text."""
    for game in GAMES.values():
        for format in game.formats:
            if format.recognises(data):
                return Document(format.read(data), format)
    if not head(data).strip():
        raise FileError(Text("The file is empty."))
    raise FileError(Text("The file is not a game in any format that this program reads."))


def format_for(path: Path, game: Game) -> Format:
    """The format in which `game` is saved under this name."""
    writable = {format.extension: format for format in game.formats if format.write is not None}
    if path.suffix.lower() not in writable:
        raise FileError(
            Text("The file's name must end in one of these: {endings}", endings=" ".join(writable))
        )
    return writable[path.suffix.lower()]


def save(path: Path, records: Sequence[Record], format: Format) -> None:
    atomic.replace(path, encode(records, format))


def encode(records: Sequence[Record], format: Format) -> bytes:
    if format.write is None:
        raise FileError(Text("This format can be opened, but not saved."))
    if not records:
        raise FileError(Text("There is no game to save."))
    return format.write(records)


def _contents(path: Path) -> bytes:
    with as_file_errors():
        status = path.stat()
        require_plain_file(status.st_mode)
        if status.st_size > MOST_MEGABYTES << 20:
            raise FileError(Text("The file is larger than the limit of {limit} MB.", limit=MOST_MEGABYTES))
        return path.read_bytes()
