"""Game clocks."""

import math
import time
from dataclasses import dataclass

from gobang_qt.core.outcome import Side

_MOVES_TO_PLAN_FOR = 20
_SAFETY_SECONDS = 0.2
_LONGEST_GAP = 3.0  # seconds between two readings of a running clock, while the computer is awake


@dataclass(frozen=True)
class TimeControl:
    """In seconds; 0 is no limit. False when there are no clocks at all."""

    total: int = 0
    per_move: int = 0
    increment: int = 0

    def __bool__(self) -> bool:
        return bool(self.total or self.per_move)


class Clocks:
    """Each side's time as it stood when the turn began, and a stopwatch for the turn.

    While it runs it must be read every second or so. A long gap means that the computer slept: that time
    is charged to nobody, and `slept` is set.
    """

    def __init__(self, control: TimeControl, banked: dict[Side, float], turn: Side, spent: float = 0) -> None:
        self.control = control
        self._banked = banked
        self._turn = turn
        self._spent = spent
        self._read_at = self._read_on_wall = 0.0
        self.running = False
        self.slept = False

    def set_running(self, running: bool) -> None:
        self._read()
        self.running = running

    @property
    def spent(self) -> float:
        """Seconds used on this turn."""
        self._read()
        return self._spent

    def _read(self) -> None:
        now, on_wall = time.monotonic(), time.time()
        if self.running:
            # On some systems only the time of day runs through sleep.
            if max(now - self._read_at, on_wall - self._read_on_wall) > _LONGEST_GAP:
                self.slept = True
            else:
                self._spent += now - self._read_at
        self._read_at, self._read_on_wall = now, on_wall

    def total_left(self, side: Side) -> float:
        if not self.control.total:
            return math.inf
        return max(0, self._banked[side] - (self.spent if side is self._turn else 0))

    def move_left(self, side: Side) -> float:
        """Seconds until `side` loses on time, by either limit."""
        per_move = (self.control.per_move or math.inf) - (self.spent if side is self._turn else 0)
        return max(0, min(per_move, self.total_left(side)))

    def after_move(self) -> float | None:
        """What the mover's total would be if it moved now, or None without one."""
        return self.total_left(self._turn) + self.control.increment if self.control.total else None

    def budget(self, wish: float) -> float:
        """How much of `wish` seconds an AI can afford for this move."""
        share = self.total_left(self._turn) / _MOVES_TO_PLAN_FOR + self.control.increment
        return max(0.01, min(wish, share, 0.8 * self.move_left(self._turn) - _SAFETY_SECONDS))
