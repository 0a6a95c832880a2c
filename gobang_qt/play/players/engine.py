"""An AI in a seat, with a worker process of its own."""

import itertools
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Reported, Thinking, Waiting
from gobang_qt.ai.worker import Worker
from gobang_qt.api import Line
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.play.actions import AcceptDraw, Action, Choose, DeclineDraw, Move, Report, Resign
from gobang_qt.play.players.agent import Agent, Reply
from gobang_qt.play.state import Activity, Step, Turn

_OPENING_SHARE = 0.5  # of a move's time on a clock, since a turn of an opening can have several steps
_PLIES_BEFORE_A_DRAW = 30
_PONDERING_SECONDS = 120  # so that a forgotten window goes quiet


class EngineOptions(NamedTuple):
    seconds: float  # the longest thought, in a game without clocks
    threads: int = 1
    resigns: bool = False  # a proven loss
    ponders: bool = False  # Master at full strength thinks while a person does
    books: Mapping[str, str | int] = {}  # by game: a library's path, or a collection's id


class _Request(NamedTuple):
    tag: int
    step: Step
    options: EngineOptions
    reply: Reply


class Missing(Agent):
    """Stands for an AI that cannot be had."""

    def __init__(self, reason: Text) -> None:
        self._reason = reason

    def ask(self, turn: Turn, reply: Reply) -> Activity:
        reply(Report(Activity.FAILED, self._reason))
        return Activity.WAITING


class Engine(Agent):
    """`status` is called from a background thread when the AI has become ready, or has failed."""

    def __init__(
        self,
        info: AIInfo,
        options: Callable[[], EngineOptions],
        status: Callable[["Engine", Prepared | Failed], None],
    ) -> None:
        self.info, self._options, self._status = info, options, status
        self._tags = itertools.count()
        self._request: _Request | None = None
        self._opinion: tuple[Position, Line] | None = None  # its latest line, and the position of that
        self._level: int | None = None  # of its last move
        self._worker = Worker(info, self._hear)

    def ask(self, turn: Turn, reply: Reply) -> Activity:
        if refusal := self.info.refusal(turn.step.position):
            reply(Report(Activity.FAILED, refusal))
        else:
            self._search(turn, reply)
        return Activity.WAITING

    def watch(self, turn: Turn) -> None:
        """Ponder on the reply that it expects. Master keeps its hash table for the next move."""
        position, options = turn.step.position, self._options()
        before, line = self._opinion or (None, None)
        full_strength = self.info.id == GAMES[position.game].master and self._level in (
            None,
            len(self.info.levels),
        )
        if options.ponders and full_strength and not turn.ai and line and before is position.previous:
            with suppress(GobangError):
                if line.moves[0] == position.last_move and line.moves[1:]:
                    position = position.play(line.moves[1])
            if position.outcome is None:
                self._worker.think(
                    next(self._tags), position, seconds=_PONDERING_SECONDS, threads=options.threads
                )

    def stop_watching(self) -> None:
        self._worker.cancel()

    def consider_draw(self, step: Step, reply: Reply) -> None:
        position, line = self._opinion or (None, None)
        if position and line and position.start is step.position.start and (line.mate or line.score) > 0:
            reply(DeclineDraw(ahead=True))
        elif step.number < _PLIES_BEFORE_A_DRAW:
            reply(DeclineDraw(not_before=_PLIES_BEFORE_A_DRAW))
        else:
            reply(AcceptDraw())

    def cancel(self) -> None:
        self._worker.cancel()

    def close(self, *, wait: bool = True) -> None:
        self._worker.close(wait=wait)

    def _search(self, turn: Turn, reply: Reply) -> None:
        position, options, tag = turn.step.position, self._options(), next(self._tags)
        self._request = _Request(tag, turn.step, options, reply)
        self._level = level = turn.level if 1 <= turn.level <= len(self.info.levels) else None
        seconds, longest = (
            (options.seconds, None) if math.isinf(turn.seconds) else (turn.seconds, turn.longest)
        )
        opening = turn.step.stage if turn.step.stage.asks else None
        if opening and longest:
            seconds, longest = seconds * _OPENING_SHARE, None
        self._worker.think(
            tag,
            position,
            seconds=seconds,
            longest=longest,
            level=level,
            threads=options.threads,
            opening=opening,
            book=options.books.get(position.game),
        )

    def _hear(self, event: Event) -> None:
        if isinstance(event, Prepared | Failed):
            self._status(self, event)
        request = self._request
        if isinstance(event, Prepared) or request is None or event.tag != request.tag:
            return
        match event:
            case Waiting():
                request.reply(Report(Activity.PREPARING))
            case Thinking():
                request.reply(Report(Activity.THINKING))
            case Reported():
                self._opinion = request.step.position, event.line
            case Chosen():
                request.reply(self._decide(request, event.move))
            case Failed():
                request.reply(Report(Activity.FAILED, event.reason))

    def _decide(self, request: _Request, move: str) -> Action:
        """What the AI does, now that its search has ended in `move`."""
        line = self._opinion[1] if self._opinion and self._opinion[0] is request.step.position else None
        if request.step.stage.wants_choice:
            return Choose(move)
        lost = line is not None and (line.mate or 0) < 0
        return Resign() if lost and request.options.resigns else Move(move)
