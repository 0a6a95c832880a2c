"""Master as a Xiangqi opponent."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gobang_master.common import cache
from gobang_master.common.levels import LEVEL_NAMES, Level, numbered
from gobang_master.xiangqi.opening import book_move, developing_move, grown_book_move
from gobang_qt.api import AI, Name, Position, Search, XiangqiPosition

if TYPE_CHECKING:
    from gobang_master.xiangqi.engine import Engine

LEVELS = (
    Level(nodes=1_000, depth=1, quiescence_plies=2, noise=130, haste=0.3, classic=True),
    Level(nodes=1_000, depth=2, quiescence_plies=2, noise=100, haste=0.17, classic=True),
    Level(nodes=1_500, depth=3, quiescence_plies=4, noise=80, haste=0.085, classic=True),
    Level(nodes=2_200, depth=5, quiescence_plies=6, noise=50, haste=0.034, classic=True),
    Level(nodes=4_200, noise=39, haste=0.018, classic=True),
    Level(nodes=9_500, noise=25, haste=0.006, classic=True),
    Level(nodes=32_000, noise=15, haste=0.001, classic=True),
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

    def prepare(self) -> Name | None:
        # Numba's first call of each function is slow too, so make them off the clock.
        self.engine.choose(XiangqiPosition().play("h2e2"), Search(depth=1), Level())
        cache.note_complete(Path(__file__).parent)
        return cache.trouble()

    def _must_compile(self) -> bool:
        return cache.must_compile(Path(__file__).parent)

    def choose(self, position: Position, search: Search) -> str:
        board, level = _xiangqi(position), numbered(LEVELS, search.level)
        # A caller who names a depth, a node count, lines or moves wants a search.
        searching = search.depth is not None or search.nodes is not None or search.lines > 0 or search.only
        book = book_move if level.classic else grown_book_move
        known = None if searching else book(board, search.random)
        return known or self.engine.choose(board, search, level)

    def choose_unprepared(self, position: Position, search: Search) -> str | None:
        board = _xiangqi(position)
        if search.lines > 0 or search.only:
            return None
        return book_move(board, search.random) or developing_move(board, search.random)

    def solve(self, position: Position, task: str, search: Search) -> bool:
        from gobang_master.xiangqi.prover import XiangqiProver

        return XiangqiProver(self.engine, search).solve(_xiangqi(position), task)


def _xiangqi(position: Position) -> XiangqiPosition:
    if not isinstance(position, XiangqiPosition):
        raise TypeError(f"This Master plays Xiangqi, not {position.game}")
    return position
