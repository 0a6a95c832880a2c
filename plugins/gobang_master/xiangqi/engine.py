"""The compiled search as a Python object: one position in, one move out."""

import random
from dataclasses import replace

import numpy as np

from gobang_master.common.deepening import deepen
from gobang_master.common.engine import HASH_MEGABYTES, BaseEngine
from gobang_master.common.levels import Level, tightest
from gobang_master.common.scores import MATE, PROVEN
from gobang_master.xiangqi import search as pvs
from gobang_master.xiangqi.geometry import move_name
from gobang_master.xiangqi.loading import load_position, load_tables
from gobang_master.xiangqi.mating import mates
from gobang_master.xiangqi.moves import first_legal
from gobang_master.xiangqi.state import State
from gobang_master.xiangqi.weights import Weights
from gobang_qt.api import Search, XiangqiPosition

# The exact searches that follow a proof, the cheap ones first: their plies, and the moves that need not check
_SHORTCUTS = [
    (plies, quiets) for quiets, most in ((0, 13), (1, 7), (4, 7)) for plies in range(1, most + 1, 2)
]


class Engine(BaseEngine[State]):
    def __init__(self, weights: Weights | None = None, megabytes: int = HASH_MEGABYTES) -> None:
        super().__init__(State, megabytes)
        load_tables(self.state, weights or Weights.load())
        self._proof = 0  # the best proven score since `begin`
        self._shortcuts = iter(_SHORTCUTS)

    def choose(self, position: XiangqiPosition, search: Search, level: Level) -> str:
        if position.outcome is not None:
            raise ValueError("the game is over")
        s = self.state
        load_position(s, position)
        if search.random.random() < level.haste and not position.in_check:
            level = replace(level, depth=1, sight=0)
        nodes, depth = tightest(search.nodes, level.nodes), tightest(search.depth, level.depth)
        repeatable = nodes is not None or depth is not None
        self.begin(level, search.random, nodes, repeatable=repeatable)
        s.killers[:] = 0
        if repeatable:
            s.history[:] = s.sequels[:] = 0
        s.best_lines[0, 0], s.line_lengths[0] = first_legal(s, 0), 1
        return deepen(self, search, depth, shortest=True)

    def begin(self, level: Level, rng: random.Random, nodes: int | None, *, repeatable: bool) -> None:
        super().begin(level, rng, nodes, repeatable=repeatable)
        self._proof, self._shortcuts = 0, iter(_SHORTCUTS)

    def search(self, depth: int, alpha: int, beta: int) -> int:
        s = self.state
        for plies, quiets in self._shortcuts if self._proof else ():
            if MATE - plies > self._proof and mates(s, 0, plies, quiets):
                self._proof = MATE - plies
                return self._proof
        s.root_depth = depth
        score = pvs.search(s, self._table, 0, depth, alpha, beta)
        if score >= PROVEN and score > alpha:
            self._proof = max(self._proof, score)
        return score

    def best_line(self) -> list[str]:
        moves = np.asarray(self.state.best_lines)[0, : self.state.line_lengths[0]]
        return [move_name(move) for move in moves.tolist()]
