"""Filling a `State`: with the weights, with a rule and size, and with a position."""

import numpy as np

from gobang_master.gomoku.board import fill_root, toggle
from gobang_master.gomoku.patterns import (
    BLACK,
    EDGE,
    MAYBE_FOUL,
    WHITE,
    line_patterns,
    reach_of,
    shape_threats,
)
from gobang_master.gomoku.state import (
    MARGIN,
    MAX_POINTS,
    MAX_WIDTH,
    NO_STEP,
    SPAN,
    THREAT_BITS,
    THREAT_ROW,
    VALUE_BITS,
    State,
)
from gobang_master.gomoku.weights import FARTHEST, Weights, by_shape
from gobang_qt.api import PASS, GomokuPosition, Side

RULES = ("freestyle", "standard", "renju")
_COLOURS = {Side.BLACK: BLACK, Side.WHITE: WHITE}
_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
_LINE_POINTS = MAX_WIDTH + 2 * MARGIN

_keys = np.random.PCG64(5).random_raw(2 * MAX_POINTS + 1).view(np.int64)
_TURN_KEY = int(_keys[-1])
_STONE_KEYS = _keys[:-1].reshape(2, MAX_POINTS)


def load_weights(s: State, weights: Weights) -> None:
    values = by_shape(weights.mover) + (by_shape(weights.waiter) << VALUE_BITS)
    s.attack[:], defence = by_shape(weights.attack), by_shape(weights.defence)
    for row in range(2):
        threats = shape_threats(bool(row))
        fair = threats & MAYBE_FOUL == 0  # a point that is probably forbidden is no asset, and no danger
        s.ratings[row] = values * fair << THREAT_BITS | threats
        s.defence[row] = defence * fair
    distances = np.minimum(abs(np.arange(SPAN) - MAX_WIDTH), FARTHEST)
    s.nearness[:] = weights.nearness[:, distances][:, :, distances].reshape(2, -1)
    s.initiative[:] = weights.initiative @ (np.arange(256) >> np.arange(8)[:, None] & 1)


def load_game(s: State, rule: str, width: int) -> None:
    s.width, s.points, s.reach, s.renju = width, width**2, reach_of(rule), rule == "renju"
    patterns = line_patterns(rule)
    s.patterns[: len(patterns)] = patterns
    s.stone_keys[:] = _STONE_KEYS ^ _TURN_KEY
    s.threats[:] = 0
    y, x = np.divmod(np.arange(s.points), width)
    s.line_of[: s.points] = np.transpose([y, width + x, 3 * width - 1 + x - y, 4 * width + x + y])
    s.bit_of[: s.points] = 2 * (MARGIN + np.transpose([x, y, x, x]))
    s.spread[: s.points] = y * SPAN + x
    s.bearing[:] = -1
    for direction, (dx, dy) in enumerate(_DIRECTIONS):
        s.point_steps[direction] = dy * width + dx
        s.bearing[NO_STEP + np.arange(-4, 5) * (dy * SPAN + dx)] = direction


def load_position(s: State, position: GomokuPosition) -> None:
    """Make `position`, which has the loaded rule and size, the root."""
    lines = np.full(len(s.lines), 4**_LINE_POINTS - 1)
    bits = np.asarray(s.bit_of)[: s.points].astype(np.int64)
    np.bitwise_xor.at(lines, np.asarray(s.line_of)[: s.points], EDGE << bits)
    s.lines[:] = lines
    stones = position.stones()
    s.root_colour, s.root_vacancies = _COLOURS[position.to_move], s.points - len(stones)
    # Rule and size are in the key, so that a hash table can outlive a game.
    key = _TURN_KEY * s.root_colour ^ (RULES.index(position.rule) << 8 | position.size) << 48
    for (x, y), side in stones.items():
        point = y * position.size + x
        toggle(s, point, _COLOURS[side])
        key ^= int(_STONE_KEYS[_COLOURS[side], point])
    s.keys[0] = key
    s.played[:2] = [_last_point(position.previous or position), _last_point(position)]
    s.shapes[:MAX_POINTS] = s.threats[: 2 * THREAT_ROW] = s.values[0] = 0
    fill_root(s)


def _last_point(position: GomokuPosition) -> int:
    """The centre stands in after a pass or a set-up."""
    move, middle = position.last_move, position.size // 2
    x, y = (middle, middle) if move is None or move == PASS else position.point(move)
    return y * position.size + x
