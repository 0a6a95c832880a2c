"""Positions as FEN, one a line. An engine's `moves` may follow."""

import re
from collections.abc import Sequence

from gobang_qt.core.encodings import decode, half_width
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Evidence, Format, Keeps
from gobang_qt.core.reading import Progress, unwatched
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.formats.common import SAMPLE, excerpt, set_up, xiangqi
from gobang_qt.xiangqi.formats.settling import settle

# Loose enough that a damaged FEN is taken for one, and gets a message about what is wrong with it.
LINE = re.compile(
    r"(?<![0-9A-Za-z/.])(?P<fen>(?:[0-9A-Za-z]{1,20}+/){6,20}[0-9A-Za-z]{1,20}+"
    r"(?:[ \t]++[A-Za-z]\b(?:[ \t]++(?:-|[0-9]++)){0,4})?)(?:[ \t]++moves(?P<moves>[^\r\n]*))?"
)


def _recognises(data: bytes) -> bool:
    return LINE.search(half_width(decode(data[:SAMPLE]))) is not None


def _read(data: bytes, progress: Progress = unwatched) -> list[Record]:
    records = [_record(line) for line in LINE.finditer(half_width(decode(data)))]
    if not records:
        raise FileError(Text("The file holds no game."))
    return records


def _record(line: re.Match[str]) -> Record:
    record = Record(set_up(line["fen"]))
    node = record.root
    for move in (line["moves"] or "").split():
        node = node.add(excerpt(move))
    settle(record)
    return record


def _write(records: Sequence[Record]) -> bytes:
    ends = (xiangqi(record.position_at(record.root.end())) for record in records)
    return "".join(position.encode() + "\n" for position in ends).encode()


FEN = Format(
    name=Text("FEN position"),
    extension=".fen",
    recognises=_recognises,
    read=_read,
    write=_write,
    keeps=Keeps.GAMES | Keeps.SET_UP,
    evidence=Evidence.SHAPE,
)
