"""Who sits at the board, and on what terms."""

import json
import os
from dataclasses import asdict, dataclass, field
from typing import Any, Self, TypeVar

from gobang_qt.core.clock import TimeControl
from gobang_qt.model.opening import Opening

T = TypeVar("T")

SEATS = (0, 1)
_LONGEST_CLOCK = 1_000_000  # seconds


def new_uid() -> str:
    return os.urandom(16).hex()


def expect(value: object, kind: type[T]) -> T:
    """Stored data may have been edited by anyone."""
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, found {value!r}")
    return value


def _seconds(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= _LONGEST_CLOCK:
        raise ValueError(f"{value!r} is not a time")
    return value


def read_control(data: dict[str, Any]) -> TimeControl:
    return TimeControl(*(int(_seconds(data[limit])) for limit in ("total", "per_move", "increment")))


@dataclass(frozen=True)
class Player:
    """A person, or the AI with the id `ai`. The person's name waits here while an AI has the seat."""

    name: str = ""
    ai: str = ""
    level: int = 0  # counts from 1; 0 is full strength

    def key(self, seat: int) -> str:
        """Whose tally a game goes to."""
        if self.ai:
            return f"ai:{self.ai}:{self.level}"
        return f"person:{self.name}" if self.name else f"seat:{seat + 1}"


Players = tuple[Player, Player]


def read_players(data: list[dict[str, Any]]) -> Players:
    first, second = (
        Player(expect(row["name"], str), expect(row["ai"], str), expect(row["level"], int)) for row in data
    )
    return first, second


def with_player(players: Players, seat: int, player: Player) -> Players:
    return (player, players[1]) if seat == 0 else (players[0], player)


@dataclass
class Table:
    """What a game in the window has beyond its moves. It is stored in the record's Table header."""

    players: Players
    swapped: bool = False  # the second seat holds the game's first colour, until a swap
    control: TimeControl = field(default_factory=TimeControl)
    opening: Opening = Opening.FREE
    assisted: bool = False
    practice: bool = False  # taken up from a position, so it counts in no tally
    studying: bool = False
    puzzle: bool = False  # not read back: a saved puzzle is a plain practice game
    uid: str = field(default_factory=new_uid)
    copy_of: str = ""  # the uid of the stored game that this one was opened from
    undone: int = 0  # steps at the end of the main line that were taken back
    spent: float = 0  # seconds used on the turn in progress

    def to_json(self) -> str:
        return json.dumps({"version": 1, **asdict(self)}, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self | None:
        """None if the text is not a table. A key that an older version did not write has its default."""
        try:
            stored = json.loads(text)
            players = read_players(stored["players"])
            data = json.loads(cls(players).to_json()) | stored
            return cls(
                players=players,
                swapped=expect(data["swapped"], bool),
                control=read_control(data["control"]),
                opening=Opening(data["opening"]),
                assisted=expect(data["assisted"], bool),
                practice=expect(data["practice"], bool),
                studying=expect(data["studying"], bool),
                uid=bytes.fromhex(expect(data["uid"], str)).hex(),
                copy_of=expect(data["copy_of"], str),
                undone=max(0, expect(data["undone"], int)),
                spent=_seconds(data["spent"]),
            )
        except (ValueError, TypeError, KeyError, RecursionError):
            return None
