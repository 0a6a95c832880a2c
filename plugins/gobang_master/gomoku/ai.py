"""Master as a gomoku opponent."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from gobang_master.common import cache
from gobang_master.common.levels import LEVEL_NAMES, Level, numbered
from gobang_master.gomoku.opening import first_stone, opening_move
from gobang_qt.api import AI, GomokuPosition, Name, Position, Search

if TYPE_CHECKING:
    from gobang_master.gomoku.engine import Engine

LEVELS = (
    Level(nodes=100, depth=1, root_move_limit=8, quiescence_plies=0, noise=600, haste=0.44, classic=True),
    Level(nodes=200, depth=1, root_move_limit=8, quiescence_plies=0, noise=290, haste=0.08, classic=True),
    Level(nodes=300, depth=2, root_move_limit=8, quiescence_plies=2, noise=260, haste=0.02, classic=True),
    Level(nodes=600, root_move_limit=10, quiescence_plies=4, noise=170, haste=0.005, classic=True),
    Level(nodes=1_300, root_move_limit=12, quiescence_plies=8, noise=110, classic=True),
    Level(nodes=5_500, quiescence_plies=14, noise=55, classic=True),
    Level(nodes=24_000, noise=20, classic=True),
    Level(),
)


class GomokuMaster(AI):
    id = "master"
    name = Name("Master", "大师")
    levels = LEVEL_NAMES
    rules = ("freestyle", "standard", "renju", "caro", "caro-exact")

    @cached_property
    def engine(self) -> "Engine":
        from gobang_master.gomoku.engine import Engine  # importing it compiles it

        return Engine()

    def prepare(self) -> Name | None:
        # Numba's first call of each function is slow too, so make them off the clock.
        self.engine.choose(GomokuPosition().play("h8"), Search(depth=1, nodes=100), Level())
        self.solve(GomokuPosition(), "vct", Search())
        cache.note_complete(Path(__file__).parent)
        return cache.trouble()

    def _must_compile(self) -> bool:
        return cache.must_compile(Path(__file__).parent)

    def choose(self, position: Position, search: Search) -> str:
        board = _gomoku(position)
        level = numbered(LEVELS, search.level)
        if not (board.stones() or search.lines or search.only):
            return first_stone(board, search.random)
        return self.engine.choose(board, search, level)

    def choose_unprepared(self, position: Position, search: Search) -> str | None:
        return None if search.lines or search.only else opening_move(_gomoku(position), search.random)

    def solve(self, position: Position, task: str, search: Search) -> bool:
        from gobang_master.gomoku.prover import GomokuProver  # importing it compiles it

        return GomokuProver(self.engine, search).solve(_gomoku(position), task)


def _gomoku(position: Position) -> GomokuPosition:
    if not isinstance(position, GomokuPosition):
        raise TypeError(f"Master plays gomoku, not {position.game}")
    return position
