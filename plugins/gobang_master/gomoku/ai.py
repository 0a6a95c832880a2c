"""Master as a gomoku opponent."""

from functools import cached_property
from typing import TYPE_CHECKING

from gobang_master.common.levels import LEVEL_NAMES, Level, numbered
from gobang_master.gomoku.opening import first_stone, opening_move
from gobang_qt.api import AI, GomokuPosition, Name, Position, Search

if TYPE_CHECKING:
    from gobang_master.gomoku.engine import Engine

LEVELS = (
    Level(nodes=200, depth=1, breadth=8, sight=0, noise=500, haste=0.45),
    Level(nodes=300, depth=1, breadth=8, sight=0, noise=350, haste=0.18),
    Level(nodes=500, depth=2, breadth=8, sight=2, noise=250, haste=0.06),
    Level(nodes=1_000, depth=3, breadth=10, sight=4, noise=160, haste=0.01),
    Level(nodes=3_000, breadth=12, sight=8, noise=90),
    Level(nodes=15_000, sight=14, noise=40),
    Level(nodes=120_000, noise=10),
    Level(),
)


class GomokuMaster(AI):
    id = "master"
    name = Name("Master", "大师")
    levels = LEVEL_NAMES

    @cached_property
    def engine(self) -> "Engine":
        from gobang_master.gomoku.engine import Engine  # importing it compiles it

        return Engine()

    def prepare(self) -> None:
        # Numba's first call of each function is slow too, so make them off the clock.
        self.engine.choose(GomokuPosition().play("h8"), Search(depth=1, nodes=100), Level())

    def choose(self, position: Position, search: Search) -> str:
        board = _gomoku(position)
        level = numbered(LEVELS, search.level)
        if not board.stones():
            return first_stone(board, search.random)
        return self.engine.choose(board, search, level)

    def choose_unprepared(self, position: Position, search: Search) -> str | None:
        return opening_move(_gomoku(position), search.random)


def _gomoku(position: Position) -> GomokuPosition:
    if not isinstance(position, GomokuPosition):
        raise TypeError(f"Master plays gomoku, not {position.game}")
    return position
