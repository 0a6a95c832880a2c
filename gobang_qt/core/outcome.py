"""Who plays, and how a game ends."""

from dataclasses import dataclass
from enum import StrEnum

from gobang_qt.core.text import Text


class Side(StrEnum):
    """The colour of a player's stones or pieces. Each game uses two of them."""

    BLACK = "black"
    WHITE = "white"
    RED = "red"


SIDE_NAMES = {Side.BLACK: Text("Black"), Side.WHITE: Text("White"), Side.RED: Text("Red")}


class Ending(StrEnum):
    FIVE = "five"
    FOUL = "foul"
    FULL_BOARD = "full-board"
    TWO_PASSES = "two-passes"
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    PERPETUAL_CHECK = "perpetual-check"
    PERPETUAL_CHASE = "perpetual-chase"
    REPETITION = "repetition"
    NO_CAPTURE = "no-capture"
    NO_ATTACKERS = "no-attackers"
    RESIGNATION = "resignation"
    TIME = "time"
    AGREEMENT = "agreement"
    UNSTATED = "unstated"  # a file gave the result without its reason


_DRAWS = (
    Ending.FULL_BOARD,
    Ending.TWO_PASSES,
    Ending.REPETITION,
    Ending.NO_CAPTURE,
    Ending.NO_ATTACKERS,
    Ending.AGREEMENT,
)


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    ending: Ending


def recorded_outcome(winner: Side | None, ending: str) -> Outcome:
    """A file's `ending` counts only while it fits: another program may have changed the winner."""
    fitting = (known for known in Ending if known == ending and (known in _DRAWS) == (winner is None))
    return Outcome(winner, next(fitting, Ending.UNSTATED))


def result_text(outcome: Outcome | None, sides: tuple[Side, Side]) -> str:
    """`1-0` if the first of `sides` won, `0-1`, `1/2-1/2`, or `*` while the game goes on."""
    if outcome is None:
        return "*"
    if outcome.winner is None:
        return "1/2-1/2"
    return "1-0" if outcome.winner is sides[0] else "0-1"
