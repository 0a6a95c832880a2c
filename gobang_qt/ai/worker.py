"""Asks one AI for moves, and referees it. Nothing that the AI does can block or break the caller."""

import itertools
import math
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Reported, Thinking, Waiting
from gobang_qt.ai.messages import Dropped, Exited, History, Load, Loaded, Stop, Think
from gobang_qt.ai.process import PluginProcess, not_loaded, not_started
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text

_CLOSE_SECONDS = 0.1
_LONGEST_WAIT = 1.0  # seconds; short, so that a much longer one shows that the computer slept


@dataclass(frozen=True)
class Patience:
    """How many seconds an AI is given. `prepare` has no limit."""

    load: float = 30.0  # to be imported
    begin: float = 0.3  # to take up a request, before the caller is told that it is `Waiting`
    answer: float = 3.0  # to answer after its deadline
    cancel: float = 1.0  # to obey a cancel


@dataclass(eq=False)
class _Request:
    tag: int
    position: Position
    message: Think
    waiting_at: float  # when to send `Waiting`; infinite once that or `Thinking` has been sent
    hurried: bool = False


@dataclass(eq=False)
class _Run:
    """One life of the AI's process."""

    process: PluginProcess
    deadline: float  # for loading, and later for the answer to `request`
    loaded: bool = False
    prepared: bool = False
    request: _Request | None = None  # only one at a time, so that writing to the process never blocks
    cancelled: bool = False


