"""Asks one AI for moves, and referees it. Nothing that the AI does can block or break the caller."""

import itertools
import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gobang_qt.ai import log
from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Chosen, Event, Failed, Prepared, Reported, Solved, Thinking, Waiting
from gobang_qt.ai.messages import Dropped, Exited, History, Load, Loaded, Stop, Think
from gobang_qt.ai.opening.question import question_at
from gobang_qt.ai.process import PluginProcess, not_loaded, not_started
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.stage import Stage
from gobang_qt.core.text import Text

_CLOSE_SECONDS = 0.1
_LONGEST_WAIT = 1.0  # seconds; a wait that lasts much longer shows that the computer was asleep


@dataclass(frozen=True)
class Timeouts:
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
    begun: bool = False


@dataclass(eq=False)
class _Run:
    """The state of the AI's process, from its start to its end."""

    process: PluginProcess
    deadline: float  # for loading, and later for the answer to `request`
    loaded: bool = False
    prepared: bool = False
    request: _Request | None = None  # only one at a time, so that writing to the process never blocks
    cancelled: bool = False


def _accepted(request: _Request, answer: str) -> str:
    """As the rules spell it. Raises `GobangError` if they refuse it."""
    stage = request.message.opening
    if answer != answer.lower():
        raise GobangError(
            Text("Moves are lower case: “{lower}”, not “{text}”.", lower=answer.lower(), text=answer)
        )
    if stage is None:
        return request.position.play(answer).last_move or answer
    if answer not in question_at(request.position, stage).answers:
        raise GobangError(Text("The opening rule does not offer that choice."))
    return answer


