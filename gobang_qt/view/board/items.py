"""Graphics items that every board uses."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from gobang_qt.core.outcome import Side

CELL = 100  # scene units between neighbouring points
RED = QColor("#d03a2a")
BLUE = QColor("#2b62b0")
GREEN = QColor("#1c6b59")
SIDE_COLOURS = {  # a fill, and an ink that reads on it
    Side.BLACK: (QColor("#2a2a2c"), QColor("#ffffff")),
    Side.WHITE: (QColor("#f6f4ee"), QColor("#26231f")),
    Side.RED: (QColor("#b5372a"), QColor("#ffffff")),
}


class Drawing(QGraphicsItem):
    """An item that a function paints. It is cached at the screen's own resolution."""

    def __init__(self, bounds: QRectF, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._bounds, self._draw = bounds, draw
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)


def square(radius: float) -> QRectF:
    return QRectF(-radius, -radius, 2 * radius, 2 * radius)


def tinted(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint_shadow(painter: QPainter, centre: QPointF, radius: float, solid: float) -> None:
    """Under a stone or a piece. It fades out beyond the `solid` share of its radius."""
    shadow = QRadialGradient(centre, radius)
    shadow.setColorAt(solid, QColor(45, 25, 0, 130))
    shadow.setColorAt(1, QColor(45, 25, 0, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(shadow)
    painter.drawEllipse(centre, radius, radius)


def brackets(colour: QColor) -> QGraphicsPathItem:
    """Four corners round a point."""
    reach, arm = 0.48 * CELL, 0.2 * CELL
    path = QPainterPath()
    for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        path.moveTo(x * (reach - arm), y * reach)
        path.lineTo(x * reach, y * reach)
        path.lineTo(x * reach, y * (reach - arm))
    item = QGraphicsPathItem(path)
    item.setPen(round_pen(colour, 0.06 * CELL))
    return item
