"""An exact search for short mates, which finds the sacrifices and quiet moves that pruning hides."""

from gobang_master.common.jit import compiled
from gobang_master.common.scores import PROVEN
from gobang_master.xiangqi.board import make, may_check, unmake
from gobang_master.xiangqi.evaluation import strength
from gobang_master.xiangqi.moves import list_moves
from gobang_master.xiangqi.ordering import MOVE_MASK, pick, rank_moves
from gobang_master.xiangqi.repetition import PLAY_ON
from gobang_master.xiangqi.search import enter, extend_line
from gobang_master.xiangqi.state import State


@compiled
def mates(s: State, ply: int, plies: int, quiets: int) -> bool:
    """Whether the root's side wins by ply `plies`, with at most `quiets` moves that are not checks."""
    attacking = ply % 2 == 0
    if ply:
        verdict = enter(s, ply)
        if verdict != PLAY_ON:
            return not attacking and verdict <= -PROVEN
    count = list_moves(s, ply, True)
    if ply < plies:
        rank_moves(s, ply, 0, count, s.killers[ply, 1])
    # A last move that is no check can only stalemate, which is worth trying against a bare defence.
    forcing = attacking and (quiets == 0 or (ply == plies - 1 and strength(s, 1 - s.side) > 0))
    for i in range(count):
        move = (pick(s, ply, i, count) if ply < plies else s.moves[ply, i]) & MOVE_MASK
        if (forcing and not may_check(s, move, 1 - s.side)) or not make(s, move):
            continue
        quiet = attacking and not s.checked[s.height]
        won = ply < plies and not (forcing and quiet) and mates(s, ply + 1, plies, quiets - quiet)
        unmake(s)
        if s.halted:
            return False
        if won and (attacking or s.line_lengths[ply + 1] >= s.line_lengths[ply]):
            extend_line(s, ply, move)
        if won == attacking:
            s.killers[ply, 1] = move
            return won
    return not attacking
