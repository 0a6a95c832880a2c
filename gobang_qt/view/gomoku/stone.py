"""Slate and shell stones."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from gobang_qt.core.outcome import Side
from gobang_qt.view.board.items import CELL, RED, Drawing, paint_shadow, square
from gobang_qt.view.board.wood import write

RADIUS = 0.465 * CELL

_SHADES = {
    Side.BLACK: ((0, "#7d7f84"), (0.2, "#44464a"), (0.55, "#1d1e20"), (1, "#060607")),
    Side.WHITE: ((0, "#ffffff"), (0.4, "#f7f5ef"), (0.78, "#dedacf"), (1, "#b4afa2")),
}
_RIMS = {Side.BLACK: QColor(120, 120, 120, 110), Side.WHITE: QColor(90, 80, 60, 70)}
_INKS = {Side.BLACK: QColor("#f4f1e8"), Side.WHITE: QColor("#26231f")}


def paint_stone(painter: QPainter, bounds: QRectF, side: Side) -> None:
    radius = bounds.width() / 2
    shine = bounds.center() - QPointF(0.36, 0.42) * radius
    shade = QRadialGradient(shine, radius * 1.55)
    for stop, colour in _SHADES[side]:
        shade.setColorAt(stop, QColor(colour))
    painter.setPen(QPen(_RIMS[side], radius * 0.03))
    painter.setBrush(shade)
    painter.drawEllipse(bounds)


class Stone(Drawing):
    """A stone with its shadow, and on it a number, a label or the last move's dot."""

    def __init__(self, side: Side) -> None:
        super().__init__(square(RADIUS * 1.35), self._draw_stone)
        self.side, self.text, self.last = side, "", False

    def mark(self, text: str, last: bool) -> None:
        if (text, last) != (self.text, self.last):
            self.text, self.last = text, last
            self.update()

    def _draw_stone(self, painter: QPainter) -> None:
        paint_shadow(painter, QPointF(0.09, 0.14) * RADIUS, RADIUS * 1.15, solid=0.68)
        paint_stone(painter, square(RADIUS), self.side)
        if self.last:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(RED)
            painter.drawEllipse(square(RADIUS * (0.72 if self.text else 0.25)))
        if self.text:
            ink = _INKS[Side.BLACK if self.last else self.side]
            write(painter, QPointF(), self.text, 42 if len(self.text) < 3 else 32, ink, bold=self.last)
