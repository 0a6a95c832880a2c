"""What the protocols share: starting a program, and waiting for its move."""

import math
import time
from abc import abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

from gobang_external import faults
from gobang_external.pipe import Pipe
from gobang_qt.api import AI, AIError, Line, Position, Program, Search

LONGEST_MOVE = 10_000.0  # seconds; engines keep their milliseconds in 32 bits
_GLANCE = 0.01  # seconds between looks at the stop signal
_GRACE = 0.05  # seconds past its time before an engine is told to stop
_DEAF_AFTER = 0.5  # seconds to obey a stop that came early, before its best move so far is taken


class Engine(AI):
    greeting: ClassVar[tuple[str, ...]]  # commands that only an engine of this protocol answers with…
    welcome: ClassVar[str]  # …this line
    stop_command: ClassVar[str]
    patience = 120.0  # seconds to get ready, which may include compiling
    overtime = math.inf  # seconds past its time to wait for a move; in play, whoever asks decides

    def __init__(self, program: Program) -> None:
        self.program = program
        self.id, self.name, self.rules, self.sizes = program.id, program.name, program.rules, program.sizes
        self.own_name = ""  # as the engine gives it
        self._pipe: Pipe | None = None

    @abstractmethod
    def greet(self) -> None:
        """Bring a program that has just started to where it can play."""

    @abstractmethod
    def ask(self, position: Position, search: Search) -> str:
        """Put the position to the running program, and wait for its move."""

    @abstractmethod
    def trial_position(self) -> Position:
        """One in which only an engine that understood it finds a legal move."""

    def survey(self) -> None:
        """Narrow `rules` and `sizes` to those that the engine accepts, in a game that has them."""

    @property
    def pipe(self) -> Pipe:
        assert self._pipe
        return self._pipe

    def launch(self) -> None:
        self.close()
        self._pipe = Pipe(self.program)

    def prepare(self) -> None:
        self.launch()
        self.greet()

    def choose(self, position: Position, search: Search) -> str:
        if self._pipe is None:
            self.prepare()
        return self.ask(position, search)

    def close(self) -> None:
        if self._pipe is not None:
            self._pipe.close()
            self._pipe = None

    def lines_until(self, answer: str) -> Iterator[str]:
        for line in self.pipe.read(self.patience):
            if line == answer:
                return
            yield line
        raise AIError(faults.SILENT)

    def await_move(self, search: Search, hear: Callable[[str], str | Line | None]) -> str:
        """`hear` finds a move, or progress, in a line. The engine's time counts from now."""
        due = time.monotonic() + min(search.seconds, LONGEST_MOVE)
        stopped_at = best = None
        while (now := time.monotonic()) < due + self.overtime:
            if stopped_at is None and (search.stop.is_set() or now > due + _GRACE):
                stopped_at = now
                self.pipe.send(self.stop_command)
            if best and stopped_at and search.stop.is_set() and now > stopped_at + _DEAF_AFTER:
                self.close()
                return best
            for line in self.pipe.read(_GLANCE):
                heard = hear(line)
                if isinstance(heard, str):
                    return heard
                if heard is not None and heard.moves:
                    search.report(heard)
                    best = heard.moves[0] if heard.rank == 1 else best
        raise AIError(faults.SILENT)


def continues(position: Position, earlier: Position | None) -> bool:
    """Whether `position` comes later in the same game."""
    if earlier is None or position.start.encode() != earlier.start.encode():
        return False
    moves = earlier.moves
    return position.moves[: len(moves)] == moves
