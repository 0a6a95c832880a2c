"""The estimate: the weights of each side's features, blended by phase and scaled in drawish endings.

With `tracing` set, the features are also listed in the record, which is all that a fitter needs.
"""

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
    GENERAL,
    HOME,
    HORSE,
    KINDS,
    LEFT,
    NO_KIND,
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


@compiled
def _note(s: State, side: int, feature: int) -> int:
    """The packed weights of a feature that `side` has."""
    if s.tracing:
        s.features[side, s.feature_counts[side]] = feature
        s.feature_counts[side] += 1
    return s.weights[feature]


@compiled
def _note_contact(s: State, side: int, kind: int, point: int) -> int:
    """A threat or a support, if a piece is there."""
    piece = s.board[point & 255]
    if s.tracing and KINDS[piece] == NO_KIND:
        return 0
    feature = (SUPPORT if piece & RED << side else THREAT) + kind * 8 + KINDS[piece]
    return _note(s, side, feature) * int(KINDS[piece] != NO_KIND)


@compiled
def _note_aims(s: State, side: int) -> int:
    """Chariots and cannons in line with the enemy's general."""
    total, general = 0, s.points[RED << 1 - side]
    for direction in range(4):
        point = first = nearest(s, general, direction)
        for between in range(4):
            piece = s.board[point]
            if piece == EDGE:
                break
            if piece & RED << side and CHARIOT <= KINDS[piece] <= CANNON:
                line = (KINDS[piece] - CHARIOT) * 2 + (direction >= UP)
                total += _note(s, side, AIM + line * 4 + between)
                if KINDS[piece] == CANNON and between == 2 and holds(s, first, 1 - side, HORSE):
                    total += _note(s, side, SMOTHERED)
            point = nearest(s, point, direction)
    return total


@compiled
def _zones(side: int, left: int, right: int, up: int, down: int) -> int:
    return int(ZONES[side, left] | ZONES[side, right] | ZONES[side, up] | ZONES[side, down])


@compiled
def _note_army(s: State, side: int) -> int:
    own, enemy = RED << side, 1 - side
    advisors, elephants = s.counts[enemy, ADVISOR], s.counts[enemy, ELEPHANT]
    total, pressure = _note_aims(s, side), 0
    for piece in range(own, own + len(ARMY)):
        point, kind = s.points[piece], KINDS[piece]
        if not point:
            continue
        total += _note(s, side, MATERIAL + kind)
        total += _note(s, side, PLACEMENT + kind * 50 + FOLDED[side, point])
        if kind == GENERAL:
            if s.board[nearest(s, point, UP + side)] & EDGE != own:
                total += _note(s, side, OPEN_GENERAL)
            continue
        if kind <= ELEPHANT:
            if piece & 1 and abs(point - s.points[piece + 1]) in (kind * (ROW - 1), kind * (ROW + 1)):
                total += _note(s, side, SUPPORT + kind * 8 + kind)
            continue
        across = ZONES[enemy, point] & HOME
        if kind == SOLDIER:
            total += _note_contact(s, side, kind, point + FORWARD[side])
            if not across:
                continue
            total += _note_contact(s, side, kind, point - 1)
            total += _note_contact(s, side, kind, point + 1)
            pressure += 2 * (ZONES[enemy, point] & COURT != 0)
        else:
            moves = zones = 0
            if kind == HORSE:
                for i in range(4):
                    if s.board[(point + STEPS[i]) & 255] == EMPTY:
                        for aside in (-SIDEWAYS[i], SIDEWAYS[i]):
                            target = (point + 2 * STEPS[i] + aside) & 255
                            moves += s.board[target] & own == 0
                            total += _note_contact(s, side, kind, target)
                            zones |= ZONES[enemy, target]
            else:
                stops = (
                    nearest(s, point, LEFT),
                    nearest(s, point, RIGHT),
                    nearest(s, point, UP),
                    nearest(s, point, DOWN),
                )
                moves = stops[RIGHT] - stops[LEFT] + (stops[DOWN] - stops[UP] >> 4) - 4
                zones = _zones(enemy, *stops)
                if kind == CANNON:
                    stops = (
                        nearest(s, stops[LEFT], LEFT),
                        nearest(s, stops[RIGHT], RIGHT),
                        nearest(s, stops[UP], UP),
                        nearest(s, stops[DOWN], DOWN),
                    )
                    zones |= _zones(enemy, *stops)
                for stop in stops:
                    total += _note_contact(s, side, kind, stop)
            total += _note(s, side, MOBILITY + (kind - HORSE) * 18 + moves)
            pressure += across * (1 + (kind != CANNON)) + 2 * (zones & PALACE != 0)
        total += _note(s, side, AGAINST_ADVISORS + kind * 3 + advisors)
        total += _note(s, side, AGAINST_ELEPHANTS + kind * 3 + elephants)
    for paired in range(ADVISOR, SOLDIER):
        if s.counts[side, paired] == 2:
            total += _note(s, side, PAIR + paired)
    if side == s.side:
        total += _note(s, side, TEMPO)
    row = (advisors + elephants) * (MOST_PRESSURE + 1)
    return total + _note(s, side, PRESSURE + row + min(pressure, MOST_PRESSURE))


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
    s.feature_counts[0] = s.feature_counts[1] = 0
    packed = _note_army(s, s.side) - _note_army(s, 1 - s.side)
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
