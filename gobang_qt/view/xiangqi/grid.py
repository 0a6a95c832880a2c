"""The empty Xiangqi board."""

from itertools import product

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gobang_qt.core.text import Name
from gobang_qt.model.language import current_language, tr
from gobang_qt.view.board.items import CELL, Drawing, round_pen, tinted
from gobang_qt.view.board.wood import INK, paint_wood, rule_line, with_shadow, write
from gobang_qt.view.xiangqi.script import has_chinese_font, outline
from gobang_qt.xiangqi.board import FILES, RANKS

_FIELD = QRectF(0, 0, (FILES - 1) * CELL, (RANKS - 1) * CELL)
_SLAB = _FIELD + QMarginsF(0.72, 0.92, 0.72, 0.98) * CELL
_FRAME = _FIELD + QMarginsF(1, 1, 1, 1) * (0.09 * CELL)
_RIVER = 4.5 * CELL
_RIVER_WORDS = {"楚": 1.5, "河": 2.5, "汉": 5.5, "界": 6.5}
_MARKED = [*product((1, 7), (2, 7)), *product(range(0, FILES, 2), (3, 6))]  # where cannons and soldiers start
_LINE = 1.6

STRAIGHT_LINES = [
    *(QLineF(0, y * CELL, _FIELD.width(), y * CELL) for y in range(RANKS)),
    *(
        QLineF(x * CELL, top * CELL, x * CELL, bottom * CELL)
        for x in range(FILES)
        for top, bottom in ([(0, 9)] if x in (0, FILES - 1) else [(0, 4), (5, 9)])
    ),
]
DIAGONALS = [
    QLineF(QPointF(left, top) * CELL, QPointF(right, top + 2) * CELL)
    for top, (left, right) in product((0, 7), ((3, 5), (5, 3)))
]


class Grid(Drawing):
    def __init__(self, flipped: bool) -> None:
        super().__init__(with_shadow(_SLAB), self._draw_grid)
        self._flipped = flipped

    def _draw_grid(self, painter: QPainter) -> None:
        paint_wood(painter, _SLAB)
        corners = [_FRAME.topLeft(), _FRAME.topRight(), _FRAME.bottomRight(), _FRAME.bottomLeft()]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            rule_line(painter, start, end, 4)
        for line in STRAIGHT_LINES:
            rule_line(painter, line.p1(), line.p2(), _LINE)
        painter.setPen(round_pen(INK, _LINE))
        painter.drawLines(DIAGONALS)
        for point in _MARKED:
            _draw_mark(painter, *point)
        _draw_river(painter)
        number_files(painter, INK, 22, flipped=self._flipped)


def number_files(painter: QPainter, ink: QColor, height: int, *, flipped: bool) -> None:
    """Each player counts from their own right."""
    red = "一二三四五六七八九" if current_language() != "en" and has_chinese_font() else "123456789"
    near, far = ("123456789", red) if flipped else (red, "123456789")
    for x in range(FILES):
        write(painter, QPointF(x, -0.68) * CELL, far[x], height, ink)
        write(painter, QPointF(x, RANKS - 0.26) * CELL, near[-1 - x], height, ink)


def _draw_mark(painter: QPainter, x: int, y: int) -> None:
    for dx, dy in product((-1, 1), repeat=2):
        if 0 <= x + dx < FILES:
            corner = QPointF(x * CELL + 7 * dx, y * CELL + 7 * dy)
            rule_line(painter, corner, corner + QPointF(14 * dx, 0), _LINE)
            rule_line(painter, corner, corner + QPointF(0, 14 * dy), _LINE)


def _draw_river(painter: QPainter) -> None:
    ink = tinted(INK, 205)
    for word, x in _RIVER_WORDS.items():
        if has_chinese_font():
            painter.fillPath(outline(tr(Name(word, word)), 54).translated(x * CELL, _RIVER), ink)
            continue
        for y in (_RIVER - 10, _RIVER + 10):
            wave = QPainterPath(QPointF((x - 0.5) * CELL, y))
            wave.cubicTo(x * CELL - 15, y - 25, x * CELL + 15, y + 25, (x + 0.5) * CELL, y)
            painter.strokePath(wave, round_pen(ink, 2.5))
