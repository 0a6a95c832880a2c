"""What Xiangqi's readers and writers share."""

from gobang_qt.core.errors import FileError
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.fen import ImpossiblePosition
from gobang_qt.xiangqi.position import XiangqiPosition

SAMPLE = 1 << 14  # the bytes by which a format is recognised
MOST_WARNINGS = 20
_LONGEST_QUOTE = 30


def xiangqi(position: Position) -> XiangqiPosition:
    if not isinstance(position, XiangqiPosition):
        raise FileError(Text("Only Xiangqi games can be saved in this format."))
    return position


def set_up(fen: str) -> XiangqiPosition:
    try:
        return XiangqiPosition(fen)
    except ImpossiblePosition as error:
        raise FileError(Text("The position is impossible. {reason}", reason=error.text)) from error


def move_number(half_moves: int) -> str:
    """As a score sheet has it, counting from 0 at Red's first move: `3.` for Red and `3...` for Black."""
    return f"{half_moves // 2 + 1}{'...' if half_moves % 2 else '.'}"


def excerpt(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def warn(record: Record, warning: Text) -> None:
    if len(record.warnings) < MOST_WARNINGS:
        record.warnings.append(warning)
    elif len(record.warnings) == MOST_WARNINGS:
        record.warnings.append(Text("The game has more faults than are listed here."))
