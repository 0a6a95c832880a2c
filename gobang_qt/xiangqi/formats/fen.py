"""Positions as FEN, one a line. Engines' lines, with `moves` after the position, are read too."""

import re
from collections.abc import Sequence

from gobang_qt.core.encodings import decode, half_width
from gobang_qt.core.errors import FileError, GobangError
from gobang_qt.core.game import Format
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.fen import ImpossiblePosition
from gobang_qt.xiangqi.formats.common import SAMPLE, left_out, xiangqi
from gobang_qt.xiangqi.position import XiangqiPosition

# Loose enough that a damaged FEN is taken for one, and gets a message about what is wrong with it.
_LINE = re.compile(
    r"(?<![0-9A-Za-z/])(?P<fen>(?:[0-9A-Za-z]{1,20}/){6,20}[0-9A-Za-z]{1,20}"
    r"(?:[ \t]+[A-Za-z]\b(?:[ \t]+(?:-|[0-9]+)){0,4})?)(?:[ \t]+moves(?P<moves>.*))?"
)


def _recognises(data: bytes) -> bool:
    return bool(_LINE.search(half_width(decode(data[:SAMPLE]))))


def _read(data: bytes) -> list[Record]:
    records = [_record(line) for line in _LINE.finditer(half_width(decode(data)))]
    if not records:
        raise FileError(Text("The file holds no game."))
    return records


def _record(line: re.Match[str]) -> Record:
    try:
        position = XiangqiPosition(line["fen"])
    except ImpossiblePosition as error:
        raise FileError(Text("The position is impossible. {reason}", reason=error.text)) from error
    record = Record(position)
    node = record.root
    for ply, text in enumerate((line["moves"] or "").split(), 1):
        try:
            position = position.replay(position.parse(text))
        except GobangError as error:
            record.warnings.append(left_out(record, ply, text, error.text))
            break
        node = node.add(position.last_move)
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
    position_only=True,
)
