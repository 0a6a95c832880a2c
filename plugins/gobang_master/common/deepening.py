"""Iterative deepening with aspiration windows, for any game."""

from typing import Protocol

from gobang_master.common.clock import halting
from gobang_master.common.scores import INFINITE, PROVEN, mate_plies
from gobang_qt.api import Line, Search

MAX_DEPTH = 99
_FIRST_NARROW_DEPTH = 5
_WINDOW = 30
_DEPTHS_AFTER_PROOF = 4  # spent looking for a shorter win, or a longer defence


class Searcher(Protocol):
    """A compiled search, set up on its root position."""

    @property
    def nodes(self) -> int: ...

    @property
    def halted(self) -> bool:
        """Whether `halt` was called or the nodes ran out. The last score then means nothing."""

    def halt(self) -> None:
        """Called from another thread."""

    def search(self, depth: int, alpha: int, beta: int) -> int: ...

    def best_line(self) -> list[str]:
        """The line that last raised alpha at the root; before there is one, a legal move."""


def deepen(searcher: Searcher, search: Search, max_depth: int | None, *, shortest: bool = False) -> str:
    """The best move found within the limits. Each finished depth is reported.

    With `shortest`, a proof is followed by a long search for a quicker one, which reductions may have hidden.
    """
    score = proofs = 0
    reported: Line | None = None
    with halting(search, searcher.halt):
        for depth in range(1, max(1, min(MAX_DEPTH if max_depth is None else max_depth, MAX_DEPTH)) + 1):
            found = _search_near(searcher, depth, score)
            if found is None:
                break
            score, mate = found, mate_plies(found)
            if reported and (reported.mate or 0) > 0 and score < reported.score:
                if shortest and depth < _ample_depth(reported.mate or 0):
                    continue
                return reported.moves[0]  # pruning hid a win that is already proven
            reported = Line(
                moves=searcher.best_line(), depth=depth, score=score, mate=mate, nodes=searcher.nodes
            )
            search.report(reported)
            proofs = 0 if mate is None else proofs + 1
            if mate is None or (shortest and depth < _ample_depth(mate)):
                continue
            if abs(mate) <= depth + 2 or proofs > _DEPTHS_AFTER_PROOF:
                break
    return reported.moves[0] if reported and (reported.mate or 0) > 0 else searcher.best_line()[0]


def _ample_depth(mate: int) -> int:
    return 3 * abs(mate)


def _search_near(searcher: Searcher, depth: int, guess: int) -> int | None:
    """The score at `depth`, widening a window round `guess` until it fits. None if halted."""
    margin = _WINDOW if depth >= _FIRST_NARROW_DEPTH and abs(guess) < PROVEN else 2 * INFINITE
    alpha, beta = guess - margin, guess + margin
    while True:
        score = searcher.search(depth, max(alpha, -INFINITE), min(beta, INFINITE))
        if searcher.halted:
            return None
        if alpha < score < beta:
            return score
        margin *= 2
        if score <= alpha:
            alpha = score - margin if score > -PROVEN else -INFINITE
        elif score >= PROVEN:
            return score  # at least this good, which is proof enough
        else:
            beta = score + margin
