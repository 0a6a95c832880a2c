"""Principal variation search.

Pruning returns estimates only, and skips moves only once one has been found that does not lose by
force. A score beyond `PROVEN` is therefore always a proof.
"""

from gobang_master.common.jit import Ints, compiled
from gobang_master.common.scores import INFINITE, MATE, PROVEN
from gobang_master.common.table import (
    EXACT,
    LOWER,
    UPPER,
    entry_bound,
    entry_depth,
    entry_move,
    entry_score,
    expect,
    probe,
    store,
)
from gobang_master.gomoku.board import find, key_after, mover, play, record_line, take_back, threats_at
from gobang_master.gomoku.evaluation import UNSETTLED, estimate, settled
from gobang_master.gomoku.moves import (
    POINT_BITS,
    POINT_MASK,
    gravest_threat,
    lead_of,
    learn,
    list_moves,
    list_remaining,
    pick,
    unlisted_loss,
)
from gobang_master.gomoku.patterns import MAKES_FIVE, WINNING_FOUR
from gobang_master.gomoku.renju import is_foul
from gobang_master.gomoku.selectivity import (
    cost,
    futility_margin,
    lag_margin,
    move_quota,
    razor_margin,
    reduction,
    unguided,
)
from gobang_master.gomoku.state import NO_POINT, State
from gobang_master.gomoku.vcf import win_by_fours

_LISTING_DEPTH = 12  # from here on, moves are listed even before the hash move, to learn its lead
_LARGEST_REWARD = 1000
_MOST_PUNISHED = 12


@compiled
def _reward(s: State, ply: int, point: int, depth: int, index: int) -> None:
    """`point` refuted the last move, after the first `index` listed moves had failed to."""
    bonus = min(depth * depth // 4, _LARGEST_REWARD)
    s.killers[ply] = point
    learn(s, ply, point, bonus)
    for i in range(min(index, _MOST_PUNISHED)):
        if s.moves[ply, i] & POINT_MASK != point:
            learn(s, ply, s.moves[ply, i] & POINT_MASK, -bonus)


@compiled
def _bars_any(s: State) -> bool:
    barred = 0
    for point in range(s.points):
        barred |= s.barred[point]
    return barred != 0


@compiled
def search(s: State, table: Ints, ply: int, depth: int, alpha: int, beta: int) -> int:
    """The score, or a bound on it outside the window. It means nothing once `s.halted` is set."""
    colour, threat = mover(s, ply), gravest_threat(s, ply)
    on_pv = beta - alpha > 1
    if ply:
        score = settled(s, ply)
        if score != UNSETTLED:
            return score
        if threat == MAKES_FIVE:  # the block is forced, and costs no depth
            block = find(s, ply, colour ^ 1, MAKES_FIVE, 0)
            play(s, ply, block)
            score = -search(s, table, ply + 1, depth, -beta, -alpha)
            take_back(s, ply, block)
            record_line(s, ply, block)
            return score
        if alpha >= MATE - ply - 3:  # no shorter win is left to find
            return alpha
    static = estimate(s, ply)
    if depth <= 0 and threat == WINNING_FOUR and static > alpha and s.sight:
        depth = 1  # an estimate is not trusted until the open three has been answered
    if depth <= 0:
        return static if static >= beta else win_by_fours(s, ply, s.sight, NO_POINT) or static
    if s.nodes >= s.node_limit:
        s.halted = 1
    if s.halted:
        return 0

    entry = probe(table, s.keys[ply])
    known, hash_move = entry_score(entry, ply), entry_move(entry)
    partial = ply == 0 and _bars_any(s)  # then the result is not the position's
    if partial and hash_move != NO_POINT and s.barred[hash_move]:
        hash_move = NO_POINT
    if ply and not on_pv:
        lasting = entry_depth(entry) >= depth or (known >= PROVEN if known >= beta else known <= -PROVEN)
        if lasting and entry_bound(entry) & (LOWER if known >= beta else UPPER):
            return known
        if abs(beta) < PROVEN:
            if not threat and static - futility_margin(depth) >= beta:
                return static
            if static + razor_margin(depth) <= alpha:
                return win_by_fours(s, ply, s.sight, NO_POINT) or static
    if ply and not entry:
        score = win_by_fours(s, ply, s.sight, NO_POINT)
        if score:
            store(table, s.keys[ply], s.age, ply, depth, LOWER, score, s.best_lines[ply, 0])
            return score
    if ply and hash_move == NO_POINT:
        depth = unguided(depth)

    quota = move_quota(depth, on_pv) if ply else s.breadth
    loss = unlisted_loss(s, ply)
    best, best_move, bound = ply + loss - MATE if loss else -INFINITE, NO_POINT, UPPER
    complete, last_resort = loss > 0, False
    index = tried = top = 0
    count = list_moves(s, ply) if depth >= _LISTING_DEPTH else -1
    while True:
        lag = 0
        if tried == 0 and hash_move != NO_POINT:
            point = hash_move
        else:
            if count < 0:
                count = list_moves(s, ply)
            if index == count and best <= -PROVEN and not complete:
                count, complete, last_resort = list_remaining(s, ply, count), True, tried > 0
            if index == count:
                break
            listing = pick(s, ply, index, count)
            point = listing & POINT_MASK
            if index == 0:
                top = listing >> POINT_BITS
            lag = max(0, top - (listing >> POINT_BITS))
            index += 1
            if point == hash_move or (partial and s.barred[point]) or is_foul(s, ply, point):
                continue
        threats = threats_at(s, ply, point, colour)
        if best > -PROVEN:
            if last_resort or (tried >= quota and threat != WINNING_FOUR):
                break
            if not on_pv and lag > lag_margin(depth):
                break
        tried += 1

        lead = lead_of(s, ply, point, count) if tried == 1 else 0
        child_depth = depth - cost(threat, threats, lead)
        if child_depth > 0:
            expect(table, key_after(s, ply, point))
        play(s, ply, point)
        score = alpha + 1
        if tried > 1:
            less = reduction(depth, tried, lag, alpha - static, on_pv, threat, threats)
            score = -search(s, table, ply + 1, child_depth - less, -alpha - 1, -alpha)
            if score > alpha and less and score < PROVEN:
                score = -search(s, table, ply + 1, child_depth, -alpha - 1, -alpha)
        if tried == 1 or (on_pv and alpha < score < beta):
            score = -search(s, table, ply + 1, child_depth, -beta, -alpha)
        take_back(s, ply, point)
        if s.halted:
            return 0

        best = max(best, score)
        if ply == 0 and last_resort:  # such a move can undo the proof of a loss, but is no move to play
            continue
        if score > alpha:
            alpha, best_move, bound = score, point, EXACT
            if on_pv:
                record_line(s, ply, point)
            if score >= beta:
                bound = LOWER
                _reward(s, ply, point, depth, index)
                break
            if ply and score >= PROVEN:
                bound = LOWER  # any win will do; deeper iterations shorten it
                break
    if best == -INFINITE:  # Black has only fouls left, and passes
        return 0
    if not partial:
        store(table, s.keys[ply], s.age, ply, depth, bound, best, best_move)
    return best
