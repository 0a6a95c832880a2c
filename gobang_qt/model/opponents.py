"""The AIs that were found, and what the one to move is doing."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.text import Text
from gobang_qt.model.table import Players

if TYPE_CHECKING:  # the plugin machinery loads after the board is painted
    from gobang_qt.ai.catalog import AIInfo, Catalog
    from gobang_qt.ai.events import Failed
    from gobang_qt.api import Line


class Activity(Enum):
    IDLE = auto()
    WAITING = auto()  # for discovery or for `prepare`
    THINKING = auto()  # the only state in which its clock runs
    ANSWERED = auto()  # its move is held back for a moment, so that it can be followed
    FAILED = auto()


class OpponentsModel(QObject):
    """Signals: `catalog_changed`, and `activity_changed` for `activity`, `line` and `preparing`."""

    catalog_changed = Signal()
    activity_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.catalog: Catalog | None = None
        self.activity = Activity.IDLE
        self.line: Line | None = None  # the latest that an AI reported in this game
        self.preparing: set[str] = set()
        self.failures: dict[str, Failed] = {}  # the latest of each AI

    @property
    def ais(self) -> dict[str, AIInfo]:
        return self.catalog.ais if self.catalog else {}

    def set_catalog(self, catalog: Catalog) -> None:
        self.catalog, self.failures = catalog, {}
        self.catalog_changed.emit()

    def set_activity(self, activity: Activity) -> None:
        if activity is not self.activity:
            self.activity = activity
            self.activity_changed.emit()

    def set_line(self, line: Line | None) -> None:
        self.line = line
        self.activity_changed.emit()

    def set_preparing(self, ai: str, preparing: bool) -> None:
        self.preparing = self.preparing | {ai} if preparing else self.preparing - {ai}
        self.activity_changed.emit()

    def name(self, players: Players, seat: int) -> object:
        """What to call the player in `seat`, for `tr`."""
        player = players[seat]
        if not player.ai:
            alone = bool(players[1 - seat].ai)
            return player.name or (Text("You") if alone else Text("Player {number}", number=seat + 1))
        if player.ai not in self.ais:
            return player.ai if self.catalog else Text("Computer")
        ai = self.ais[player.ai]
        if not 1 <= player.level <= len(ai.levels):
            return ai.name
        return Text("{ai} · {level}", ai=ai.name, level=ai.levels[player.level - 1])
