"""Principal variation search.

Pruning returns estimates only, and skips moves only once one has been found that does not lose by
force. A score beyond `PROVEN` is therefore always a proof.
"""

import math

import numpy as np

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
    learn,
    list_moves,
    list_remaining,
    pick,
    unlisted_loss,
)
from gobang_master.gomoku.patterns import MAKES_FIVE, MAKES_FOUR, MAKES_OPEN_THREE, USEFUL_FOUR, WINNING_FOUR
from gobang_master.gomoku.renju import is_foul
from gobang_master.gomoku.state import MAX_POINTS, NO_POINT, State
from gobang_master.gomoku.vcf import win_by_fours

PLY = 8  # depths count in eighths of a ply
_DEFENCE_COST = 5  # the depth that an answer to an open three uses up
_THREE_COST = PLY + 1
_FUTILITY_MARGIN, _FUTILITY_PER_PLY = 35, 70
_RAZOR_MARGIN, _RAZOR_PER_PLY = 230, 200
_LAG_MARGIN, _LAG_PER_PLY = 300, 32  # a move whose priority is further behind the first is skipped
_LAG_PER_REDUCED_PLY = 170
_PV_RELIEF, _THREAT_RELIEF = 5, 4  # taken off a reduction
_UNGUIDED_DEPTH = 4 * PLY  # from here on, a node without a hash move is searched half a ply less
_IDLE_FOUR_DEPTH = 4 * PLY
_LARGEST_REWARD = 1000
_MOST_PUNISHED = 12
_LOGS = np.array([round(16 * math.log(max(n, 1))) for n in range(MAX_POINTS + 1)])


@compiled
def _move_quota(depth: int, improving: bool) -> int:
    """How many quiet moves are worth trying."""
    return 2 + depth * (depth + 3 * PLY) // ((3 if improving else 5) * PLY * PLY)


@compiled
def _cost(threat: int, threats: int) -> int:
    """The depth used up by a move that makes `threats`, when the waiter has `threat`."""
    if threats & MAKES_FOUR:
        return PLY
    if threat == WINNING_FOUR:
        return _DEFENCE_COST
    return _THREE_COST if threats & MAKES_OPEN_THREE else PLY


@compiled
def _reduction(depth: int, tried: int, lag: int, on_pv: bool, threats: int) -> int:
    """How much less deeply to try a late move, whose priority is `lag` behind the first one's."""
    reduction = _LOGS[depth // PLY + 1] * _LOGS[tried] // 64 + lag * PLY // _LAG_PER_REDUCED_PLY
    if on_pv:
        reduction -= _PV_RELIEF
    if threats & (USEFUL_FOUR | MAKES_OPEN_THREE):
        reduction -= _THREAT_RELIEF
    return max(0, min(reduction, depth - PLY - 1))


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
            s.estimates[ply] = -s.estimates[ply - 1]
            play(s, ply, block)
            score = -search(s, table, ply + 1, depth, -beta, -alpha)
            take_back(s, ply, block)
            record_line(s, ply, block)
            return score
        if alpha >= MATE - ply - 3:  # no shorter win is left to find
            return alpha
    static = s.estimates[ply] = estimate(s, ply)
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
            if not threat and static - _FUTILITY_MARGIN - _FUTILITY_PER_PLY * depth // PLY >= beta:
                return static
            if static + _RAZOR_MARGIN + _RAZOR_PER_PLY * depth // PLY <= alpha:
                return win_by_fours(s, ply, s.sight, NO_POINT) or static
    if ply and not entry:
        score = win_by_fours(s, ply, s.sight, NO_POINT)
        if score:
            store(table, s.keys[ply], s.age, ply, depth, LOWER, score, s.best_lines[ply, 0])
            return score
    if ply and hash_move == NO_POINT and depth >= _UNGUIDED_DEPTH:
        depth -= PLY // 2

    improving = ply < 2 or static > s.estimates[ply - 2]
    quota = _move_quota(depth + (2 * PLY if on_pv else 0), improving) if ply else s.breadth
    loss = unlisted_loss(s, ply)
    best, best_move, bound = ply + loss - MATE if loss else -INFINITE, NO_POINT, UPPER
    complete, last_resort = loss > 0, False
    index, count, tried, top = 0, -1, 0, 0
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
            if not on_pv and lag > _LAG_MARGIN + _LAG_PER_PLY * depth // PLY:
                break
            idle_four = threats & (MAKES_FOUR | USEFUL_FOUR) == MAKES_FOUR
            if idle_four and ply and depth < _IDLE_FOUR_DEPTH and not threat:
                continue  # a four that builds nothing only spends a threat
        tried += 1

        child_depth = depth - _cost(threat, threats)
        if child_depth > 0:
            expect(table, key_after(s, ply, point))
        play(s, ply, point)
        score = alpha + 1
        if tried > 1:
            reduction = _reduction(depth, tried, lag, on_pv, threats)
            score = -search(s, table, ply + 1, child_depth - reduction, -alpha - 1, -alpha)
            if score > alpha and reduction and score < PROVEN:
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
