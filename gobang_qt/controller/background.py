"""Slow work in a thread, with its end reported on the window's own."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from gobang_qt.core.errors import GobangError

T = TypeVar("T")


def _raise(error: Exception) -> None:
    raise error


def _finish(cancelled: threading.Event, ending: Callable[[], object]) -> None:
    cancelled.set()
    ending()


class Background(QObject):
    """One piece of work at a time: starting another cancels it, and cancelled work reports nothing."""

    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancelled = threading.Event()
        self._cancelled.set()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return not self._cancelled.is_set()

    def start(
        self,
        work: Callable[[threading.Event], T],
        done: Callable[[T], object],
        failed: Callable[[GobangError], object] = _raise,
    ) -> None:
        """`work` is given the event that asks it to stop."""
        self.cancel()
        cancelled = self._cancelled = threading.Event()

        def run() -> None:
            ending: Callable[[], object]
            try:
                ending = partial(done, work(cancelled))
            except GobangError as error:
                ending = partial(failed, error)
            except Exception as error:
                ending = partial(_raise, error)
            self.post(cancelled, partial(_finish, cancelled, ending))

        threading.Thread(target=run, daemon=True).start()

    def post(self, cancelled: threading.Event, call: Callable[[], object]) -> None:
        """From the work's thread: have the window's thread make this call."""
        if not cancelled.is_set():
            self._posted.emit(cancelled, call)

    def cancel(self) -> None:
        self._cancelled.set()

    def _deliver(self, cancelled: threading.Event, call: Callable[[], object]) -> None:
        if not cancelled.is_set():
            call()
