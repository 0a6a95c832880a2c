"""Training samples from Master's games against itself."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gobang_master.common.levels import Level
from gobang_master.gomoku.engine import Engine
from gobang_master.gomoku.evaluation import UNSETTLED, settled
from gobang_master.gomoku.moves import POINT_MASK, gravest_threat, list_moves
from gobang_master.gomoku.patterns import MAKES_FIVE
from gobang_master.gomoku.state import NO_POINT
from gobang_master.gomoku.vcf import win_by_fours
from gobang_master.gomoku.weights import FARTHEST, SCORE_PER_LOGIT
from gobang_qt.api import GomokuPosition, Line, Search
from master_lab.games import random_opening

_SIZES = (15, 15, 15, 12, 20)  # several, so that the number of empty points is worth nothing in itself
_LONGEST_GAME = 70
_STRAY_CHANCE = 0.08  # a search also meets the positions after poor moves
_HINDSIGHT = 0.7  # the weight of what happened next, against the search's own score


@dataclass
class Sample:
    """A position that a search might have to estimate, from the mover's view."""

    shapes: NDArray[np.int64]  # the mover's and the waiter's, of every point
    threats: NDArray[np.int64]  # the union of each one's threats
    pressed: bool
    candidates: NDArray[np.int64]  # the listed points, the best first; empty if the choice says nothing
    distances: NDArray[np.int64]  # each candidate's index in the two `nearness` tables
    chance: float = 0.5  # of winning


def play_game(engine: Engine, nodes: int, rng: random.Random) -> list[Sample]:
    position = random_opening("freestyle", rng.choice(_SIZES), rng)
    steps: list[tuple[Sample | None, float, bool]] = []
    while position.outcome is None and len(steps) < _LONGEST_GAME:
        lines: list[Line] = []
        search = Search(seconds=60, nodes=nodes, seed=rng.getrandbits(32), report=lines.append)
        move = engine.choose(position, search, Level())
        if not lines:
            break
        sample = _sample(engine, position, move, lost=(lines[-1].mate or 0) < 0)
        stray = sample is not None and len(sample.candidates) > 0 and rng.random() < _STRAY_CHANCE
        if sample is not None and stray:
            move = position.move_at(*divmod(int(rng.choice(sample.candidates.tolist())), position.size)[::-1])
        steps.append((sample, 1 / (1 + np.exp(-lines[-1].score / SCORE_PER_LOGIT)), stray))
        if 0 < (lines[-1].mate or 0) <= 5:
            break
        position = position.play(move)
    later: float | None = None
    for sample, chance, stray in reversed(steps):
        later = chance if stray or later is None else chance + _HINDSIGHT * (1 - later - chance)
        if sample is not None:
            sample.chance = later
    return [sample for sample, _, _ in steps if sample is not None]


def _sample(engine: Engine, position: GomokuPosition, best: str, *, lost: bool) -> Sample | None:
    s, size = engine.state, position.size
    s.halted = s.nodes = 0
    if gravest_threat(s, 0) == MAKES_FIVE or settled(s, 0) != UNSETTLED:
        return None
    if win_by_fours(s, 0, s.sight, NO_POINT):
        return None
    colours = np.array([s.root_colour, s.root_colour ^ 1])
    x, y = position.point(best)
    points = np.asarray(s.moves)[0, : list_moves(s, 0)].astype(np.int64) & POINT_MASK
    chosen = points == y * size + x
    points = points[np.argsort(~chosen)] if chosen.any() and not lost else points[:0]
    last = np.asarray(s.played)[:2, None]
    dy, dx = (
        np.minimum(abs(a - b), FARTHEST)
        for a, b in zip(divmod(points, size), divmod(last, size), strict=True)
    )
    return Sample(
        shapes=np.asarray(s.shapes)[: s.points] >> 16 * colours[:, None] & 0xFFFF,
        threats=np.asarray(s.all_threats)[0, colours],
        pressed=gravest_threat(s, 0) != 0,
        candidates=points,
        distances=np.maximum(dy, dx) * (FARTHEST + 1) + np.minimum(dy, dx),
    )
