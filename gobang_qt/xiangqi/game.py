"""Xiangqi as the rest of the program sees it."""

from gobang_qt.core.game import Format, Game
from gobang_qt.core.outcome import Side
from gobang_qt.core.text import Text
from gobang_qt.xiangqi.position import XiangqiPosition


def _formats() -> tuple[Format, ...]:
    from gobang_qt.xiangqi.formats import FORMATS

    return FORMATS


def _openings(rule: str | None, size: int | None) -> list[list[str]]:
    from gobang_qt.xiangqi.openings import balanced_openings

    return balanced_openings()


XIANGQI = Game(
    name=Text("Xiangqi"),
    position=XiangqiPosition,
    rules={},
    sizes=(),
    default_size=None,
    starters=lambda rule: (Side.RED,),
    start=lambda rule, size, starter: XiangqiPosition(),
    master="xiangqi-master",
    load_formats=_formats,
    openings=_openings,
)
