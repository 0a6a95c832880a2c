"""The Xiangqi board, and its referee."""

from collections.abc import Mapping
from typing import Self

from gobang_qt.core.errors import IllegalMove, MalformedMove
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.core.position import Blame, Position
from gobang_qt.core.text import Name, Text
from gobang_qt.xiangqi import fen as fens
from gobang_qt.xiangqi import moves, no_capture, notation, repetition
from gobang_qt.xiangqi.board import EMPTY, FILES, INDEXES, POINTS, RANKS, Point, move_name, moved, named_move
from gobang_qt.xiangqi.no_capture import NoCaptureCount
from gobang_qt.xiangqi.pieces import PIECES, Piece, cells_of

_LONGEST_REPETITION = 120  # plies
_ATTACKERS = frozenset("NRCPnrcp")


class XiangqiPosition(Position):
    """`(x, y)` counts from 0 at the top left, with Red at the bottom: `a9` is (0, 0)."""

    __slots__ = ("_cells", "_count", "_judged", "_number", "_outcome", "_quiet_plies")

    game = "xiangqi"
    sides = (Side.RED, Side.BLACK)

    _outcome: Outcome | None
    _count: NoCaptureCount | None

    def __init__(self, fen: str = fens.START) -> None:
        self._cells, red, self._quiet_plies, self._number = fens.read(fen)
        self.to_move = Side.RED if red else Side.BLACK
        self.previous = self.last_move = self._count = None
        self._judged = False

    @classmethod
    def arranged(cls, pieces: Mapping[Point, Piece], to_move: Side) -> Self:
        """A starting position with these pieces. Raises `ImpossiblePosition`, as a FEN would."""
        if off := [point for point in pieces if point not in INDEXES]:
            raise fens.ImpossiblePosition(Text("{point} is off the board.", point=off[0]))
        return cls(fens.write(fens.Fields(cells_of(pieces), to_move == Side.RED, 0, 1)))

    @property
    def rule(self) -> None:
        return None

    @property
    def size(self) -> None:
        return None

    @property
    def outcome(self) -> Outcome | None:
        if not self._judged:  # computed on demand, since loading a file needs few outcomes
            self._outcome, self._judged = self._judge(), True
        return self._outcome

    @property
    def caution(self) -> Text | None:
        cycle = self._cycle(1)
        return repetition.caution(cycle) if cycle and self.outcome is None else None

    @property
    def blame(self) -> Blame | None:
        cycle = self._cycle(2) or self._cycle(1)
        blame = repetition.blame(cycle) if cycle else None
        return blame if blame and self.outcome in (None, blame.outcome) else None

    @property
    def in_check(self) -> bool:
        """Whether the side to move is in check."""
        return moves.in_check(self._cells, self._red)

    @property
    def captured(self) -> Piece | None:
        """The piece that the last move captured, if any."""
        if self.previous is None or self.last_move is None:
            return None
        return self.previous.piece(*self.points(self.last_move)[1])

    @property
    def quiet_plies(self) -> int:
        """The number of plies since the last capture."""
        return self._quiet_plies

    @property
    def no_capture_count(self) -> NoCaptureCount:
        """How many of `quiet_plies` count toward a draw. Worked out on demand, like the outcome."""
        position, later = self, []
        while position._count is None and position.previous is not None and position._quiet_plies:
            later.append(position)
            position = position.previous
        count = position._count or NoCaptureCount(position._quiet_plies)
        for position in reversed(later):
            count = position._count = count.after(check=position.in_check)
        return count

    @property
    def move_number(self) -> int:
        """The number of the move to be played, as in a FEN: Red's move and Black's reply share one."""
        return self._number

    def piece(self, x: int, y: int) -> Piece | None:
        """None for an empty point, or one off the board."""
        return PIECES.get(self._cells[INDEXES[x, y]]) if (x, y) in INDEXES else None

    def pieces(self) -> dict[Point, Piece]:
        return {POINTS[index]: PIECES[letter] for index, letter in enumerate(self._cells) if letter != EMPTY}

    def points(self, move: str) -> tuple[Point, Point]:
        origin, target = named_move(move)
        return POINTS[origin], POINTS[target]

    def move_between(self, origin: Point, target: Point) -> str:
        if off := [point for point in (origin, target) if point not in INDEXES]:
            raise IllegalMove(Text("{point} is off the board.", point=off[0]))
        return move_name((INDEXES[origin], INDEXES[target]))

    def targets(self, point: Point) -> list[Point]:
        """Where the piece on `point` may move now."""
        if self.outcome is not None or point not in INDEXES:
            return []
        return [POINTS[target] for target in moves.targets(self._cells, self._red, INDEXES[point])]

    def legal_moves(self) -> list[str]:
        return [] if self.outcome else [move_name(move) for move in moves.legal(self._cells, self._red)]

    def play(self, move: str) -> Self:
        if self.outcome is not None:
            raise IllegalMove(Text("The game is over."))
        return self.replay(move)

    def replay(self, move: str) -> Self:
        """Like `play`, but only mate and stalemate end the game: records may use other repetition rules."""
        step = named_move(move)
        if reason := moves.refusal(self._cells, self._red, step):
            raise self._refused(reason)
        after = object.__new__(type(self))
        after._cells, after._judged, after._count = moved(self._cells, step), False, None
        after._quiet_plies = self._quiet_plies + 1 if self._cells[step[1]] == EMPTY else 0
        after._number = self._number + (not self._red)
        after.to_move, after.previous, after.last_move = self.waiting, self, move
        return after

    def parse(self, text: str) -> str:
        move, *others = self.readings(text)
        if others:
            raise MalformedMove(
                Text(
                    "“{text}” could be {one} or {other}.",
                    text=text.strip(),
                    one=self._in_both_languages(move),
                    other=self._in_both_languages(others[0]),
                )
            )
        return move

    def readings(self, text: str) -> list[str]:
        """Like `parse`, with every legal move that `text` could mean: two like pieces may share a file."""
        steps = notation.candidates(self._cells, self._red, text.strip())
        reasons = {step: moves.refusal(self._cells, self._red, step) for step in steps}
        if allowed := [move_name(step) for step, reason in reasons.items() if reason is None]:
            return allowed
        raise self._refused(next(filter(None, reasons.values())))

    def notate(self, move: str, language: str) -> str:
        step = named_move(move)
        if self._cells[step[0]] == EMPTY:
            return move
        return (notation.chinese if language == "zh" else notation.wxf)(self._cells, step)

    def diagram(self) -> str:
        rows = [f"{RANKS - 1 - y} {' '.join(self._cells[y * FILES : (y + 1) * FILES])}" for y in range(RANKS)]
        return "\n".join([*rows[:5], "  " + "~" * 17, *rows[5:], "  a b c d e f g h i"])

    def encode(self) -> str:
        return fens.write(fens.Fields(self._cells, self._red, self._counted_plies, self._number))

    @classmethod
    def decode(cls, text: str) -> Self:
        return cls(text)

    @property
    def _red(self) -> bool:
        return self.to_move is Side.RED

    @property
    def _counted_plies(self) -> int:
        too_few_checks = self._quiet_plies <= 2 * no_capture.MOST_CHECKS
        return self._quiet_plies if too_few_checks else self.no_capture_count.plies

    def _can_move(self) -> bool:
        return any(moves.legal(self._cells, self._red))

    def _refused(self, reason: Text) -> IllegalMove:
        return IllegalMove(reason if self._can_move() else Text("The game is over."))

    def _in_both_languages(self, move: str) -> Name:
        both = f"{self.notate(move, 'en')} ({self.notate(move, 'zh')})"
        return Name(both, both)

    def _judge(self) -> Outcome | None:
        if not self._can_move():
            return Outcome(self.waiting, Ending.CHECKMATE if self.in_check else Ending.STALEMATE)
        if cycle := self._cycle(2):
            return repetition.verdict(cycle)
        if _ATTACKERS.isdisjoint(self._cells):
            return Outcome(None, Ending.NO_ATTACKERS)
        drawn = self._quiet_plies >= no_capture.MOST_PLIES and self._counted_plies >= no_capture.MOST_PLIES
        return Outcome(None, Ending.NO_CAPTURE) if drawn else None

    def _cycle(self, repeats: int) -> list[repetition.Ply]:
        """The moves in which this position last came back `repeats` times. Empty if it has not."""
        plies: list[tuple[str, str]] = []
        position = self
        for _ in range(min(self._quiet_plies, _LONGEST_REPETITION)):
            if position.previous is None or position.last_move is None:
                break
            plies.append((position.previous._cells, position.last_move))
            position = position.previous
            repeats -= position._cells == self._cells and position.to_move is self.to_move
            if repeats == 0:
                return [repetition.Ply(cells, named_move(move)) for cells, move in reversed(plies)]
        return []