class Worker:
    """Starts the AI's process and its `prepare` at once.

    `listener` is called from a background thread. It may call the worker, but must not block.
    A request ends in one `Chosen` or `Failed`, unless it is cancelled. After a failure, the next
    request starts a new process.
    """

    def __init__(
        self, info: AIInfo, listener: Callable[[Event], None], patience: Patience | None = None
    ) -> None:
        self.info = info
        self._listener = listener
        self._patience = patience or Patience()
        self._serials = itertools.count()
        self._lock = threading.RLock()  # makes "still wanted? then tell the listener" one step
        self._wanted: _Request | None = None
        self._closed = False
        # Only the supervising thread touches the run; other threads wake it through the inbox.
        self._run: _Run | None = None
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._supervise, name=f"AI {info.id}", daemon=True)
        self._thread.start()

    def think(
        self,
        tag: int,
        position: Position,
        *,
        seconds: float,
        level: int | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        seed: int | None = None,
        lines: int = 0,
        threads: int = 1,
        megabytes: int | None = None,
    ) -> None:
        """Ask for a move, and cancel any earlier request. `level` is brought within the AI's range."""
        levels = len(self.info.levels)
        level = min(max(level, 1), levels) if levels and level is not None else None
        serial, history = next(self._serials), History.of(position)
        message = Think(serial, history, seconds, level, nodes, depth, seed, lines, threads, megabytes)
        self._want(_Request(tag, position, message, time.monotonic() + self._patience.begin))

    def hurry(self) -> None:
        """Ask for the best move so far, now."""
        self._inbox.put(partial(self._hurry, self._wanted))

    def cancel(self) -> None:
        """Once this returns, the current request gives no more events."""
        self._want(None)

    def close(self) -> None:
        """End the process. No events follow."""
        self._closed = True
        self.cancel()
        if threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_SECONDS)

    def _want(self, request: _Request | None) -> None:
        with self._lock:
            self._wanted = request
        self._inbox.put(lambda: None)

    def _supervise(self) -> None:
        try:
            self._start()
            while not self._closed:
                self._dispatch()
                self._next_step()()
        finally:
            self._end_run()

    def _next_step(self) -> Callable[[], None]:
        began, wait = time.monotonic(), self._time_to_spare()
        try:
            step = self._inbox.get(timeout=wait)
        except queue.Empty:
            step = self._check_time
        if self._run:  # the AI could no more run meanwhile than this thread could
            self._run.deadline += max(0, time.monotonic() - began - wait)
        return step

    def _start(self) -> None:
        def receive(message: object) -> None:
            self._inbox.put(lambda: self._receive(process, message))

        try:
            process = PluginProcess(Load(self.info.source, self.info.id), receive)
        except OSError as error:
            self._fail(self._wanted, not_started(error))
        else:
            self._run = _Run(process, time.monotonic() + self._patience.load)

    def _end_run(self, traceback: str = "") -> str:
        """Kill the process, and return the details of its end."""
        run, self._run = self._run, None
        if run is None:
            return traceback
        run.process.close()
        return run.process.details(traceback)

    def _dispatch(self) -> None:
        """Bring the process into line with what the caller wants now."""
        run, request = self._run, self._wanted
        if run and run.request:
            if run.request is not request and not run.cancelled:
                run.cancelled = True
                run.process.send(Stop(cancel=True))
                self._allow(run)
        elif request is None:
            return
        elif refusal := self._refusal(request.position):
            self._tell(request, Failed(request.tag, refusal))
        elif run is None:
            self._start()
        elif run.loaded:
            run.request, run.cancelled = request, False
            run.process.send(request.message)
            if request.hurried:
                run.process.send(Stop(cancel=False))
            self._allow(run)

    def _refusal(self, position: Position) -> Text | None:
        if position.outcome is not None:
            return Text("The game is over.")
        return Text("The plugin does not play this kind of game.") if self.info.refusal(position) else None

    def _hurry(self, request: _Request | None) -> None:
        if request is None or request.hurried:
            return
        request.hurried = True
        if (run := self._run) and run.request is request:
            run.process.send(Stop(cancel=False))
            self._allow(run)

    def _allow(self, run: _Run) -> None:
        """Set the deadline, counting from now. There is none while `prepare` may be holding the GIL."""
        if run.request is None or not run.prepared:
            seconds = math.inf
        elif run.cancelled:
            seconds = self._patience.cancel
        else:
            seconds = self._patience.answer + (0 if run.request.hurried else run.request.message.seconds)
        run.deadline = time.monotonic() + seconds

    def _time_to_spare(self) -> float:
        run, request = self._run, self._wanted
        due = min(run.deadline if run else math.inf, request.waiting_at if request else math.inf)
        return min(max(due - time.monotonic(), 0), _LONGEST_WAIT)

    def _check_time(self) -> None:
        run, request, now = self._run, self._wanted, time.monotonic()
        if request and now >= request.waiting_at:
            self._announce_wait(request)
        if run and now >= run.deadline:
            late = Text("The plugin did not answer in time.")
            self._lose(run, late if run.loaded else not_loaded(self._patience.load))

    def _announce_wait(self, request: _Request) -> None:
        if request.waiting_at < math.inf:
            request.waiting_at = math.inf
            self._tell(request, Waiting(request.tag))

    def _receive(self, process: PluginProcess, message: object) -> None:
        run = self._run
        if run is None or run.process is not process:
            return
        match message:
            case Loaded():
                run.loaded = True
                self._allow(run)
            case Prepared():
                run.prepared = True
                self._allow(run)
                self._tell(None, message)
            case Failed(tag=None):
                self._fail(self._wanted, message.reason, message.details)
            case Failed():
                self._lose(run, message.reason, message.details)
            case Exited():
                self._lose(run, message.reason)
            case _ if run.request:
                self._follow(run, run.request, message)

    def _follow(self, run: _Run, request: _Request, message: object) -> None:
        match message:
            case Waiting():
                self._announce_wait(request)
            case Thinking():
                request.waiting_at = math.inf
                self._allow(run)
                self._tell(request, Thinking(request.tag))
            # A thread that a plugin left running can still report on an earlier search.
            case Reported(tag=request.message.tag):
                self._tell(request, replace(message, tag=request.tag))
            case Chosen() | Dropped():
                run.request = None
                self._allow(run)
                if isinstance(message, Chosen) and request is self._wanted:
                    self._referee(request, message.move)

    def _referee(self, request: _Request, move: str) -> None:
        try:
            played = request.position.play(move).last_move
        except GobangError as error:
            reason = Text("The plugin chose a move that is not allowed. {reason}", reason=error.text)
            self._tell(request, Failed(request.tag, reason, self._end_run(), illegal=True))
        else:
            self._tell(request, Chosen(request.tag, played or move))

    def _lose(self, run: _Run, reason: Text, traceback: str = "") -> None:
        """The process is of no more use. If that came of a cancelled search, nobody need know."""
        wanted = self._wanted
        if run.request is None or run.request is wanted:
            self._fail(wanted, reason, traceback)
        else:
            self._end_run()
            self._start()

    def _fail(self, request: _Request | None, reason: Text, traceback: str = "") -> None:
        details = self._end_run(traceback)
        self._tell(request, Failed(request.tag if request else None, reason, details))

    def _tell(self, request: _Request | None, event: Event) -> None:
        with self._lock:
            if self._closed or request not in (None, self._wanted):
                return
            if request and isinstance(event, Chosen | Failed):
                self._wanted = None
            self._listener(event)
