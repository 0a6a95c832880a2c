"""Timing the stalls of Qt's event loop."""

import time
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication


def run_until(condition: Callable[[], object]) -> None:
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def pause(seconds: float) -> None:
    end = time.perf_counter() + seconds
    run_until(lambda: time.perf_counter() > end)


class Heart(QTimer):
    """A 2 ms timer. A gap between two beats is a stall."""

    def __init__(self) -> None:
        super().__init__(interval=2, timerType=Qt.TimerType.PreciseTimer)
        self._beats: list[tuple[float, float]] = []
        self.timeout.connect(self._beat)
        self.start()

    def reset(self) -> None:
        self._beats.clear()
        self._beat()

    def longest(self) -> tuple[float, float]:
        """Since the reset, in milliseconds: by the clock, and in this process's processor time."""
        stall, work = (max(b - a for a, b in pairwise(clock)) for clock in zip(*self._beats, strict=True))
        return 1000 * stall, 1000 * work

    def _beat(self) -> None:
        self._beats.append((time.perf_counter(), time.process_time()))
