"""One side of a match: an AI in its worker, held to a clock."""

import math
import queue
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Thinking
from gobang_qt.ai.worker import Patience, Worker
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text

_GLANCE = 0.1  # seconds between looks at whether the match goes on
_WARM_UP_SECONDS = 0.05
_WARM_UP_MARGIN = 10.0


class Fault(StrEnum):
    TIME = "timeouts"
    CRASH = "crashes"
    ILLEGAL = "illegal"


class Forfeit(Exception):
    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.fault = fault


class Abandoned(Exception):
    """The match was stopped in the middle of a game."""


@dataclass(frozen=True, kw_only=True)
class Entrant:
    name: str
    info: AIInfo
    level: int | None
    seconds: float  # for a move
    margin: float  # seconds by which a move may be late
    nodes: int | None
    threads: int


class Player:
    def __init__(self, entrant: Entrant, stop: threading.Event) -> None:
        self.entrant = entrant
        self._stop = stop
        self._worker: Worker | None = None

    def get_ready(self, position: Position) -> None:
        """Off the clock: start the AI if it is not running. Raises `GobangError` if it cannot start."""
        if self._worker is not None:
            return
        self._events: queue.SimpleQueue[tuple[float, Event]] = queue.SimpleQueue()
        events = self._events
        patience = Patience(answer=math.inf)  # the match keeps the time
        self._worker = Worker(
            self.entrant.info, lambda event: events.put((time.monotonic(), event)), patience
        )
        while not isinstance(event := self._next(math.inf)[1], Prepared):
            if isinstance(event, Failed):
                raise GobangError(Text("{origin}: {error}", origin=self.entrant.name, error=event.reason))
        # A first search sets up boards, tables and threads. If it fails, so will the game's, and be counted.
        with suppress(Forfeit):
            self._search(position, 0, min(_WARM_UP_SECONDS, self.entrant.seconds), _WARM_UP_MARGIN)

    def move(self, position: Position, seed: int) -> tuple[str, float]:
        """A legal move, and the seconds that it took. Raises `Forfeit` or `Abandoned`."""
        try:
            return self._search(position, seed, self.entrant.seconds, self.entrant.margin)
        except Forfeit:
            self.close()
            raise

    def close(self) -> None:
        if self._worker is not None:
            self._worker.close()
            self._worker = None

    def _search(self, position: Position, seed: int, seconds: float, margin: float) -> tuple[str, float]:
        assert self._worker
        entrant = self.entrant
        self._worker.think(
            0,
            position,
            seconds=seconds,
            level=entrant.level,
            nodes=entrant.nodes,
            threads=entrant.threads,
            seed=seed,
        )
        began = math.inf
        while True:
            at, event = self._next(began + seconds + margin)
            if event is None or at > began + seconds + margin:
                raise Forfeit(Fault.TIME, f"No move within {seconds:g} s and the margin of {margin:g} s.")
            match event:
                case Thinking():
                    began = at
                case Chosen():
                    return event.move, at - began
                case Failed():
                    raise Forfeit(Fault.ILLEGAL if event.illegal else Fault.CRASH, str(event.reason))

    def _next(self, deadline: float) -> tuple[float, Event | None]:
        """An event and when it came, or None once the deadline has passed."""
        while not self._stop.is_set():
            try:
                return self._events.get(timeout=min(max(deadline - time.monotonic(), 0), _GLANCE))
            except queue.Empty:
                if time.monotonic() >= deadline:
                    return deadline, None
        raise Abandoned
