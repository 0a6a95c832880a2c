"""A Xiangqi diagram as books print it: Red's pieces are white, and Black's black."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gobang_qt.core.outcome import Side
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.board.items import CELL, Drawing, square
from gobang_qt.view.board.look import Print
from gobang_qt.view.board.printed import BLACK, THICK, THIN, WHITE, print_labels
from gobang_qt.view.xiangqi.grid import DIAGONALS, STRAIGHT_LINES, number_files
from gobang_qt.view.xiangqi.script import face, outline, uses_characters
from gobang_qt.view.xiangqi.symbols import paint_symbol
from gobang_qt.xiangqi.board import FILES, RANKS
from gobang_qt.xiangqi.position import XiangqiPosition

_FIELD = QRectF(0, 0, (FILES - 1) * CELL, (RANKS - 1) * CELL)


def printed(wanted: Print, preferences: Preferences) -> Drawing:
    position, labels = wanted.steps[-1].position, wanted.steps[-1].node.labels or {}
    assert isinstance(position, XiangqiPosition)

    def draw(painter: QPainter) -> None:
        painter.setPen(THICK)
        painter.drawRect(_FIELD)
        painter.setPen(THIN)
        painter.drawLines([*STRAIGHT_LINES, *DIAGONALS])
        number_files(painter, BLACK, 32, flipped=False)
        for point, piece in position.pieces().items():
            centre = QPointF(*point) * CELL
            fill, ink = (WHITE, BLACK) if piece.side is Side.RED else (BLACK, WHITE)
            painter.setPen(THIN)
            painter.setBrush(fill)
            painter.drawEllipse(centre, 0.44 * CELL, 0.44 * CELL)
            if uses_characters(preferences):
                painter.fillPath(outline(face(piece), 58).translated(centre), ink)
            else:
                paint_symbol(painter, square(0.32 * CELL).translated(centre), piece.kind, ink)
        print_labels(painter, labels, lambda name: QPointF(*position.points(name * 2)[0]) * CELL)

    return Drawing(_FIELD.adjusted(-0.6 * CELL, -CELL, 0.6 * CELL, CELL), draw)
