"""Black's fouls in renju: overline, double four and double three."""

from enum import Enum

from gobang_qt.core.text import Text
from gobang_qt.gomoku.points import DIRECTIONS, Point

EMPTY, BLACK, WHITE = ".", "x", "o"
_EDGE = "#"
_REACH = 5  # far enough to see the stone that turns a five into an overline


class Foul(Enum):
    OVERLINE = Text("overline")
    DOUBLE_FOUR = Text("double four")
    DOUBLE_THREE = Text("double three")


def foul_at(cells: str, size: int, x: int, y: int) -> Foul | None:
    """The foul that Black would commit on the empty point. A five is never a foul."""
    cells = _with_black(cells, y * size + x)
    lines = {step: _line(cells, size, x, y, step) for step in DIRECTIONS}
    runs = [_run(line) for line in lines.values()]
    if 5 in runs:
        return None
    if max(runs) > 5:
        return Foul.OVERLINE
    fours = {step: _fours(line) for step, line in lines.items()}
    if sum(fours.values()) > 1:
        return Foul.DOUBLE_FOUR
    threes = {step: _straight_four_points(line) for step, line in lines.items() if not fours[step]}
    if sum(map(bool, threes.values())) < 2:
        return None
    # A three counts only if Black may really go on to make it a straight four.
    real = sum(
        any(_may_make_four(cells, size, x + dx * offset, y + dy * offset) for offset in offsets)
        for (dx, dy), offsets in threes.items()
    )
    return Foul.DOUBLE_THREE if real > 1 else None


def _may_make_four(cells: str, size: int, x: int, y: int) -> bool:
    """A stone that also makes five elsewhere ends the game, and so never leaves a straight four."""
    placed = _with_black(cells, y * size + x)
    if any(_run(_line(placed, size, x, y, step)) == 5 for step in DIRECTIONS):
        return False
    return foul_at(cells, size, x, y) is None


def _with_black(cells: str, index: int) -> str:
    return cells[:index] + BLACK + cells[index + 1 :]


def _line(cells: str, size: int, x: int, y: int, step: Point) -> str:
    """The points along `step`, with (x, y) in the middle."""
    points = ((x + step[0] * offset, y + step[1] * offset) for offset in range(-_REACH, _REACH + 1))
    return "".join(cells[y * size + x] if 0 <= x < size and 0 <= y < size else _EDGE for x, y in points)


def _run(line: str) -> int:
    """The length of the unbroken black row through the middle."""
    return len(line) - len(line[:_REACH].rstrip(BLACK)) - len(line[_REACH:].lstrip(BLACK))


def _five_points(line: str) -> list[int]:
    if line.count(BLACK) < 4:
        return []
    return [i for i, cell in enumerate(line) if cell == EMPTY and _run(_with_black(line, i)) == 5]


def _is_straight(five_points: list[int]) -> bool:
    return len(five_points) == 2 and five_points[1] - five_points[0] == 5


def _fours(line: str) -> int:
    """The two ends of a straight four belong to one four; any other two are two fours."""
    points = _five_points(line)
    return 1 if _is_straight(points) else len(points)


def _straight_four_points(line: str) -> list[int]:
    """Offsets from the middle at which one more stone makes a straight four."""
    if line.count(BLACK) < 3:
        return []
    return [
        i - _REACH
        for i, cell in enumerate(line)
        if cell == EMPTY and _is_straight(_five_points(_with_black(line, i)))
    ]
