"""Coach mode: objects to a move that loses by force, or that throws a forced win away."""

import threading
from dataclasses import dataclass, replace

from gobang_qt.api import Line
from gobang_qt.core.insight import own_moves
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.study.analyst import Analyst
from gobang_qt.study.grades import Grade
from gobang_qt.study.weighing import Judge, Weighed, loses, wins

_GLANCE_SECONDS = 0.2  # after the move, and again before it
_SECOND_LOOK_SECONDS = 1.5
_DEFENCE_PLIES = 5
_PLAIN_SIGHT_PLIES = 4  # an open three, or a mate in two


@dataclass(frozen=True)
class Objection:
    title: Text
    words: Text
    moves: list[str]  # from the position after the move: how it loses, or the defence that now holds
    missed: Line | None  # the win that was there before the move


def objection(
    analyst: Analyst, position: Position, move: str, cancel: threading.Event | None = None
) -> Objection | None:
    """In a position that was lost anyway, only a move that ignores a plain threat is stopped."""
    judge, after = Judge(analyst, cancel), position.play(move)
    played = judge.follow(after, _GLANCE_SECONDS)
    if wins(played):
        return None
    best = judge.read(position, _GLANCE_SECONDS)[-1]
    if not _objectionable(Weighed(position, best, played)):
        return None
    weighed = judge.weigh(position, after, _SECOND_LOOK_SECONDS)
    return _worded(judge, weighed, after) if _objectionable(weighed) else None


def _objectionable(weighed: Weighed) -> bool:
    avoidable = weighed.grade is not Grade.BEST and not loses(weighed.best)
    # In a lost position too, a threat in plain sight must be met: the opponent may not find the long win.
    end, longest = weighed.played.mate or 0, weighed.best.mate or 0
    hasty = -_PLAIN_SIGHT_PLIES <= end < 0 and longest < end - 2
    return weighed.grade is Grade.MISSED_WIN or (loses(weighed.played) and avoidable) or hasty


def _worded(judge: Judge, weighed: Weighed, after: Position) -> Objection:
    position, best, played = weighed.position, weighed.best, weighed.played
    missed = replace(best, moves=judge.to_the_end(position, best.moves)) if wins(best) else None
    if played.mate is not None:
        if moves := judge.to_the_end(after, played.moves[1:]):
            words = GAMES[position.game].insight().win(after, moves, -played.mate - 1)
        else:
            words = Text("It loses at once, by the rules.")
        return Objection(Text("That move loses"), words, moves, missed)
    assert best.mate is not None
    if best.mate == 1:
        words = Text("You could have won at once.")
    else:
        words = Text("You had a forced win in {count} moves.", count=own_moves(best.mate))
    return Objection(
        Text("That move lets a win slip"), words, list(played.moves[1:][:_DEFENCE_PLIES]), missed
    )
