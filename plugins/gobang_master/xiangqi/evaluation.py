"""The estimate: the weights of each side's features, blended by phase and scaled in drawish endings."""

import numpy as np

from gobang_master.common.jit import compiled
from gobang_master.xiangqi.board import holds, nearest
from gobang_master.xiangqi.geometry import (
    ADVISOR,
    ARMY,
    CANNON,
    CHARIOT,
    COURT,
    DOWN,
    EDGE,
    ELEPHANT,
    EMPTY,
    FOLDED,
    FORWARD,
    HOME,
    HORSE,
    KINDS,
    LEFT,
    PALACE,
    RED,
    RIGHT,
    ROW,
    SIDEWAYS,
    SOLDIER,
    STEPS,
    UP,
    ZONES,
)
from gobang_master.xiangqi.state import DRAWN_PLIES, KNOWN, State
from gobang_master.xiangqi.weights import (
    AGAINST_ADVISORS,
    AGAINST_ELEPHANTS,
    AIM,
    FULL_SCALE,
    MATERIAL,
    MOBILITY,
    MOST_PRESSURE,
    OPEN_GENERAL,
    PAIR,
    PLACEMENT,
    PRESSURE,
    SCALES,
    SMOTHERED,
    SUPPORT,
    TEMPO,
    THREAT,
)

FULL_PHASE = 40
HALF_BITS = 32
_FADING_PLIES = 2 * DRAWN_PLIES  # a lead shrinks as the draw for want of captures comes nearer
_FIRST = np.array([*map(ARMY.index, range(SOLDIER + 1)), len(ARMY)])  # by kind: its first piece in an army
# By side and the piece met: the feature for an attacker of kind 0
_CONTACTS = KINDS + np.array(
    [np.where(np.arange(len(KINDS)) & RED << side, SUPPORT, THREAT) for side in (0, 1)]
)


@compiled
def _contact(s: State, side: int, kind: int, point: int) -> int:
    """A threat or a support, if a piece is there."""
    return s.weights[_CONTACTS[side, s.board[point]] + kind * 8]


@compiled
def _aims(s: State, side: int) -> int:
    """Chariots and cannons in line with the enemy's general."""
    total, general, own = 0, s.points[RED << 1 - side], RED << side
    for piece in range(own + _FIRST[CHARIOT], own + _FIRST[SOLDIER]):
        point = s.points[piece]
        if (point ^ general) & 15 and (point ^ general) >> 4:
            continue
        direction = (LEFT if point >> 4 == general >> 4 else UP) + (point > general)
        stop = first = nearest(s, general, direction)
        between = 0
        while stop != point and between < 4:
            stop, between = nearest(s, stop, direction), between + 1
        if between < 4:
            total += s.weights[AIM + ((KINDS[piece] - CHARIOT) * 2 + (direction >= UP)) * 4 + between]
            if KINDS[piece] == CANNON and between == 2 and holds(s, first, 1 - side, HORSE):
                total += s.weights[SMOTHERED]
    return total


@compiled
def _zones(side: int, left: int, right: int, up: int, down: int) -> int:
    return int(ZONES[side, left] | ZONES[side, right] | ZONES[side, up] | ZONES[side, down])


@compiled
def _against_guards(s: State, kind: int, advisors: int, elephants: int) -> int:
    return (
        s.weights[AGAINST_ADVISORS + kind * 3 + advisors]
        + s.weights[AGAINST_ELEPHANTS + kind * 3 + elephants]
    )


@compiled
def _material(s: State, side: int) -> int:
    """What depends only on how many pieces each side has."""
    advisors, elephants = s.counts[1 - side, ADVISOR], s.counts[1 - side, ELEPHANT]
    total = 0
    for kind in range(SOLDIER + 1):
        each = s.weights[MATERIAL + kind]
        if HORSE <= kind < SOLDIER:
            each += _against_guards(s, kind, advisors, elephants)
        total += each * s.counts[side, kind]
        if ADVISOR <= kind < SOLDIER:
            total += s.weights[PAIR + kind] * (s.counts[side, kind] >> 1)
    return total


@compiled
def _home(s: State, side: int) -> int:
    """An open general, and guards that protect each other."""
    own = RED << side
    total = s.weights[OPEN_GENERAL] * int(s.board[nearest(s, s.points[own], UP + side)] & EDGE != own)
    for kind in (ADVISOR, ELEPHANT):
        first: int = own + _FIRST[kind]
        gap = abs(np.int64(s.points[first]) - s.points[first + 1])  # bytes alone would wrap round
        total += s.weights[SUPPORT + kind * 8 + kind] * int(abs(gap - kind * ROW) == kind)
    return total


