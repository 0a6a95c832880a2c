"""Victory by continuous fours: the search at the leaves."""

from gobang_master.common.jit import compiled
from gobang_master.common.scores import PROVEN
from gobang_master.gomoku.board import find, mover, play, record_line, step, take_back
from gobang_master.gomoku.evaluation import UNSETTLED, settled
from gobang_master.gomoku.patterns import MAKES_FIVE, MAKES_FOUR, USEFUL_FOUR, WHITE
from gobang_master.gomoku.renju import is_foul
from gobang_master.gomoku.state import NO_POINT, THREAT_ROW, State


@compiled
def win_by_fours(s: State, ply: int, plies: int, last: int) -> int:
    """The score of a win by fours alone within about `plies`, or 0. The position is unsettled.

    Each four must be in line with the `last` one, unless that is `NO_POINT` or the four is a forced block.
    """
    colour = mover(s, ply)
    if plies <= 0 or s.halted or s.nodes >= s.node_limit:
        return 0
    if s.all_threats[ply, colour ^ 1] & MAKES_FIVE:
        owner, wanted, last = colour ^ 1, MAKES_FIVE, NO_POINT
    else:
        # In renju any four of White's may win, by a block that is forbidden.
        owner, wanted = colour, MAKES_FOUR if s.renju and colour == WHITE else USEFUL_FOUR
    if not s.all_threats[ply, owner] & wanted:
        return 0
    following = find(s, ply, owner, wanted, 0)
    while following != NO_POINT:
        point, following = following, find(s, ply, owner, wanted, following + 1)
        if last != NO_POINT and s.bearing[step(s, last, point)] < 0:
            continue
        if not s.threats[(2 * ply + colour) * THREAT_ROW + point] & MAKES_FOUR or is_foul(s, ply, point):
            continue
        play(s, ply, point)
        score = -settled(s, ply + 1)
        if score == -UNSETTLED:
            block = find(s, ply + 1, colour, MAKES_FIVE, 0)
            play(s, ply + 1, block)
            score = settled(s, ply + 2)
            if score == UNSETTLED:
                score = win_by_fours(s, ply + 2, plies - 2, point)
            take_back(s, ply + 1, block)
            if score >= PROVEN:
                record_line(s, ply + 1, block)
        take_back(s, ply, point)
        if score >= PROVEN:
            record_line(s, ply, point)
            return score
    return 0
