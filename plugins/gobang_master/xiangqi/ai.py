"""Master as a Xiangqi opponent."""

from functools import cached_property
from typing import TYPE_CHECKING

from gobang_master.common.levels import LEVEL_NAMES, Level, numbered
from gobang_master.xiangqi.opening import book_move, developing_move
from gobang_qt.api import AI, Name, Position, Search, XiangqiPosition

if TYPE_CHECKING:
    from gobang_master.xiangqi.engine import Engine

LEVELS = (
    Level(nodes=1_000, depth=1, sight=1, noise=160, haste=0.35),
    Level(nodes=1_500, depth=1, sight=2, noise=110, haste=0.12),
    Level(nodes=2_000, depth=2, sight=4, noise=80, haste=0.04),
    Level(nodes=3_000, depth=3, sight=6, noise=55, haste=0.01),
    Level(nodes=5_000, depth=5, noise=35),
    Level(nodes=20_000, noise=20),
    Level(nodes=120_000, noise=8),
    Level(),
)


class XiangqiMaster(AI):
    id = "xiangqi-master"
    name = Name("Master", "大师")
    games = ("xiangqi",)
    levels = LEVEL_NAMES

    @cached_property
    def engine(self) -> "Engine":
        from gobang_master.xiangqi.engine import Engine  # importing it compiles it

        return Engine()

    def prepare(self) -> None:
        # Numba's first call of each function is slow too, so make them off the clock.
        self.engine.choose(XiangqiPosition().play("h2e2"), Search(depth=1), Level())

    def choose(self, position: Position, search: Search) -> str:
        board, level = _xiangqi(position), numbered(LEVELS, search.level)
        # A caller who names a depth or a node count wants a search.
        known = book_move(board, search.random) if search.depth is None and search.nodes is None else None
        return known or self.engine.choose(board, search, level)

    def choose_unprepared(self, position: Position, search: Search) -> str | None:
        board = _xiangqi(position)
        return book_move(board, search.random) or developing_move(board, search.random)


def _xiangqi(position: Position) -> XiangqiPosition:
    if not isinstance(position, XiangqiPosition):
        raise TypeError(f"This Master plays Xiangqi, not {position.game}")
    return position
