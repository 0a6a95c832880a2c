"""Obeys the commands of the Gomocup protocol itself."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import version
from typing import NamedTuple

from gobang_qt.ai.gomocup.settings import KEYS, hash_megabytes, move_limits, time_left
from gobang_qt.ai.gomocup.stones import (
    ProtocolError,
    Stone,
    added,
    by_turns,
    numbers,
    point_of,
    position_of,
    swapped,
    written,
)
from gobang_qt.ai.session import MAX_THREADS, AIFailed, Quit, Session, nodes_per_second, say
from gobang_qt.api import GomokuPosition, Line
from gobang_qt.gomoku.openings import balanced_openings, rough_score
from gobang_qt.gomoku.points import Point
from gobang_qt.gomoku.position import SIZES
from gobang_qt.gomoku.rules import RENJU, RULES, gomocup_rule

_YIXIN_RENJU = 2  # elsewhere the bit of a continuous game, which we do not play
_OWN, _OPPONENT = 1, 2

Handler = Callable[[str], str | None]


class Thought(NamedTuple):
    """What a search has found."""

    position: GomokuPosition
    point: Point
    lines: list[Line]  # the best first; none from an AI that reports none

    @property
    def prefers_to_swap(self) -> bool:
        if self.lines and (score := self.lines[0].mate or self.lines[0].score):
            return score < 0
        return rough_score(self.position) < 0


def message(line: Line, seconds: float) -> str:
    score = str(line.score) if line.mate is None else f"{'+' if line.mate > 0 else '-'}M{abs(line.mate)}"
    speed = nodes_per_second(line, seconds)
    return f"MESSAGE depth {line.depth} eval {score} nodes {line.nodes} nps {speed} pv {' '.join(line.moves)}"


class Brain:
    """The protocol's word for an engine. Each handler takes the rest of its line and returns the reply."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._commands = session.commands()
        self._settings: dict[str, int] = {}
        self._size: int | None = None
        self._stones: list[Stone] = []
        self._clock_is_fresh = False  # `time_left` has come since the last search

    def _handlers(self) -> dict[str, Handler]:
        return {
            "ABOUT": self._about,
            "BEGIN": lambda _: self._move([]),
            "BOARD": lambda _: self._move(self._read_board()),
            "INFO": self._info,
            "RECTSTART": self._rectstart,
            "RESTART": lambda _: self._start(str(self._board_size())),
            "START": self._start,
            "SWAP2BOARD": self._swap2,
            "TAKEBACK": self._takeback,
            "TURN": self._turn,
        }

    def run(self) -> None:
        handlers = self._handlers()
        for line in self._commands:
            word, *rest = line.split(maxsplit=1)
            handler = handlers.get(word.upper())
            try:
                reply = handler("".join(rest)) if handler else f"UNKNOWN {word} is not a command."
            except ProtocolError as error:
                reply = f"ERROR {error}"
            except AIFailed as error:
                say(f"ERROR {error}")
                raise
            if reply is not None:
                say(reply)

    def _about(self, _: str) -> str:
        name = self._session.info.name.en.replace('"', "'")
        return f'name="{name}", version="{version("gobang-qt")}"'

    def _info(self, text: str) -> None:
        with suppress(ValueError):
            key, value = text.lower().split()
            if key in KEYS and abs(int(value)) < 1 << 63:
                if key == "timeout_match" and self._settings.get(key, int(value)) != int(value):
                    self._settings.pop("time_left", None)  # it belonged to the previous match
                self._settings[key] = int(value)
                self._clock_is_fresh |= key == "time_left"

    def _start(self, text: str) -> str:
        if len(sides := text.split()) == 2 and "," not in text:  # Yixin-Board gives both
            return self._rectstart(",".join(sides))
        (size,) = numbers(text, 1, "a board size")
        if size not in SIZES:
            raise ProtocolError(f"Boards have {SIZES[0]} to {SIZES[-1]} lines.")
        # `INFO rule` may come after START, so the size is accepted if the AI plays it under any rule.
        refusals = [self._session.info.refusal(GomokuPosition(rule, size)) for rule in RULES]
        if all(refusals):
            raise ProtocolError(refusals[0])
        self._session.prepare(self._session.start_by)
        # Yixin-Board sends the time left and then START, also in the middle of a game.
        if self._size is not None and not self._clock_is_fresh:
            self._settings.pop("time_left", None)
        self._size, self._stones = size, []
        return "OK"

    def _rectstart(self, text: str) -> str:
        width, height = numbers(text, 2, "width,height")
        if width != height:
            raise ProtocolError("The board must be square.")
        return self._start(str(width))

    def _turn(self, text: str) -> str:
        x, y = numbers(text, 2, "x,y")
        return self._move(added(self._stones, Stone((x, y), own=False), self._board_size()))

    def _takeback(self, text: str) -> str:
        point = numbers(text, 2, "x,y")
        for index, stone in reversed(list(enumerate(self._stones))):
            if stone.point == point:
                del self._stones[index]
                return "OK"
        raise ProtocolError(f"There is no stone on {text}.")

    def _swap2(self, _: str) -> str:
        stones = self._read_moves()
        if len(stones) not in (0, 3, 5):
            raise ProtocolError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(stones)}.")
        if not stones:
            return written(*self._open())
        thought = self._think(stones)
        if thought.prefers_to_swap:
            self._stones = swapped(stones)
            return "SWAP"
        return self._play(stones, thought.point)

    def _open(self) -> list[Point]:
        """Place three stones that favour neither colour."""
        board = self._position([])
        points = [
            board.point(move)
            for move in self._session.random.choice(balanced_openings(board.rule, board.size))
        ]
        self._stones = swapped(by_turns(points))
        return points

    def _read_rows(self) -> list[str]:
        rows: list[str] = []
        for row in self._commands:
            if row.upper() == "DONE":
                return rows
            rows.append(row)
        raise Quit

    def _read_board(self) -> list[Stone]:
        stones: list[Stone] = []
        for row in self._read_rows():
            x, y, who = numbers(row, 3, "x,y,who")
            if who not in (_OWN, _OPPONENT):
                raise ProtocolError(f"In {row}, who must be 1 or 2.")
            stones = added(stones, Stone((x, y), who == _OWN), self._board_size())
        return stones

    def _read_moves(self) -> list[Stone]:
        """Rows of `x,y` in the order of play. Managers written for Rapfi add a `who`, which says no more."""
        rows = [numbers(row, 3 if row.count(",") == 2 else 2, "x,y") for row in self._read_rows()]
        stones: list[Stone] = []
        for stone in by_turns([(row[0], row[1]) for row in rows]):
            stones = added(stones, stone, self._board_size())
        return stones

    def _move(self, stones: list[Stone]) -> str:
        return self._play(stones, self._think(stones).point)

    def _play(self, stones: list[Stone], point: Point) -> str:
        self._stones = [*stones, Stone(point, own=True)]
        return written(point)

    def _position(self, stones: list[Stone]) -> GomokuPosition:
        position = position_of(stones, self._rule(), self._board_size())
        if position.outcome is not None:
            raise ProtocolError("The game is over.")
        if refusal := self._session.info.refusal(position):
            raise ProtocolError(refusal)
        return position

    def _think(self, stones: list[Stone], lines: int = 0, parts: int = 1) -> Thought:
        """Search for so many lines, in one of so many equal parts of a move's time."""
        began, position, limits = time.monotonic(), self._position(stones), move_limits(self._settings)
        if self._session.start_by is not None:  # what is left of the preparation is on the clock
            self._session.prepare()
            limits = limits.shortened(time.monotonic() - began)
        limits = replace(
            limits, seconds=limits.seconds / parts, cutoff=limits.cutoff and limits.cutoff / parts
        )
        latest: dict[int, Line] = {}

        def report(line: Line, seconds: float) -> None:
            latest[line.rank] = line
            self._report(position, line, seconds)

        self._session.lines = lines
        self._session.threads = min(max(self._settings.get("thread_num", 1), 1), MAX_THREADS)
        self._session.megabytes = hash_megabytes(self._settings)
        move = self._session.search(position, limits, report)
        if (left := time_left(self._settings)) is not None:  # not every manager sends it before each move
            self._settings["time_left"] = left - round((time.monotonic() - began) * 1000)
        self._clock_is_fresh = False
        return Thought(position, point_of(move, position), [latest[rank] for rank in sorted(latest)])

    def _report(self, position: GomokuPosition, line: Line, seconds: float) -> None:
        say(message(line, seconds))

    def _rule(self) -> str:
        bits = self._settings.get("rule", 0)
        return RENJU.id if bits == _YIXIN_RENJU else gomocup_rule(bits).id

    def _board_size(self) -> int:
        if self._size is None:
            raise ProtocolError("START must come first.")
        return self._size
