"""What Xiangqi's readers and writers share."""

from gobang_qt.core.errors import FileError
from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.position import XiangqiPosition

SAMPLE = 1 << 14  # the bytes by which a format is recognised


def xiangqi(position: Position) -> XiangqiPosition:
    if not isinstance(position, XiangqiPosition):
        raise FileError(Text("Only Xiangqi games can be saved in this format."))
    return position


def move_number(record: Record, ply: int) -> str:
    """As a score sheet numbers the game's `ply`th move: `3.` for Red's and `3...` for Black's."""
    number, black = divmod(ply + 1 + (record.start.to_move is Side.BLACK), 2)
    return f"{number}..." if black else f"{number}."


def left_out(record: Record, ply: int, text: str, reason: Text) -> Text:
    return Text(
        "The line stops before {number} {move}: {reason}",
        number=move_number(record, ply),
        move=text,
        reason=reason,
    )
