"""How deeply each move is searched, and which are not searched at all. The numbers were tuned by games."""

import math

import numpy as np

from gobang_master.common.jit import compiled
from gobang_master.gomoku.patterns import MAKES_FOUR, MAKES_OPEN_THREE, USEFUL_FOUR, WINNING_FOUR
from gobang_master.gomoku.state import MAX_POINTS

PLY = 8  # depths count in eighths of a ply
_DEFENCE_COST = 4  # the depth that an answer to an open three uses up
_THREE_COST = 5
_FOUR_COST = 6
_CLEAR_LEAD = 176  # a move whose priority leads all others by more than this costs less
_LEAD_RELIEF = 27
_UNGUIDED_DEPTH = 28  # from here on, a node without a hash move is searched less deeply
_UNGUIDED_COST = 5

_FUTILITY_MARGIN = -28  # so that just before the leaves, even an estimate a little short is trusted
_FUTILITY_PER_PLY = 79
_RAZOR_MARGIN = 210
_RAZOR_PER_PLY = 194
_LAG_MARGIN = 144
_LAG_PER_PLY = 69
_LEAST_QUOTA = 42  # in sixteenths of a move
_QUOTA_GROWTH = 25

_FINE_BITS = 10  # the three factors below, and `_LEAD_RELIEF`, are finer than a depth by this many bits
_LATE_REDUCTION = 12
_LAG_REDUCTION = 62
_DEFICIT_REDUCTION = 12
_LARGEST_DEFICIT = 600
_DEFENCE_REDUCTION = 5
_PV_RELIEF = 5
_THREAT_RELIEF = 3
_LOGS = np.array([round(16 * math.log(max(n, 1))) for n in range(MAX_POINTS + 1)])


@compiled
def futility_margin(depth: int) -> int:
    """An estimate this far above beta is trusted."""
    return _FUTILITY_MARGIN + _FUTILITY_PER_PLY * depth // PLY


@compiled
def razor_margin(depth: int) -> int:
    """With an estimate this far below alpha, only fours are tried."""
    return _RAZOR_MARGIN + _RAZOR_PER_PLY * depth // PLY


@compiled
def lag_margin(depth: int) -> int:
    """A move whose priority is further behind the first is skipped."""
    return _LAG_MARGIN + _LAG_PER_PLY * depth // PLY


@compiled
def move_quota(depth: int, on_pv: bool) -> int:
    """How many moves are worth trying."""
    depth += 2 * PLY * on_pv
    return (_LEAST_QUOTA + depth * (depth + 3 * PLY) * _QUOTA_GROWTH // (7 * PLY * PLY)) >> 4


@compiled
def unguided(depth: int) -> int:
    return depth - _UNGUIDED_COST if depth >= _UNGUIDED_DEPTH else depth


@compiled
def cost(threat: int, threats: int, lead: int) -> int:
    """The depth used up by a move that makes `threats`, when the waiter has `threat`."""
    usual = PLY
    if threats & MAKES_FOUR:
        usual = _FOUR_COST
    elif threat == WINNING_FOUR:
        return _DEFENCE_COST
    elif threats & MAKES_OPEN_THREE:
        usual = _THREE_COST
    return max(1, usual - (max(0, lead - _CLEAR_LEAD) * _LEAD_RELIEF >> _FINE_BITS))


@compiled
def reduction(depth: int, tried: int, lag: int, deficit: int, on_pv: bool, threat: int, threats: int) -> int:
    """How much less deeply to try a late move. `deficit` is how far the estimate is below alpha."""
    fine = _LOGS[depth // PLY + 1] * _LOGS[tried] * _LATE_REDUCTION + lag * _LAG_REDUCTION
    fine += max(-_LARGEST_DEFICIT, min(deficit, _LARGEST_DEFICIT)) * _DEFICIT_REDUCTION
    less = (fine >> _FINE_BITS) + _DEFENCE_REDUCTION * (threat != 0) - _PV_RELIEF * on_pv
    if threats & (USEFUL_FOUR | MAKES_OPEN_THREE):
        less -= _THREAT_RELIEF
    return max(0, min(less, depth - PLY - 1))
