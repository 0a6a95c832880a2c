"""Which moves to try first: the table's, sound captures, killers, then by history."""

from gobang_master.common.jit import compiled
from gobang_master.xiangqi.board import arrival, attacker, shift, unshift
from gobang_master.xiangqi.geometry import DENSE, EMPTY, GENERAL, KINDS, WORTH
from gobang_master.xiangqi.state import MAX_MOVES, State

MOVE_BITS = 16
MOVE_MASK = (1 << MOVE_BITS) - 1
HISTORY_LIMIT = 8192
KILLER, CAPTURE, HINTED = 1 << 16, 1 << 17, 1 << 20  # priorities, above any sum of histories


@compiled
def exchange(s: State, origin: int, target: int) -> int:
    """What a move wins once both sides have taken on `target` for as long as it pays."""
    enemy = 2 - (s.board[origin] >> 4)
    victim = shift(s, origin, target)
    gain = WORTH[KINDS[victim]]
    reply = attacker(s, target, enemy)
    if reply and KINDS[victim] != GENERAL:
        gain -= max(0, exchange(s, reply, target))
    unshift(s, origin, target, victim)
    return int(gain)


@compiled
def loses_more(s: State, move: int, allowance: int) -> bool:
    origin, target = move >> 8 & 255, move & 255
    if WORTH[KINDS[s.board[origin]]] - WORTH[KINDS[s.board[target]]] <= allowance:
        return False
    return exchange(s, origin, target) < -allowance


@compiled
def rank_moves(s: State, ply: int, start: int, count: int, hint: int) -> None:
    last, before = s.arrivals[s.height], s.arrivals[s.height - 1]
    for i in range(start, count):
        move = s.moves[ply, i]
        origin, target = move >> 8 & 255, move & 255
        if move == hint:
            priority = HINTED
        elif s.board[target]:
            priority = 16 * WORTH[KINDS[s.board[target]]] - min(WORTH[KINDS[s.board[origin]]], 1000)
            priority += -CAPTURE if loses_more(s, move, 50) else CAPTURE
        elif move == s.killers[ply, 0] or move == s.killers[ply, 1]:
            priority = KILLER + (move == s.killers[ply, 0])
        else:
            this = arrival(s, move)
            priority = s.history[s.side, DENSE[origin], DENSE[target]]
            priority += s.sequels[last, this] + s.sequels[before, this]
        s.moves[ply, i] = priority << MOVE_BITS | move


@compiled
def lead_with(s: State, ply: int, count: int, hint: int) -> int:
    """Put `hint` first if it is listed, since it often makes ranking the rest needless. Returns 1 if so."""
    for i in range(count):
        if s.moves[ply, i] == hint:
            s.moves[ply, i], s.moves[ply, 0] = s.moves[ply, 0], HINTED << MOVE_BITS | hint
            return 1
    return 0


@compiled
def pick(s: State, ply: int, start: int, count: int) -> int:
    """Bring the best of the remaining listings to `start`, and return it."""
    marked = s.moves[ply, start] << 8 | start  # carrying its place along saves a branch
    for i in range(start + 1, count):
        marked = max(marked, s.moves[ply, i & MAX_MOVES - 1] << 8 | i)
    best, place = marked >> 8, marked & 255
    s.moves[ply, place], s.moves[ply, start] = s.moves[ply, start], best
    return best


@compiled
def _nudged(value: int, bonus: int) -> int:
    return value + bonus - value * abs(bonus) // HISTORY_LIMIT


@compiled
def reward(s: State, ply: int, place: int, depth: int) -> None:
    """The quiet move at `place` cut off, and those searched before it did not. Skipped ones are 0."""
    best = s.moves[ply, place] & MOVE_MASK
    if s.killers[ply, 0] != best:
        s.killers[ply, 0], s.killers[ply, 1] = best, s.killers[ply, 0]
    size = min(120 * depth - 40, 1200)
    for i in range(place + 1):
        move = s.moves[ply, i] & MOVE_MASK
        if move and s.board[move & 255] == EMPTY:
            bonus, this = size if i == place else -size, arrival(s, move)
            origin, target = DENSE[move >> 8], DENSE[move & 255]
            s.history[s.side, origin, target] = _nudged(s.history[s.side, origin, target], bonus)
            for earlier in (s.arrivals[s.height], s.arrivals[s.height - 1]):
                s.sequels[earlier, this] = _nudged(s.sequels[earlier, this], bonus)
