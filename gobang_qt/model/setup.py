"""The choices from which the next game starts."""

import random
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any

from PySide6.QtCore import QObject, Signal

from gobang_qt.core.clock import TimeControl
from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.games import GAMES
from gobang_qt.model.opening import Duty, Opening, Stage
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.table import SEATS, Player, Players, Table, read_control, read_players

_FIRST_LEVEL = 2


class FirstMove(StrEnum):
    FIRST_SEAT = "first-seat"
    SECOND_SEAT = "second-seat"
    ALTERNATE = "alternate"
    RANDOM = "random"


@dataclass(frozen=True)
class Setup:
    game: str
    rule: str | None
    size: int | None
    starter: Side
    players: Players
    first_move: FirstMove = FirstMove.FIRST_SEAT
    control: TimeControl = field(default_factory=TimeControl)
    opening: Opening = Opening.FREE

    def start(self) -> Position:
        game = GAMES[self.game]
        starters = game.starters(self.rule)
        return game.start(self.rule, self.size, self.starter if self.starter in starters else starters[0])


def _default_setup(game_id: str) -> Setup:
    game = GAMES[game_id]
    rule = next(iter(game.rules), None)
    players = Player(), Player(ai=game.master, level=_FIRST_LEVEL)
    return Setup(game_id, rule, game.default_size, game.starters(rule)[0], players)


def _read_setup(game_id: str, data: dict[str, Any]) -> Setup:
    setup = Setup(
        game_id,
        data["rule"],
        data["size"],
        Side(data["starter"]),
        read_players(data["players"]),
        FirstMove(data["first_move"]),
        read_control(data["control"]),
        Opening(data["opening"]) if GAMES[game_id].swaps else Opening.FREE,
    )
    setup.start()  # raises for a rule or size that the game does not have
    return setup


class SetupModel(QObject):
    """One remembered `Setup` for each game. Signals: `changed`."""

    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        preferences.watch(self.changed.emit, "setups", "game")

    def of(self, game_id: str) -> Setup:
        try:
            return _read_setup(game_id, self._preferences.setups[game_id])
        except (ValueError, TypeError, KeyError):
            return _default_setup(game_id)

    @property
    def current(self) -> Setup:
        game_id = self._preferences.game
        return self.of(game_id if game_id in GAMES else next(iter(GAMES)))

    def choose(self, setup: Setup) -> None:
        self._preferences.setups = {**self._preferences.setups, setup.game: asdict(setup)}
        self._preferences.game = setup.game

    def change(self, **choices: Any) -> None:
        self.choose(replace(self.current, **choices))

    def deal(self, setup: Setup) -> tuple[Record, Table]:
        """A new game on these terms."""
        first_seat = {
            FirstMove.FIRST_SEAT: 0,
            FirstMove.SECOND_SEAT: 1,
            FirstMove.ALTERNATE: int(not self._preferences.last_first_seat),
            FirstMove.RANDOM: random.choice(SEATS),
        }[setup.first_move]
        self._preferences.last_first_seat = first_seat
        start = setup.start()
        record, swapped = Record(start), first_seat != start.sides.index(start.to_move)
        stage, swaps = Stage.first(setup.opening, swapped), GAMES[setup.game].swaps
        if stage.duty is Duty.GIVEN and swaps:
            for move in swaps().fair_stones(start, stage.stones):
                record.root.end().add(move)
        return record, Table(setup.players, swapped, setup.control, setup.opening)