@compiled
def army_value(s: State, side: int) -> int:
    """The sum of the packed weights of the features of `side`."""
    own, enemy = RED << side, 1 - side
    advisors, elephants = s.counts[enemy, ADVISOR], s.counts[enemy, ELEPHANT]
    total, pressure = _material(s, side) + _home(s, side) + _aims(s, side), 0
    for piece in range(len(ARMY)):
        point = s.points[own + piece]
        total += s.weights[PLACEMENT + KINDS[RED + piece] * 50 + FOLDED[side, point]] * int(point != 0)
    for piece in range(own + _FIRST[SOLDIER], own + len(ARMY)):
        point = s.points[piece]
        if point:
            total += _contact(s, side, SOLDIER, point + FORWARD[side])
        if ZONES[enemy, point] & HOME:
            total += _contact(s, side, SOLDIER, point - 1) + _contact(s, side, SOLDIER, point + 1)
            total += _against_guards(s, SOLDIER, advisors, elephants)
            pressure += 2 * (ZONES[enemy, point] & COURT != 0)
    for piece in range(_FIRST[HORSE], _FIRST[SOLDIER]):
        point, kind = s.points[own + piece], KINDS[RED + piece]
        if not point:
            continue
        moves = zones = 0
        if kind == HORSE:
            for i in range(4):
                free = -int(s.board[point + STEPS[i]] == EMPTY)  # a hobbled jump lands on the edge, at 0
                for aside in (-SIDEWAYS[i], SIDEWAYS[i]):
                    target = (point + 2 * STEPS[i] + aside) & free
                    moves += s.board[target] & own == 0
                    total += _contact(s, side, HORSE, target)
                    zones |= ZONES[enemy, target]
        else:
            left, right = nearest(s, point, LEFT), nearest(s, point, RIGHT)
            up, down = nearest(s, point, UP), nearest(s, point, DOWN)
            moves = right - left + (down - up >> 4) - 4
            zones = _zones(enemy, left, right, up, down)
            if kind == CANNON:
                left, right = nearest(s, left, LEFT), nearest(s, right, RIGHT)
                up, down = nearest(s, up, UP), nearest(s, down, DOWN)
                zones |= _zones(enemy, left, right, up, down)
            total += _contact(s, side, kind, left) + _contact(s, side, kind, right)
            total += _contact(s, side, kind, up) + _contact(s, side, kind, down)
        total += s.weights[MOBILITY + (kind - HORSE) * 18 + moves]
        pressure += (ZONES[enemy, point] & HOME) * (1 + (kind != CANNON)) + 2 * (zones & PALACE != 0)
    row = (advisors + elephants) * (MOST_PRESSURE + 1)
    total += s.weights[PRESSURE + row + min(pressure, MOST_PRESSURE)]
    return total + s.weights[TEMPO] * (side == s.side)


@compiled
def strength(s: State, side: int) -> int:
    return 4 * s.counts[side, CHARIOT] + 2 * (s.counts[side, HORSE] + s.counts[side, CANNON])


@compiled
def phase(s: State) -> int:
    """From 0 on a bare board to `FULL_PHASE`."""
    return strength(s, 0) + strength(s, 1) + 2 * (s.counts[0, CHARIOT] + s.counts[1, CHARIOT])


@compiled
def attackers(s: State, side: int) -> int:
    return s.counts[side, HORSE] + s.counts[side, CHARIOT] + s.counts[side, CANNON] + s.counts[side, SOLDIER]


@compiled
def _scale(s: State, leader: int) -> int:
    """The rows: no attacker; a lone horse, chariot, cannon or soldier; two attackers; more."""
    force, other = attackers(s, leader), 1 - leader
    if force == 1:
        force += s.counts[leader, CHARIOT] + 2 * s.counts[leader, CANNON] + 3 * s.counts[leader, SOLDIER]
    elif force:
        force = min(force, 3) + 3
    defence = s.counts[other, ADVISOR] + s.counts[other, ELEPHANT] + strength(s, other)
    return s.scales[force, min(defence, SCALES[1] - 1)]


@compiled
def appraise(s: State) -> int:
    """The value of the board alone, for the side to move."""
    packed = army_value(s, s.side) - army_value(s, 1 - s.side)
    opening = (packed + (1 << HALF_BITS - 1)) >> HALF_BITS
    ending, fullness = packed - (opening << HALF_BITS), phase(s)
    score = (opening * fullness + ending * (FULL_PHASE - fullness)) // FULL_PHASE
    s.scale = _scale(s, s.side if score > 0 else 1 - s.side)
    return score * s.scale // FULL_SCALE


@compiled
def evaluate(s: State) -> int:
    """The value as this level sees it."""
    key = s.keys[s.height]
    slot = key & KNOWN - 1
    if s.known[slot] >> 16 != key >> 16:
        s.known[slot] = key >> 16 << 16 | appraise(s) + 0x8000
    score = ((s.known[slot] & 0xFFFF) - 0x8000) * (_FADING_PLIES - s.quiet[s.height]) // _FADING_PLIES
    return score + ((((key ^ s.salt) >> 20 & 0xFFFF) * (2 * s.noise + 1)) >> 16) - s.noise