class Worker:
    """Starts the AI's process and its `prepare` at once.

    `listener` is called from a background thread. It may call the worker, but must not block.
    A request ends in one `Chosen` or `Failed`, unless it is cancelled. After a failure, the next
    request starts a new process.
    """

    def __init__(
        self, info: AIInfo, listener: Callable[[Event], None], timeouts: Timeouts | None = None
    ) -> None:
        self.info = info
        self._listener = listener
        self._timeouts = timeouts or Timeouts()
        self._serials = itertools.count()
        self._lock = threading.RLock()  # so that no request is cancelled while its event is being emitted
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
        longest: float | None = None,
        level: int | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        seed: int | None = None,
        lines: int = 0,
        threads: int = 1,
        megabytes: int | None = None,
        opening: Stage | None = None,
        only: Sequence[str] = (),
        task: str = "",
        book: str | int | None = None,
    ) -> None:
        """Ask for a move, and cancel any earlier request. `level` is brought within the AI's range.

        With `opening`, what is asked for is the answer to the step that is due there. A `task` is for
        Master, and ends in `Solved`.
        """
        levels = len(self.info.levels)
        level = min(max(level, 1), levels) if levels and level is not None else None
        serial, history = next(self._serials), History.of(position)
        message = Think(
            serial, history, seconds, level, nodes, depth, seed, lines, threads, megabytes, longest, opening
        )
        message = replace(message, only=tuple(only), task=task, book=book)
        self._set_wanted(_Request(tag, position, message, time.monotonic() + self._timeouts.begin))

    def hurry(self) -> None:
        """Ask for the best move so far, now."""
        self._inbox.put(partial(self._hurry, self._wanted))

    def cancel(self) -> None:
        """Once this returns, the current request gives no more events."""
        self._set_wanted(None)

    def close(self, *, wait: bool = True) -> None:
        """End the process. No events follow."""
        self._closed = True
        self.cancel()
        if wait and threading.current_thread() is not self._thread:
            self._thread.join(_CLOSE_SECONDS)

    def _set_wanted(self, request: _Request | None) -> None:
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
        began, wait = time.monotonic(), self._seconds_to_next_deadline()
        try:
            step = self._inbox.get(timeout=wait)
        except queue.Empty:
            step = self._check_deadlines
        # If the wait overran, the computer was asleep or stalled. That time is not held against the AI.
        if self._run:
            self._run.deadline += max(0, time.monotonic() - began - wait)
        return step

    def _start(self) -> None:
        def receive(message: object) -> None:
            self._inbox.put(lambda: self._receive(process, message))

        try:
            process = PluginProcess(
                Load(self.info.source, self.info.id, settings=self.info.settings), receive
            )
        except OSError as error:
            self._fail(self._wanted, not_started(error))
        else:
            self._run = _Run(process, time.monotonic() + self._timeouts.load)

    def _end_run(self, traceback: str = "") -> str:
        """Kill the process, and return the details of its end."""
        run, self._run = self._run, None
        if run is None:
            return traceback
        run.process.close()
        if traceback:
            log.tell(log.name_of(self.info.id, self.info.settings), traceback)
        return run.process.details(traceback)

    def _dispatch(self) -> None:
        """Cancel the running request if it is no longer wanted, or send the one that is."""
        run, request = self._run, self._wanted
        if run and run.request:
            if run.request is not request and not run.cancelled:
                run.cancelled = True
                run.process.send(Stop(cancel=True))
                self._reset_deadline(run)
        elif request is None:
            return
        elif refusal := self._refusal(request.position):
            self._emit(request, Failed(request.tag, refusal))
        elif run is None:
            self._start()
        elif run.loaded:
            run.request, run.cancelled = request, False
            run.process.send(request.message)
            if request.hurried:
                run.process.send(Stop(cancel=False))
            self._reset_deadline(run)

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
            self._reset_deadline(run)

    def _reset_deadline(self, run: _Run) -> None:
        """Set the deadline, counting from now. There is none while `prepare` may be holding the GIL."""
        if run.request is None or not run.prepared:
            seconds = math.inf
        elif run.cancelled:
            seconds = self._timeouts.cancel
        elif run.request.message.book is not None and not run.request.begun:
            seconds = self._timeouts.load
        else:
            message = run.request.message
            seconds = self._timeouts.answer + (
                0 if run.request.hurried else message.longest or message.seconds
            )
        run.deadline = time.monotonic() + seconds

    def _seconds_to_next_deadline(self) -> float:
        run, request = self._run, self._wanted
        due = min(run.deadline if run else math.inf, request.waiting_at if request else math.inf)
        return min(max(due - time.monotonic(), 0), _LONGEST_WAIT)

    def _check_deadlines(self) -> None:
        run, request, now = self._run, self._wanted, time.monotonic()
        if request and now >= request.waiting_at:
            self._announce_wait(request)
        if run and now >= run.deadline:
            late = Text("The plugin did not answer in time.")
            self._discard_process(run, late if run.loaded else not_loaded(self._timeouts.load))

    def _announce_wait(self, request: _Request) -> None:
        if request.waiting_at < math.inf:
            request.waiting_at = math.inf
            self._emit(request, Waiting(request.tag))

    def _receive(self, process: PluginProcess, message: object) -> None:
        run = self._run
        if run is None or run.process is not process:
            return
        match message:
            case Loaded():
                run.loaded = True
                self._reset_deadline(run)
            case Prepared():
                run.prepared = True
                self._reset_deadline(run)
                self._emit(None, message)
            case Failed(tag=None):
                self._fail(self._wanted, message.reason, message.details)
            case Failed():
                self._discard_process(run, message.reason, message.details)
            case Exited():
                self._discard_process(run, message.reason)
            case _ if run.request:
                self._receive_progress(run, run.request, message)

    def _receive_progress(self, run: _Run, request: _Request, message: object) -> None:
        match message:
            case Waiting():
                self._announce_wait(request)
            case Thinking():
                request.waiting_at, request.begun = math.inf, True
                self._reset_deadline(run)
                self._emit(request, Thinking(request.tag))
            # A thread that a plugin left running can still report on an earlier search.
            case Reported(tag=request.message.tag):
                self._emit(request, replace(message, tag=request.tag))
            case Chosen() | Solved() | Dropped():
                run.request = None
                self._reset_deadline(run)
                if isinstance(message, Chosen) and request is self._wanted:
                    self._referee(request, message.move)
                elif isinstance(message, Solved):
                    self._emit(request, replace(message, tag=request.tag))

    def _referee(self, request: _Request, move: str) -> None:
        try:
            played = _accepted(request, move)
        except GobangError as error:
            reason = Text("The plugin chose a move that is not allowed. {reason}", reason=error.text)
            self._emit(request, Failed(request.tag, reason, self._end_run(), illegal=True))
        else:
            self._emit(request, Chosen(request.tag, played))

    def _discard_process(self, run: _Run, reason: Text, traceback: str = "") -> None:
        """End a process that has failed. If it failed in a cancelled search, it is restarted silently."""
        wanted = self._wanted
        if run.request is None or run.request is wanted:
            self._fail(wanted, reason, traceback)
        else:
            self._end_run()
            self._start()

    def _fail(self, request: _Request | None, reason: Text, traceback: str = "") -> None:
        details = self._end_run(traceback)
        self._emit(request, Failed(request.tag if request else None, reason, details))

    def _emit(self, request: _Request | None, event: Event) -> None:
        with self._lock:
            if self._closed or request not in (None, self._wanted):
                return
            if request and isinstance(event, Chosen | Solved | Failed):
                self._wanted = None
            self._listener(event)
