"""The gomoku board, and the referee of its three rules."""

from collections.abc import Mapping
from typing import Self

from gobang_qt.core.errors import IllegalMove
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.core.position import PASS, Position
from gobang_qt.core.text import Text
from gobang_qt.gomoku.points import DIRECTIONS, Point, parse_point, point_name, tidy
from gobang_qt.gomoku.renju import BLACK, EMPTY, WHITE, Foul, foul_at

FREESTYLE, STANDARD, RENJU = RULES = ("freestyle", "standard", "renju")
SIZES = range(10, 21)
DEFAULT_SIZE = 15

_CELL = {Side.BLACK: BLACK, Side.WHITE: WHITE}
_SIDE = {BLACK: Side.BLACK, WHITE: Side.WHITE, EMPTY: None}


class GomokuPosition(Position):
    """`(x, y)` counts from 0 at the top left. `stones` are set up before the first move."""

    __slots__ = ("_cells", "_outcome", "_rule", "_size")

    game = "gomoku"
    sides = (Side.BLACK, Side.WHITE)

    def __init__(
        self,
        rule: str = FREESTYLE,
        size: int = DEFAULT_SIZE,
        to_move: Side = Side.BLACK,
        stones: Mapping[Point, Side] | None = None,
    ) -> None:
        if rule not in RULES or size not in SIZES or to_move not in self.sides:
            raise ValueError(f"gomoku has no rule {rule!r} on {size} lines with {to_move} to move")
        stones = stones or {}
        cells = [EMPTY] * size**2
        for (x, y), side in stones.items():
            if not (0 <= x < size and 0 <= y < size):
                raise ValueError(f"({x}, {y}) is off the board")
            cells[y * size + x] = _CELL[side]
        self._rule, self._size, self._cells = rule, size, "".join(cells)
        self.to_move, self.previous, self.last_move = Side(to_move), None, None
        winner = next((side for point, side in stones.items() if self._five_through(*point)), None)
        self._outcome = Outcome(winner, Ending.FIVE) if winner else self._draw_if_full()

    @property
    def rule(self) -> str:
        return self._rule

    @property
    def size(self) -> int:
        return self._size

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def may_pass(self) -> bool:
        return self._rule == RENJU and self._outcome is None

    def stone(self, x: int, y: int) -> Side | None:
        """Whose stone is there: None for an empty point, or one off the board."""
        inside = 0 <= x < self._size and 0 <= y < self._size
        return _SIDE[self._cells[y * self._size + x]] if inside else None

    def stones(self) -> dict[Point, Side]:
        size = self._size
        return {(i % size, i // size): side for i, cell in enumerate(self._cells) if (side := _SIDE[cell])}

    def point(self, move: str) -> Point:
        return parse_point(move, self._size)

    def move_at(self, x: int, y: int) -> str:
        return point_name(x, y, self._size)

    def legal_moves(self) -> list[str]:
        return [self.move_at(x, y) for x, y in self._open_points() if not self._foul(x, y)]

    def forbidden_moves(self) -> list[str]:
        return [self.move_at(x, y) for x, y in self._open_points() if self._foul(x, y)]

    def winning_line(self) -> list[Point]:
        """The stones of the five that ended the game, from one end to the other."""
        if self._outcome is None or self._outcome.ending is not Ending.FIVE:
            return []
        return next(line for point in self.stones() if (line := self._five_through(*point)))

    def play(self, move: str) -> Self:
        if move == PASS and self._rule != RENJU:
            raise IllegalMove(Text("Only renju allows a pass."))
        after = self.replay(move)
        if after._outcome and after._outcome.ending is Ending.FOUL and (foul := self._foul(*self.point(move))):
            raise IllegalMove(
                Text("{point} is forbidden to Black: {foul}.", point=move.upper(), foul=foul.value)
            )
        return after

    def replay(self, move: str) -> Self:
        if self._outcome is not None:
            raise IllegalMove(Text("The game is over."))
        if move == PASS:
            after = self._next(PASS, self._cells)
            after._outcome = Outcome(None, Ending.TWO_PASSES) if self.last_move == PASS else None
            return after
        x, y = self.point(move)
        index = y * self._size + x
        if self._cells[index] != EMPTY:
            raise IllegalMove(Text("{point} is occupied.", point=move.upper()))
        cells = self._cells[:index] + _CELL[self.to_move] + self._cells[index + 1 :]
        after = self._next(self.move_at(x, y), cells)
        if after._five_through(x, y):
            after._outcome = Outcome(self.to_move, Ending.FIVE)
        elif self._foul(x, y):
            after._outcome = Outcome(Side.WHITE, Ending.FOUL)
        else:
            after._outcome = after._draw_if_full()
        return after

    def parse(self, text: str) -> str:
        text = tidy(text)
        return PASS if text == PASS else self.move_at(*self.point(text))

    def notate(self, move: str, language: str) -> str:
        if move == PASS:
            return "停一手" if language == "zh" else "Pass"
        return move.upper()

    def diagram(self) -> str:
        size = self._size
        rows = [f"{size - y:2} {' '.join(self._cells[y * size : (y + 1) * size].upper())}" for y in range(size)]
        return "\n".join([*rows, "   " + " ".join(chr(ord("a") + x) for x in range(size))])

    def encode(self) -> str:
        return f"{self._rule} {self._size} {self.to_move} {self._cells}"

    @classmethod
    def decode(cls, text: str) -> Self:
        rule, lines, to_move, cells = text.split()
        size = int(lines)
        stones = {(i % size, i // size): side for i, cell in enumerate(cells) if (side := _SIDE[cell])}
        return cls(rule, size, Side(to_move), stones)

    def _next(self, move: str, cells: str) -> Self:
        after = object.__new__(type(self))
        after._rule, after._size, after._cells = self._rule, self._size, cells
        after.to_move, after.previous, after.last_move = self.waiting, self, move
        return after

    def _open_points(self) -> list[Point]:
        if self._outcome is not None:
            return []
        return [(i % self._size, i // self._size) for i, cell in enumerate(self._cells) if cell == EMPTY]

    def _foul(self, x: int, y: int) -> Foul | None:
        if self._rule != RENJU or self.to_move is not Side.BLACK:
            return None
        return foul_at(self._cells, self._size, x, y)

    def _draw_if_full(self) -> Outcome | None:
        return None if EMPTY in self._cells else Outcome(None, Ending.FULL_BOARD)

    def _five_through(self, x: int, y: int) -> list[Point]:
        side = self.stone(x, y)
        overline_wins = self._rule == FREESTYLE or (self._rule == RENJU and side is Side.WHITE)
        for dx, dy in DIRECTIONS:
            first = last = 0
            while self.stone(x + (first - 1) * dx, y + (first - 1) * dy) is side:
                first -= 1
            while self.stone(x + (last + 1) * dx, y + (last + 1) * dy) is side:
                last += 1
            length = last - first + 1
            if length == 5 or (length > 5 and overline_wins):
                return [(x + i * dx, y + i * dy) for i in range(first, last + 1)]
        return []
