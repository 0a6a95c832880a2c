"""Making and taking back moves, and who attacks a point."""

from gobang_master.common.jit import compiled
from gobang_master.common.machine import highest_bit, lowest_bit
from gobang_master.xiangqi.geometry import (
    ADVISOR,
    BEARINGS,
    CANNON,
    CHARIOT,
    DENSE,
    DIAGONALS,
    ELEPHANT,
    EMPTY,
    FILES,
    FIRST_HORSE,
    FORWARD,
    GENERAL,
    GRID,
    HOME,
    KINDS,
    LANDING,
    LEAVING,
    LEFT,
    LEGS,
    PALACE,
    RANKS,
    RED,
    RIGHT,
    SOLDIER,
    STEPS,
    UP,
    ZONES,
)
from gobang_master.xiangqi.state import State

PASS = 0  # the null move
BLACK_KEY = 0x2B7E151628AED2A6


@compiled
def toggle(s: State, point: int) -> None:
    s.rows[point >> 4 & 15] ^= 1 << (point & 15)
    s.columns[point & 15] ^= 1 << (point >> 4 & 15)


@compiled
def shift(s: State, origin: int, target: int) -> int:
    """Move a piece on the board alone. Returns the piece that it takes."""
    piece, victim = s.board[origin], s.board[target]
    s.board[origin], s.board[target] = EMPTY, piece
    s.points[piece], s.points[victim] = target, 0
    toggle(s, origin)
    if victim == EMPTY:
        toggle(s, target)
    return victim


@compiled
def unshift(s: State, origin: int, target: int, victim: int) -> None:
    piece = s.board[target]
    s.board[origin], s.board[target] = piece, victim
    s.points[piece], s.points[victim] = origin, target
    toggle(s, origin)
    if victim == EMPTY:
        toggle(s, target)


@compiled
def nearest(s: State, point: int, direction: int) -> int:
    """The first piece or edge beyond `point`."""
    x, y = point & 15, point >> 4 & 15
    if direction == LEFT:
        return (y << 4 | highest_bit(s.rows[y] & (1 << x) - 1)) & 255
    if direction == RIGHT:
        return (y << 4 | lowest_bit(s.rows[y] & -2 << x)) & 255
    if direction == UP:
        return (highest_bit(s.columns[x] & (1 << y) - 1) << 4 | x) & 255
    return (lowest_bit(s.columns[x] & -2 << y) << 4 | x) & 255


@compiled
def holds(s: State, point: int, side: int, kind: int) -> bool:
    piece = s.board[point & 255]
    return bool((piece >> 4 == side + 1) & (KINDS[piece] == kind))


@compiled
def attacker(s: State, point: int, side: int) -> int:
    """The point of the cheapest piece of `side` that could take on `point`, pinned or not; else 0."""
    zone = ZONES[side, point]
    behind: int = point - FORWARD[side]
    if holds(s, behind, side, SOLDIER):
        return behind
    if zone & HOME:
        for i in range(4):
            step: int = DIAGONALS[i]
            if zone & PALACE and holds(s, point + step, side, ADVISOR):
                return point + step
            if s.board[point + step] == EMPTY and holds(s, point + 2 * step, side, ELEPHANT):
                return point + 2 * step
    else:
        for origin in (point - 1, point + 1):
            if holds(s, origin, side, SOLDIER):
                return origin
    for piece in range((RED << side) + FIRST_HORSE, (RED << side) + FIRST_HORSE + 2):
        origin = s.points[piece]
        leg = LEGS[(point - origin + GRID) & 511]
        if leg and origin and s.board[(origin + leg) & 255] == EMPTY:
            return origin
    found = 0
    for direction in range(4):
        first = nearest(s, point, direction)
        second = nearest(s, first, direction)
        if holds(s, second, side, CANNON):
            return second
        if holds(s, first, side, CHARIOT):
            found = first
        elif s.board[first] == RED << side and not found:
            beside = zone & PALACE and first == point + STEPS[direction]
            if beside or KINDS[s.board[point]] == GENERAL:
                found = first
    return found


@compiled
def in_check(s: State, side: int) -> bool:
    """Facing generals count as check."""
    return attacker(s, s.points[RED << side], 1 - side) != 0


@compiled
def may_check(s: State, move: int, side: int) -> bool:
    """False if the move surely brings no new check on the general of `side`."""
    general, origin, target = s.points[RED << side], move >> 8 & 255, move & 255
    leaving = BEARINGS[(origin - general + GRID) & 511] & LEAVING
    return bool(leaving | BEARINGS[(target - general + GRID) & 511] & LANDING)


@compiled
def arrival(s: State, move: int) -> int:
    """A number below `ARRIVALS` for a move not yet made."""
    return int((s.side * 7 + KINDS[s.board[move >> 8 & 255]]) * FILES * RANKS + DENSE[move & 255])


@compiled
def key_after(s: State, move: int) -> int:
    """The key of the position that `move`, which is no pass, would lead to."""
    origin, target = move >> 8, move & 255
    kind, victim = KINDS[s.board[origin]], KINDS[s.board[target]]
    key = s.keys[s.height] ^ BLACK_KEY ^ s.piece_keys[1 - s.side, victim, target]
    return key ^ s.piece_keys[s.side, kind, origin] ^ s.piece_keys[s.side, kind, target]


@compiled
def make(s: State, move: int) -> bool:
    """Play `move` or `PASS`. False, with nothing changed, if it would leave the mover in check."""
    side, height = s.side, s.height + 1
    key, victim = s.keys[height - 1] ^ BLACK_KEY, 0
    s.arrivals[height] = s.reversible[height] = s.checked[height] = 0
    if move != PASS:
        origin, target = move >> 8 & 255, move & 255
        key, s.arrivals[height] = key_after(s, move), arrival(s, move)
        victim = shift(s, origin, target)
        if (s.checked[height - 1] or may_check(s, move, side)) and in_check(s, side):
            unshift(s, origin, target, victim)
            return False
        if victim:
            s.counts[1 - side, KINDS[victim]] -= 1
        else:
            s.reversible[height] = s.reversible[height - 1] + 1
        s.checked[height] = may_check(s, move, 1 - side) and in_check(s, 1 - side)
    s.quiet[height] = 0 if victim else s.quiet[height - 1] + 1
    s.keys[height], s.played[height], s.taken[height] = key, move, victim
    s.side, s.height = 1 - side, height
    return True


@compiled
def unmake(s: State) -> None:
    move, victim = s.played[s.height], s.taken[s.height]
    if move != PASS:
        unshift(s, move >> 8 & 255, move & 255, victim)
        if victim:
            s.counts[s.side, KINDS[victim]] += 1
    s.side, s.height = 1 - s.side, s.height - 1
