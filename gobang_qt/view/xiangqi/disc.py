"""Turned boxwood pieces with carved faces."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from gobang_qt.core.outcome import Side
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.board.items import CELL, Drawing, paint_shadow, square
from gobang_qt.view.xiangqi.script import face, outline, uses_characters
from gobang_qt.view.xiangqi.symbols import paint_symbol
from gobang_qt.xiangqi.pieces import Kind, Piece

RADIUS = 0.445 * CELL

_INKS = {Side.RED: QColor("#b5231a"), Side.BLACK: QColor("#24211d")}
_GLINT = QColor("#fffaf0")
_THICKNESS = QPointF(0, 5)
_CUT = QPointF(0.7, 1.3)  # where the lit wall of a groove shows


def paint_disc(painter: QPainter, piece: Piece, characters: bool) -> None:
    """At the origin. Black's rim is solid and Red's a fine line, so that they differ by more than colour."""
    rim, ink = square(RADIUS), _INKS[piece.side]
    painter.setPen(QPen(QColor(92, 58, 16, 150), 1))
    painter.setBrush(QColor("#b98a48"))
    painter.drawEllipse(rim.translated(_THICKNESS))
    bevel = QLinearGradient(rim.topLeft(), rim.bottomRight())
    bevel.setColorAt(0.15, QColor("#fff7e2"))
    bevel.setColorAt(0.9, QColor("#d6b072"))
    painter.setBrush(bevel)
    painter.drawEllipse(rim)
    top = QRadialGradient(QPointF(-0.3, -0.4) * RADIUS, RADIUS * 1.4)
    top.setColorAt(0, QColor("#fdf2d8"))
    top.setColorAt(1, QColor("#ecd09b"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(top)
    painter.drawEllipse(square(RADIUS * 0.92))

    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, shift in ((_GLINT, _CUT), (ink, QPointF())):
        painter.setPen(QPen(colour, 4.2 if piece.side is Side.BLACK else 1.8))
        painter.drawEllipse(square(RADIUS * 0.82).translated(shift))
        if characters:
            painter.fillPath(outline(face(piece), 51).translated(shift), colour)
        else:
            paint_symbol(painter, square(RADIUS * 0.6).translated(shift), piece.kind, colour)


def paint_general(painter: QPainter, bounds: QRectF, side: Side, preferences: Preferences) -> None:
    painter.save()
    painter.translate(bounds.center())
    painter.scale(*[bounds.width() / (2 * RADIUS)] * 2)
    paint_disc(painter, Piece(side, Kind.GENERAL), uses_characters(preferences))
    painter.restore()


class Disc(Drawing):
    def __init__(self, piece: Piece, characters: bool) -> None:
        super().__init__(square(RADIUS * 1.4), self._draw_disc)
        self.piece, self.characters = piece, characters

    def _draw_disc(self, painter: QPainter) -> None:
        paint_shadow(painter, QPointF(0.07, 0.22) * RADIUS, RADIUS * 1.16, solid=0.75)
        paint_disc(painter, self.piece, self.characters)
