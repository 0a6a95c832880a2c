"""What the engine protocols share: reading a manager's commands, and getting the AI's move in time."""

import os
import queue
import random
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Reported, Thinking
from gobang_qt.ai.worker import Worker
from gobang_qt.api import Line
from gobang_qt.core.clock import HARD_MOVE_SHARES
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text

# Move overhead: the time kept back for pipes and scheduling, in seconds plus a share of the move's time.
_OVERHEAD = 0.03
_OVERHEAD_SHARE = 0.05
_MAX_OVERHEAD = 0.25
_SHORTEST_SEARCH = 0.002
MAX_THREADS = 64
MAX_MEGABYTES = 4096


class AIFailed(GobangError):
    """The AI being served is broken, so the engine cannot go on."""


class Quit(Exception):
    """The manager ended the engine in the middle of its work."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    seconds: float  # the time limit that the AI is given
    longest: float | None = None  # see `Search.longest`
    cutoff: float | None = None  # seconds after which its best move so far is played without waiting
    nodes: int | None = None
    depth: int | None = None
    infinite: bool = False  # the search runs until the next command, or the end of input
    only: tuple[str, ...] = ()  # see `Search.only`

    def shortened(self, spent: float) -> "Limits":
        def rest(seconds: float) -> float:
            return max(seconds - spent, _SHORTEST_SEARCH)

        longest, cutoff = (each and rest(each) for each in (self.longest, self.cutoff))
        return replace(self, seconds=rest(self.seconds), longest=longest, cutoff=cutoff)


@dataclass(frozen=True, kw_only=True)
class Protocol:
    game: str
    stop: str  # the command that asks for the move now
    quit: str
    run: "Callable[[Session], None]"
    first_commands: Collection[str] = ()  # first commands that ask for this protocol, in lower case


def serve(
    info: AIInfo,
    level: int | None,
    seed: int | None,
    protocols: Sequence[Protocol],
    start_by: float | None = None,
) -> None:
    """Talk on standard input and output until told to quit. Raises `AIFailed`.

    The first command chooses among `protocols`, of which the first is the default. A game may begin
    at the time `start_by`, though the AI is still preparing.
    """
    with closing(Session(info, level, seed, protocols[0])) as session, suppress(Quit):
        session.start_by = start_by
        first = session.first_word().lower()
        session.protocol = next((other for other in protocols if first in other.first_commands), protocols[0])
        session.protocol.run(session)


def timed_limits(allowed: float, share: float, *, nodes: int | None, depth: int | None) -> Limits:
    """For a move that must arrive within `allowed` seconds, and should usually take `share`."""
    overhead = min(_OVERHEAD + _OVERHEAD_SHARE * allowed, _MAX_OVERHEAD)
    most = allowed - overhead
    return Limits(
        seconds=max(min(most, share), _SHORTEST_SEARCH),
        longest=max(min(most, HARD_MOVE_SHARES * share), _SHORTEST_SEARCH) if share < most else None,
        cutoff=allowed - overhead / 2 if allowed > 0 else None,
        nodes=nodes,
        depth=depth,
    )


def nodes_per_second(line: Line, seconds: float) -> int:
    return round(line.nodes / max(seconds, 0.001))


def say(line: str) -> None:
    print(" ".join(line.split()), flush=True)  # a line break in a plugin's text would break the protocol


class Session:
    """Serves one AI to the manager on standard input."""

    def __init__(self, info: AIInfo, level: int | None, seed: int | None, protocol: Protocol) -> None:
        self.info, self.protocol = info, protocol
        self._level, self._seed = level, seed
        self.random = random.Random(seed)
        self._inbox: queue.SimpleQueue[Event | list[str] | None] = queue.SimpleQueue()
        self._commands: deque[str] = deque()
        self._input_open = True
        self._prepared = False
        self._tag = 0
        self.lines, self.threads = 0, 1  # the manager's options, which hold for every search
        self.megabytes: int | None = None
        self.start_by: float | None = None
        self._worker = Worker(info, self._inbox.put)
        threading.Thread(target=self._read_input, daemon=True).start()

    def close(self) -> None:
        self._worker.close()

    def first_word(self) -> str:
        """Wait for a command, and leave it to be obeyed. Empty if none ever comes."""
        while self._input_open and not self._commands:
            self._next_event()
        return self._commands[0].split()[0] if self._commands else ""

    def commands(self) -> Iterator[str]:
        """Each line that is not blank, in order, until the quit command or the end of input."""
        while self._commands or self._input_open:
            if not self._commands:
                self._next_event()
            elif self._commands[0].upper() == self.protocol.quit.upper():
                return
            else:
                yield self._commands.popleft()

    def prepare(self, until: float | None = None) -> None:
        while not self._prepared and (until is None or time.monotonic() < until):
            self._next_event(until)

    def search(
        self,
        position: Position,
        limits: Limits,
        report: Callable[[Line, float], None],
        immediate: Mapping[str, Callable[[], None]] | None = None,
    ) -> str:
        """The AI's move. `report` gets each line, with the seconds that it took.

        The commands in `immediate` are answered during the search; all others wait their turn.
        """
        stop, immediate = self.protocol.stop.upper(), immediate or {}
        began = time.monotonic()
        cutoff = None if limits.cutoff is None else began + limits.cutoff
        # A script pipes in all its commands at once, so a stop or quit in it must wait its turn.
        # One that a manager sends during the search takes effect at once.
        scripted = any(command.lower() not in immediate for command in self._commands)
        scripted_stops = sum(command.upper() == stop for command in self._commands)
        best = None
        self._tag += 1
        self._worker.think(
            self._tag,
            position,
            seconds=limits.seconds,
            longest=limits.longest,
            level=self._level,
            nodes=limits.nodes,
            depth=limits.depth,
            seed=None if self._seed is None else self._seed + self._tag,
            lines=self.lines,
            only=limits.only,
            threads=self.threads,
            megabytes=self.megabytes,
        )
        while True:
            while self._commands and self._commands[0].lower() in immediate:
                immediate[self._commands.popleft().lower()]()
            waiting = [command.upper() for command in self._commands]
            ended = limits.infinite and (waiting or not self._input_open)
            if ended or waiting[:1] == [stop] or waiting.count(stop) > scripted_stops:
                self._worker.hurry()
            if not scripted and self.protocol.quit.upper() in waiting:
                raise Quit
            if best is not None and cutoff is not None and time.monotonic() >= cutoff:
                self._worker.cancel()
                return best
            match self._next_event(None if best is None else cutoff):
                case Thinking(tag=self._tag):
                    began = time.monotonic()
                case Reported(tag=self._tag, line=line):
                    report(line, time.monotonic() - began)
                    with suppress(GobangError, IndexError):
                        best = position.play(line.moves[0]).last_move if line.rank == 1 else best
                case Chosen(tag=self._tag, move=move):
                    return move

    def _next_event(self, until: float | None = None) -> Event | None:
        """Wait for an event from the AI, or for input. Commands are queued, and give None."""
        try:
            item = self._inbox.get(timeout=None if until is None else max(until - time.monotonic(), 0))
        except queue.Empty:
            return None
        match item:
            case None:
                self._input_open = False
            case list():
                self._commands.extend(item)
                return None
            case Prepared():
                self._prepared = True
            case Failed():
                raise AIFailed(Text("{origin}: {error}", origin=self.info.source.origin, error=item.reason))
        return item

    def _read_input(self) -> None:
        # `sys.stdin` would hold back a line that ends in CR, and its lock would block Python's exit.
        rest = b""
        with suppress(OSError):
            while chunk := os.read(0, 1 << 16):
                *lines, rest = re.split(rb"[\r\n]", rest + chunk)
                self._inbox.put(_decoded(lines))
        self._inbox.put(_decoded([rest]))
        self._inbox.put(None)


def _decoded(lines: list[bytes]) -> list[str]:
    return [text for line in lines if (text := line.decode("utf-8-sig", errors="replace").strip())]
