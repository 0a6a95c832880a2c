"""What every engine protocol needs: commands from a manager, and moves from an AI, on time."""

import os
import queue
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Reported, Thinking
from gobang_qt.ai.worker import Worker
from gobang_qt.api import Line
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text

_LAG = 0.03  # seconds that are kept in hand for pipes and scheduling, besides `_LAG_SHARE`
_LAG_SHARE = 0.05
_LONGEST_LAG = 0.25
_SHORTEST_SEARCH = 0.002
MOST_THREADS = 64
MOST_MEGABYTES = 4096


class AIFailed(GobangError):
    """The AI being served is broken, so the engine cannot go on."""


class Quit(Exception):
    """The manager ended the engine in the middle of its work."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    seconds: float  # what the AI is told
    cutoff: float | None = None  # when its best move so far is played, if it is still thinking
    nodes: int | None = None
    depth: int | None = None
    endless: bool = False  # any command ends it, and so does the end of input


@dataclass(frozen=True, kw_only=True)
class Protocol:
    game: str
    stop: str  # the command that asks for the move now
    quit: str
    run: "Callable[[Session], None]"
    openers: Collection[str] = ()  # first commands that ask for this protocol, in lower case


def serve(info: AIInfo, level: int | None, seed: int | None, protocols: Sequence[Protocol]) -> None:
    """Talk on standard input and output until told to quit. Raises `AIFailed`.

    The first command chooses among `protocols`, of which the first is the default.
    """
    with closing(Session(info, level, seed, protocols[0])) as session, suppress(Quit):
        opener = session.first_word().lower()
        session.protocol = next((other for other in protocols if opener in other.openers), protocols[0])
        session.protocol.run(session)


def timed(allowed: float, share: float, *, nodes: int | None, depth: int | None) -> Limits:
    """For a move that must arrive within `allowed` seconds, and should take no more than `share`."""
    lag = min(_LAG + _LAG_SHARE * allowed, _LONGEST_LAG)
    return Limits(
        seconds=max(min(allowed - lag, share), _SHORTEST_SEARCH),
        cutoff=allowed - lag / 2 if allowed > 0 else None,
        nodes=nodes,
        depth=depth,
    )


def say(line: str) -> None:
    print(" ".join(line.split()), flush=True)  # a plugin's words must not start a line of their own


class Session:
    """Serves one AI to the manager on standard input."""

    def __init__(self, info: AIInfo, level: int | None, seed: int | None, protocol: Protocol) -> None:
        self.info, self.protocol = info, protocol
        self._level, self._seed = level, seed
        self._inbox: queue.SimpleQueue[Event | list[str] | None] = queue.SimpleQueue()
        self._commands: deque[str] = deque()
        self._input_open = True
        self._prepared = False
        self._tag = 0
        self.lines, self.threads = 0, 1  # the manager's options, which hold for every search
        self.megabytes: int | None = None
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

    def prepare(self) -> None:
        while not self._prepared:
            self._next_event()

    def search(
        self,
        position: Position,
        limits: Limits,
        report: Callable[[Line, float], None],
        at_once: Mapping[str, Callable[[], None]] | None = None,
    ) -> str:
        """The AI's move. `report` gets each line, with the seconds that it took.

        The commands in `at_once` are answered during the search; all others wait their turn.
        """
        stop, at_once = self.protocol.stop.upper(), at_once or {}
        began = time.monotonic()
        cutoff = None if limits.cutoff is None else began + limits.cutoff
        # A script sends its quit ahead, and still wants the move. One that comes later means "now".
        scripted = any(command.lower() not in at_once for command in self._commands)
        best = None
        self._tag += 1
        self._worker.think(
            self._tag,
            position,
            seconds=limits.seconds,
            level=self._level,
            nodes=limits.nodes,
            depth=limits.depth,
            seed=None if self._seed is None else self._seed + self._tag,
            lines=self.lines,
            threads=self.threads,
            megabytes=self.megabytes,
        )
        while True:
            while self._commands and self._commands[0].lower() in at_once:
                at_once[self._commands.popleft().lower()]()
            waiting = [command.upper() for command in self._commands]
            ended = limits.endless and (waiting or not self._input_open)
            if ended or waiting[:1] == [stop] or (not scripted and stop in waiting):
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
        """Wait for one thing to happen. Commands are put by, to be obeyed in their turn."""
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
        # Not `sys.stdin`: it holds a line ending in CR until more arrives, and is locked at exit.
        rest = b""
        with suppress(OSError):
            while chunk := os.read(0, 1 << 16):
                *lines, rest = re.split(rb"[\r\n]", rest + chunk)
                self._inbox.put(_decoded(lines))
        self._inbox.put(_decoded([rest]))
        self._inbox.put(None)


def _decoded(lines: list[bytes]) -> list[str]:
    return [text for line in lines if (text := line.decode("utf-8-sig", errors="replace").strip())]
