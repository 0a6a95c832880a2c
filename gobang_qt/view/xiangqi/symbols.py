"""Pictures of the pieces for people who do not read Chinese, drawn on a 24-unit grid."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer

from gobang_qt.xiangqi.pieces import Kind

# Each is a list of shapes. Where a shape crosses itself, the wood shows through.
_SHAPES = {
    Kind.GENERAL: ["M4.5 16L2.5 6.5l5.5 4L12 3.5l4 7l5.5-4l-2 9.5z", "M4.5 17.5h15V20h-15z"],
    Kind.ADVISOR: [
        "M12 2.5l7.8 2.9v6c0 4.9-3.3 8.3-7.8 10.1c-4.5-1.8-7.8-5.2-7.8-10.1v-6z"
        "M9.3 7.5L8 8.8l2.7 2.7L8 14.2l1.3 1.3l2.7-2.7l2.7 2.7l1.3-1.3l-2.7-2.7"
        "L16 8.8l-1.3-1.3L12 10.2z"
    ],
    Kind.ELEPHANT: [
        "M2 19.5V11.5C2 7.5 4.5 5 8.5 5h6c4.2 0 6.7 2 6.7 6v4.6c0 .9 .6 1.2 1.6 1v2"
        "c-2.7 .6-4.2-.7-4.2-3V13l-2.6 1.2v5.3h-3.4v-4H5.4v4z"
        "M18.6 9.3a.8 .8 0 1 0-1.6 0a.8 .8 0 1 0 1.6 0z"
        "M11.6 6.8c-1.4 3.4 .4 6.4 3.6 5.9l-.1-.9c-2.6 .4-3.8-2-2.7-4.7z"
    ],
    Kind.HORSE: [
        "M6.5 21c0-4.5 3.5-6 4.5-9.5c-1.5 1.2-2.5 1.2-3.5 2.3c-1.2 1.2-3.8-.2-3.3-2"
        "l4-5.8L8 2.5l2.8 2.1C17 4.3 20 10 19.5 21zM10.5 8a.9 .9 0 1 0-1.8 0a.9 .9 0 1 0 1.8 0z"
    ],
    Kind.CHARIOT: [
        "M5.5 3.5h2.8v2.3h2.3V3.5h2.8v2.3h2.3V3.5h2.8v5l-2.3 2v6l2.6 1.7v2.3H5.2v-2.3l2.6-1.7v-6l-2.3-2z"
    ],
    Kind.CANNON: [
        "M3.3 11L19 4.3l.3-.6l1.1-.4l2.1 5l-1.1 .4l-.6-.2l-6.2 3.4A5.3 5.3 0 0 0 6 16.4"
        "C2.5 17.8 .5 12.4 3.3 11z",
        "M15.4 16.3a4.2 4.2 0 1 0-8.4 0a4.2 4.2 0 1 0 8.4 0z"
        "M13.7 16.3a2.5 2.5 0 1 0-5 0a2.5 2.5 0 1 0 5 0z"
        "M12.3 16.3a1.1 1.1 0 1 0-2.2 0a1.1 1.1 0 1 0 2.2 0z",
    ],
    Kind.SOLDIER: [
        "M15.4 7a3.4 3.4 0 1 0-6.8 0a3.4 3.4 0 1 0 6.8 0z",
        "M8.3 10h7.4v1.7h-1.6c0 3.3 3.7 4.5 3.7 8.8H6.2c0-4.3 3.7-5.5 3.7-8.8H8.3z",
    ],
}


def paint_symbol(painter: QPainter, bounds: QRectF, kind: Kind, colour: QColor) -> None:
    paths = "".join(f'<path d="{shape}"/>' for shape in _SHAPES[kind])
    svg = f'<svg viewBox="0 0 24 24"><g fill="{colour.name()}" fill-rule="evenodd">{paths}</g></svg>'
    QSvgRenderer(svg.encode()).render(painter, bounds)
