"""What a position is worth without search: an estimate, or a result that the threats already prove."""

from gobang_master.common.jit import compiled
from gobang_master.common.scores import MATE
from gobang_master.gomoku.board import find, has_fouls, mover
from gobang_master.gomoku.network import value
from gobang_master.gomoku.patterns import DOUBLE_THREE, FOUR_THREE, MAKES_FIVE, MAKES_FOUR, WINNING_FOUR
from gobang_master.gomoku.renju import is_foul
from gobang_master.gomoku.state import MAX_PLY, NO_POINT, State

UNSETTLED = MATE + 2
_LARGEST_ESTIMATE = 6000
_SCRAMBLE = 0x2545F4914F6CDD1D


@compiled
def estimate(s: State, ply: int) -> int:
    score = value(s, ply)
    # The error depends on the position, so that a level misjudges it the same way each time it meets it.
    score += ((s.keys[ply] ^ s.salt) * _SCRAMBLE >> 48) * s.noise >> 15
    return max(-_LARGEST_ESTIMATE, min(score, _LARGEST_ESTIMATE))


@compiled
def settled(s: State, ply: int) -> int:
    """The score if the search ends here, else `UNSETTLED`: then any four against the mover can be blocked."""
    colour = mover(s, ply)
    own, other = s.all_threats[ply, colour], s.all_threats[ply, colour ^ 1]
    if own & MAKES_FIVE:
        return MATE - ply - 1
    if other & MAKES_FIVE:
        block = find(s, ply, colour ^ 1, MAKES_FIVE, 0)
        if find(s, ply, colour ^ 1, MAKES_FIVE, block + 1) != NO_POINT or is_foul(s, ply, block):
            return ply + 2 - MATE
    elif own & WINNING_FOUR:
        return MATE - ply - 3
    elif own & (FOUR_THREE | DOUBLE_THREE) and not other & MAKES_FOUR and not has_fouls(s, colour):
        return MATE - ply - 5
    if ply >= s.root_vacancies:
        return 0
    return estimate(s, ply) if ply >= MAX_PLY else UNSETTLED
