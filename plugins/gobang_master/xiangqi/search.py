"""Principal variation search, and the captures that follow it.

A mate score is a proof: pruning returns only estimates, and no move is skipped until one that
avoids the mate has been found.
"""

import numpy as np

from gobang_master.common.jit import Ints, compiled
from gobang_master.common.machine import prefetch
from gobang_master.common.scores import INFINITE, MATE, PROVEN
from gobang_master.common.table import (
    EXACT,
    LOWER,
    NO_MOVE,
    UPPER,
    entry_bound,
    entry_depth,
    entry_move,
    entry_score,
    expect,
    probe,
    store,
)
from gobang_master.xiangqi.board import PASS, key_after, make, may_check, unmake
from gobang_master.xiangqi.evaluation import evaluate, strength
from gobang_master.xiangqi.geometry import EMPTY, KINDS, WORTH
from gobang_master.xiangqi.moves import list_moves
from gobang_master.xiangqi.ordering import (
    CAPTURE,
    KILLER,
    MOVE_BITS,
    MOVE_MASK,
    lead_with,
    loses_more,
    pick,
    rank_moves,
    reward,
)
from gobang_master.xiangqi.repetition import DECISIVE, FORFEIT, PLAY_ON, ruling
from gobang_master.xiangqi.state import DRAWN_PLIES, KNOWN, MAX_PLY, State

_LOGARITHMS = np.log(np.arange(64).clip(1))
_REDUCTIONS = (0.6 + np.outer(_LOGARITHMS, _LOGARITHMS) / 2.1).astype(np.int8)  # by depth and moves tried
_SHALLOW = 7  # the greatest depth at which a margin may stand in for a search
_MARGIN = 75  # a ply
_CAPTURE_MARGIN = 160
_HISTORY_PER_PLY = 5000


@compiled
def _settles(s: State, entry: int, ply: int, alpha: int, beta: int) -> bool:
    """Whether a stored score answers this window. A win that the 60-move rule may spoil does not."""
    score = entry_score(entry, ply)
    if abs(score) >= DECISIVE and (
        abs(score) < PROVEN or s.quiet[s.height] + MATE - abs(score) - ply > DRAWN_PLIES
    ):
        return False
    return (score >= beta and entry_bound(entry) & LOWER != 0) or (
        score <= alpha and entry_bound(entry) & UPPER != 0
    )


@compiled
def _expect(s: State, table: Ints, move: int) -> None:
    """Fetch what is known of the position after `move`, while the move is being made."""
    key = key_after(s, move)
    expect(table, key)
    prefetch(s.known, key & KNOWN - 1, 0)


@compiled
def enter(s: State, ply: int) -> int:
    """Count a node, and give the rules' score for it, or `PLAY_ON`."""
    s.nodes += 1
    s.line_lengths[ply] = 0
    if s.nodes >= s.node_limit:
        s.halted = 1
    return ruling(s, ply)


@compiled
def quiesce(s: State, table: Ints, ply: int, sight: int, alpha: int, beta: int) -> int:
    verdict = enter(s, ply)
    if verdict != PLAY_ON:
        return verdict
    key, checked = s.keys[s.height], s.checked[s.height] != 0
    if ply >= MAX_PLY or (sight <= 0 and not checked):
        return evaluate(s)
    best = estimate = ply - MATE if checked else evaluate(s)
    if best >= beta:
        return best
    # Only now, when the bucket has had time to arrive from memory.
    entry = probe(table, key)
    if beta - alpha == 1 and _settles(s, entry, ply, alpha, beta):
        return entry_score(entry, ply)
    count, best_move = list_moves(s, ply, checked), NO_MOVE
    rank_moves(s, ply, 0, count, entry_move(entry))
    for i in range(count):
        listing = pick(s, ply, i, count)
        move = listing & MOVE_MASK
        if best > -DECISIVE:
            if listing >> MOVE_BITS < CAPTURE:
                break
            hope = estimate + WORTH[KINDS[s.board[move & 255]]] + _CAPTURE_MARGIN
            if not checked and hope <= alpha:
                best = max(best, hope)
                continue
        _expect(s, table, move)
        if not make(s, move):
            continue
        score = -quiesce(s, table, ply + 1, sight - 1, -beta, -max(alpha, best))
        unmake(s)
        if s.halted:
            return 0
        if score > best:
            best, best_move = score, move
            if score >= beta:
                break
    if entry_depth(entry) == 0:
        bound = LOWER if best >= beta else UPPER if best <= alpha else EXACT
        store(table, key, s.age, ply, 0, bound, best, best_move)
    return best


@compiled
def extend_line(s: State, ply: int, move: int) -> None:
    s.best_lines[ply, 0] = move
    for i in range(s.line_lengths[ply + 1]):
        s.best_lines[ply, i + 1] = s.best_lines[ply + 1, i]
    s.line_lengths[ply] = s.line_lengths[ply + 1] + 1


@compiled
def _is_barred(s: State, move: int) -> bool:
    barred = False
    for i in range(s.barred_count):
        barred |= s.barred[i] == move
    return barred


@compiled
def _quota(depth: int, improving: bool) -> int:
    return (4 + depth * depth) * (2 if improving else 1)


