"""Which features a position has, for fitting their weights. Play does not load this."""

from gobang_master.common.jit import compiled
from gobang_master.xiangqi.evaluation import army_value
from gobang_master.xiangqi.state import State
from gobang_master.xiangqi.weights import FEATURES, UNUSED

_LANES, _LANE_BITS = 7, 8


@compiled
def list_features(s: State, side: int) -> int:
    """Fill `features` with those of `side`, each as often as it occurs. Returns how many.

    The value is a sum of weights, so with powers of 256 for weights its bytes count the features.
    This leaves every weight at 0.
    """
    for feature in range(FEATURES):
        s.weights[feature] = 0
    count = 0
    for first in range(0, FEATURES, _LANES):
        last = min(first + _LANES, FEATURES)
        for feature in range(first, last):
            s.weights[feature] = 0 if UNUSED[feature] else 1 << _LANE_BITS * (feature - first)
        tallies = army_value(s, side)
        for feature in range(first, last):
            for _ in range(tallies & (1 << _LANE_BITS) - 1):
                s.features[count] = feature
                count += 1
            s.weights[feature], tallies = 0, tallies >> _LANE_BITS
    return count
