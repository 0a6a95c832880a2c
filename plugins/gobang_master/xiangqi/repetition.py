"""The endings that depend on history, judged as the referee in `gobang_qt.xiangqi` judges them."""

from gobang_master.common.jit import compiled
from gobang_master.common.scores import INFINITE, MATE
from gobang_master.xiangqi.board import in_check, make, shift, unmake, unshift
from gobang_master.xiangqi.evaluation import attackers
from gobang_master.xiangqi.geometry import ARMY, CHARIOT, GENERAL, HOME, KINDS, SOLDIER, ZONES
from gobang_master.xiangqi.moves import list_legal, list_moves
from gobang_master.xiangqi.state import DRAWN_PLIES, LAYERS, State

PLAY_ON = INFINITE
FORFEIT = 20_000  # a win by the opponent's perpetual check or chase, which is not reported as a mate
DECISIVE = FORFEIT - 1_000
_INNOCENT, _CHASE, _CHECK = range(3)
_HUNTS, _REPLIES = LAYERS - 1, LAYERS  # rows of `moves` that no ply uses


@compiled
def _may_take(s: State, side: int, point: int, origin: int) -> bool:
    """Whether `side` can legally take on `point`: from `origin`, or from anywhere if that is 0."""
    mover, s.side = s.side, side
    count = list_moves(s, _REPLIES, False)
    s.side = mover
    for i in range(count):
        start = s.moves[_REPLIES, i] >> 8
        if s.moves[_REPLIES, i] & 255 == point and (origin == 0 or origin == start):
            victim = shift(s, start, point)
            legal = not in_check(s, side)
            unshift(s, start, point, victim)
            if legal:
                return True
    return False


@compiled
def _list_hunts(s: State, side: int, row: int, preys: int) -> None:
    """Fill a row of `hunts`: for each piece of `side`, a bit for each of `preys` that it could win."""
    for piece in range(len(ARMY)):
        s.hunts[row, piece] = 0
    mover, s.side = s.side, side
    count = list_moves(s, _HUNTS, False)
    s.side = mover
    for i in range(count):
        origin, target = s.moves[_HUNTS, i] >> 8, s.moves[_HUNTS, i] & 255
        hunter, prey = s.board[origin], s.board[target]
        kind, prey_kind = KINDS[hunter], KINDS[prey]
        if kind in (GENERAL, SOLDIER) or prey_kind == GENERAL or not preys >> (prey & 15) & 1:
            continue
        if prey_kind == SOLDIER and ZONES[1 - side, target] & HOME:
            continue
        if kind == prey_kind and _may_take(s, 1 - side, origin, target):
            continue  # it offers an exchange
        shift(s, origin, target)
        dearer = prey_kind == CHARIOT and kind != CHARIOT
        if not in_check(s, side) and (dearer or not _may_take(s, 1 - side, target, 0)):
            s.hunts[row, hunter & 15] |= 1 << (prey & 15)
        unshift(s, origin, target, prey)


@compiled
def _offence(s: State, side: int, plies: int) -> int:
    """What `side` did on every one of its moves in the last `plies`."""
    top, checks = s.height, 0
    for height in range(top - (side == s.side), top - plies, -2):
        checks += s.checked[height]
    if checks:
        return _CHECK if 2 * checks == plies else _INNOCENT
    hunted = (1 << len(ARMY)) - 1
    while hunted and s.height > top - plies:
        if s.side == side:
            unmake(s)
            continue
        _list_hunts(s, side, 0, hunted)
        unmake(s)
        _list_hunts(s, side, 1, hunted)
        hunted = 0
        for piece in range(len(ARMY)):
            hunted |= s.hunts[0, piece] & ~s.hunts[1, piece]
    while s.height < top:
        make(s, s.played[s.height + 1])
    return _CHASE if hunted else _INNOCENT


@compiled
def ruling(s: State, ply: int) -> int:
    """The score if the rules end the game here, else `PLAY_ON`.

    A first repetition is enough if it lies within the search, or if the engine is the offender.
    """
    height, repeats = s.height, 0
    for plies in range(4, s.reversible[height] + 1, 2):
        if s.keys[height - plies] == s.keys[height]:
            repeats += 1
            blame = _offence(s, 1 - s.side, plies) - _offence(s, s.side, plies)
            guilty = blame != 0 and (blame < 0) == (s.side == s.root_side)
            if plies < ply or repeats == 2 or guilty:
                return (FORFEIT - ply) * ((blame > 0) - (blame < 0))
    if s.quiet[height] >= DRAWN_PLIES or attackers(s, 0) + attackers(s, 1) == 0:
        return 0 if list_legal(s, _REPLIES) else ply - MATE
    return PLAY_ON