@compiled
def _futile(
    s: State, move: int, priority: int, depth: int, tried: int, shortfall: int, improving: bool
) -> bool:
    """Whether a move that gives no check is not worth searching, `shortfall` below alpha."""
    if s.board[move & 255]:
        return priority < 0 and loses_more(s, move, 110 * depth)
    if tried >= _quota(depth, improving):
        return True
    left = max(0, depth - 1 - _REDUCTIONS[depth, min(tried, 63)])
    return shortfall > 90 + _MARGIN * left or loses_more(s, move, 30 + 35 * left * left)


@compiled
def search(s: State, table: Ints, ply: int, depth: int, alpha: int, beta: int) -> int:
    if depth <= 0 or ply >= MAX_PLY:
        return quiesce(s, table, ply, s.sight, alpha, beta)
    wide, key, checked = beta - alpha > 1, s.keys[s.height], s.checked[s.height] != 0
    entry = probe(table, key)
    hint = entry_move(entry)
    if ply:
        verdict = enter(s, ply)
        if verdict != PLAY_ON:
            return verdict
        if alpha >= MATE - ply - 1 or beta <= ply - MATE:  # a shorter mate is known
            return alpha if alpha > 0 else beta
        if not wide and entry_depth(entry) >= depth and _settles(s, entry, ply, alpha, beta):
            return entry_score(entry, ply)
    else:
        hint = s.best_lines[0, 0]

    estimate = s.estimates[ply] = -INFINITE if checked else evaluate(s)
    improving = not checked and (ply < 2 or estimate > s.estimates[ply - 2])
    s.killers[ply + 2, 0] = s.killers[ply + 2, 1] = 0
    if not wide and not checked and abs(beta) < DECISIVE:
        guess = estimate
        if abs(entry_score(entry, ply)) < DECISIVE and _settles(s, entry, ply, estimate - 1, estimate):
            guess = entry_score(entry, ply)
        if depth <= _SHALLOW and guess - _MARGIN * (depth - improving) - _MARGIN // 3 >= beta:
            return guess
        if depth > 1 and guess >= beta and strength(s, s.side) and s.played[s.height] != PASS:
            make(s, PASS)
            left = depth - 4 - depth // 4 - min((guess - beta) // (2 * _MARGIN), 2)
            score = -search(s, table, ply + 1, left, -beta, 1 - beta)
            unmake(s)
            if score >= beta:
                return score if score < DECISIVE else beta
    if depth >= 4 and hint == NO_MOVE:
        depth -= 1

    count = list_moves(s, ply, True)
    hinted = lead_with(s, ply, count, hint)
    best, best_move, tried, offending = ply - MATE, NO_MOVE, 0, False
    for i in range(count):
        if i == hinted:
            rank_moves(s, ply, i, count, hint)
        # Past the quota only checks are searched, so their order is not worth finding.
        late = ply > 0 and best > -DECISIVE and tried > _quota(depth, improving)
        listing = s.moves[ply, i] if late or i < hinted else pick(s, ply, i, count)
        move, priority = listing & MOVE_MASK, listing >> MOVE_BITS
        quiet = s.board[move & 255] == EMPTY
        prunable = ply > 0 and not checked and depth <= _SHALLOW and best > -DECISIVE
        futile = prunable and _futile(s, move, priority, depth, tried, alpha - estimate, improving)
        s.moves[ply, i] = 0
        if futile and not may_check(s, move, 1 - s.side):
            tried += 1
            continue
        _expect(s, table, move)
        if (ply == 0 and _is_barred(s, move)) or not make(s, move):
            continue
        if ply == 0 and DECISIVE <= ruling(s, 1) < PROVEN:  # it would sooner be mated than offend
            unmake(s)
            offending = True
            continue
        tried += 1
        checks = s.checked[s.height] != 0
        if futile and not checks:
            unmake(s)
            continue
        s.moves[ply, i] = listing
        left = depth - 1 + (checks and not futile and ply < 2 * s.root_depth)
        reduction = 0
        if depth >= 3 and tried > 1 + wide and priority < CAPTURE and not checked:
            reduction = _REDUCTIONS[min(depth, 63), min(tried, 63)] + (not improving) - wide - checks
            if quiet:
                reduction -= (
                    1 if priority >= KILLER else (priority + _HISTORY_PER_PLY // 2) // _HISTORY_PER_PLY
                )
            reduction = max(0, min(reduction, left - 1))
        score = alpha + 1
        if reduction:
            score = -search(s, table, ply + 1, left - reduction, -alpha - 1, -alpha)
        if score > alpha and (tried > 1 or not wide):
            score = -search(s, table, ply + 1, left, -alpha - 1, -alpha)
        if wide and (tried == 1 or score > alpha):
            score = -search(s, table, ply + 1, left, -beta, -alpha)
        unmake(s)
        if s.halted:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move = score, move
            if wide:
                extend_line(s, ply, move)
            if score >= beta:
                if quiet:
                    reward(s, ply, i, depth)
                break
    if offending and tried == 0:
        return -FORFEIT
    bound = LOWER if best >= beta else UPPER if best_move == NO_MOVE else EXACT
    if ply or not s.barred_count:  # the best of some moves is not the position's score
        store(table, key, s.age, ply, depth, bound, best, best_move)
    return best
