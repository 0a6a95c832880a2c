"""The wooden slab under every board, and sharp lines on it."""

import random
from functools import cache
from itertools import cycle

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QLinearGradient, QPainter, QPainterPath, QPen

from gobang_qt.view.theme import DARK, colours

INK = QColor("#4f3a1b")
_CORNER, _SHADOW = 0.017, 0.011  # of the slab's width


@cache
def _grain(columns: int, rows: int, strength: int) -> QImage:
    """Brown noise. Stretched along the board, it reads as straight grain."""
    chance = random.Random(columns)
    fibres = [chance.random() ** 2 * strength / 400 for _ in range(columns)]
    noise = zip(cycle(fibres), chance.randbytes(columns * rows))
    pixels = bytes([int(fibre * (145 + roll)) for fibre, roll in noise])
    image = QImage(pixels, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable([QColor(128, 74, 18, alpha).rgba() for alpha in range(strength + 1)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def with_shadow(slab: QRectF) -> QRectF:
    return slab + QMarginsF(1, 0.5, 1, 1.2) * (slab.width() * _SHADOW)


def paint_wood(painter: QPainter, slab: QRectF) -> None:
    corner = slab.width() * _CORNER
    depth = corner * 0.35
    painter.setPen(Qt.PenStyle.NoPen)
    for spread in (1.0, 0.6, 0.3):
        painter.setBrush(QColor(40, 25, 5, 16))
        shadow = slab.adjusted(-depth * spread, 0, depth * spread, depth * (1 + spread))
        painter.drawRoundedRect(shadow, corner + depth * spread, corner + depth * spread)
    painter.setBrush(QColor("#a87c3c"))
    painter.drawRoundedRect(slab.translated(0, depth), corner, corner)

    light = QLinearGradient(slab.topLeft(), slab.bottomRight())
    dim = 112 if colours() is DARK else 100  # so that it does not glare in a dark window
    light.setColorAt(0, QColor("#efcd8e").darker(dim))
    light.setColorAt(1, QColor("#e0b36b").darker(dim))
    painter.setBrush(light)
    painter.drawRoundedRect(slab, corner, corner)

    outline = QPainterPath()
    outline.addRoundedRect(slab, corner, corner)
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for layer in (_grain(23, 3, 22), _grain(170, 5, 24), _grain(640, 9, 30)):
        painter.drawImage(slab, layer)
    painter.restore()


def rule_line(painter: QPainter, start: QPointF, end: QPointF, width: float) -> None:
    """Ink a level or upright line on whole device pixels, so that all lines look alike."""
    to_device = painter.deviceTransform()
    pixels = max(1, round(width * to_device.m11()))
    first, last = (to_device.map(point) - QPointF(pixels, pixels) / 2 for point in (start, end))
    line = QRectF(first.toPoint(), last.toPoint()).normalized().adjusted(0, 0, pixels, pixels)
    painter.fillRect(to_device.inverted()[0].mapRect(line), INK)


def write(
    painter: QPainter, centre: QPointF, text: str, height: int, colour: QColor, bold: bool = False
) -> None:
    font = QFont()
    font.setPixelSize(height)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.setFont(font)
    painter.setPen(QPen(colour))
    painter.drawText(QRectF(centre, centre), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
