"""Game clocks."""

import math
import time
from dataclasses import dataclass

from gobang_qt.core.outcome import Side

_MOVES_TO_PLAN_FOR = 20
_SAFETY_SECONDS = 0.2


@dataclass(frozen=True)
class TimeControl:
    """In seconds; 0 is no limit. False when there are no clocks at all."""

    total: int = 0
    per_move: int = 0
    increment: int = 0

    def __bool__(self) -> bool:
        return bool(self.total or self.per_move)


class Clocks:
    """Each side's time as it stood when the turn began, and a stopwatch for the turn."""

    def __init__(self, control: TimeControl, banked: dict[Side, float], turn: Side, spent: float = 0) -> None:
        self.control = control
        self._banked = banked
        self._turn = turn
        self._spent = spent
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    def set_running(self, running: bool) -> None:
        self._spent = self.spent
        self._since = time.monotonic() if running else None

    @property
    def spent(self) -> float:
        """Seconds used on this turn."""
        return self._spent + (0 if self._since is None else time.monotonic() - self._since)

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
