"""The Xiangqi board with its pieces, which move by two clicks or by dragging."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem, QGraphicsItemGroup, QGraphicsSceneMouseEvent

from gobang_qt.core.outcome import Side
from gobang_qt.model.preferences import Preferences
from gobang_qt.play.state import Step
from gobang_qt.view.board.items import BLUE, CELL, GREEN, RED, Drawing, round_pen, square, tinted
from gobang_qt.view.board.marks import label_mark
from gobang_qt.view.board.scene import BoardScene, Point
from gobang_qt.view.xiangqi.disc import RADIUS, Disc
from gobang_qt.view.xiangqi.grid import Grid
from gobang_qt.view.xiangqi.script import uses_characters
from gobang_qt.xiangqi.board import FILES, RANKS
from gobang_qt.xiangqi.pieces import Kind, Piece
from gobang_qt.xiangqi.position import XiangqiPosition

_GRID, _MARKS, _PIECES, _ABOVE, _LIFTED = range(5)
_DRAG_START = 0.18 * CELL


def _draw_ring(colour: QColor, width: float, radius: float, painter: QPainter) -> None:
    painter.setPen(round_pen(colour, width))
    painter.drawEllipse(QPointF(0, 2), radius, radius)


def _draw_dot(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tinted(GREEN, 215))
    painter.drawEllipse(square(0.13 * CELL))


def _draw_check(painter: QPainter) -> None:
    glow = QRadialGradient(QPointF(), 0.75 * CELL)
    glow.setColorAt(0.6, RED)
    glow.setColorAt(1, tinted(RED, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(square(0.75 * CELL))


class XiangqiScene(BoardScene):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.discs: dict[Point, Disc] = {}
        self.selected: Point | None = None
        self.targets: list[Point] = []
        self._position = XiangqiPosition()
        self._playable = False
        self._labels: dict[str, str] = {}
        self._marks: list[QGraphicsItem] = []
        self._taken: Disc | None = None  # stays in view until its captor arrives
        self._grip: QPointF | None = None  # where the button went down on the selected piece
        self._dragging = self._put_down_on_release = False
        self._grid = self.put(Grid(flipped=False), _GRID)
        self._hover = self.put(
            Drawing(square(0.6 * CELL), partial(_draw_ring, tinted(GREEN, 130), 5, RADIUS + 4)), _MARKS
        )
        # Moves can be typed in Chinese, and a view turns the input method on only for such an item.
        listener = self.put(QGraphicsItemGroup(), _GRID)
        flags = QGraphicsItem.GraphicsItemFlag
        listener.setFlags(flags.ItemIsFocusable | flags.ItemAcceptsInputMethod)
        listener.setFocus()
        self.set_grid(FILES, RANKS)
        self.setSceneRect(self._grid.boundingRect())

    def face(self, side: Side) -> None:
        if self.flipped != (side is Side.BLACK):
            self.settle()
            self.removeItem(self._grid)
            self.flipped = side is Side.BLACK
            self._grid = Grid(self.flipped)
            self.put(self._grid, _GRID).setPos(0, 0)
            for point, disc in self.discs.items():
                disc.setPos(self.centre(point))
            self.move_cursor_to(self.cursor_point)

    def present(self, steps: Sequence[Step], playable: bool) -> None:
        position = steps[-1].position
        assert isinstance(position, XiangqiPosition)
        before, self._position, self._playable = self._position, position, playable
        self._labels = steps[-1].node.labels or {}
        dropped = self._dragging and self._grip is None
        if position is not before or not playable:
            self._select(None)
        if position is not before:
            self.settle()
        if position.previous is before and position.last_move and not dropped:
            self._slide(*position.points(position.last_move))
        elif before.previous is position and before.last_move:
            self._slide(*reversed(position.points(before.last_move)))
        self._lay_discs()
        self._lay_marks()

    def press(self, point: Point) -> None:
        position, piece = self._position, self._position.piece(*point)
        if point == self.selected:
            self._select(None)
        elif self._playable and piece and piece.side is position.to_move:
            self._select(point)
            self.piece_lifted.emit()
        elif self.selected or piece:
            self.move_requested.emit(position.move_between(self.selected or point, point))
        self._lay_marks()

    def name(self, point: Point) -> str:
        return self._position.move_between(point, point)[:2]

    def locate(self, where: str) -> Sequence[Point]:
        if " " in where:
            return [point for name in where.split() for point in self.locate(name)]
        return self._position.points(where) if where[2:] else self._position.points(where * 2)[:1]

    def put_down(self) -> bool:
        held = self.selected is not None
        self._select(None)
        self._lay_marks()
        return held

    def plays(self, point: Point) -> bool:
        return point in self.targets

    def preview(self) -> None:
        point = self.pointed
        piece = self._position.piece(*point) if point else None
        own = self._playable and piece is not None and piece.side is self._position.to_move
        self._hover.setVisible(point in self.targets or (own and not self._dragging))
        self._hover.setPos(self.centre(point or (0, 0)))

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point = self.point_at(event.scenePos())
        if event.button() != Qt.MouseButton.LeftButton or point is None:
            if not self.put_down():
                super().mousePressEvent(event)
            return
        # A second press on the selected piece may be the start of a drag, so its release decides.
        self._put_down_on_release = point == self.selected
        if not self._put_down_on_release:
            super().mousePressEvent(event)
        self._grip = event.scenePos() if point == self.selected else None

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.selected and self._grip is not None:
            self._dragging |= (event.scenePos() - self._grip).manhattanLength() > _DRAG_START
            if self._dragging:
                self.discs[self.selected].setPos(event.scenePos())
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        origin, target = self.selected, self.point_at(event.scenePos())
        held, self._grip = self._grip is not None, None
        if not origin or not held:
            return
        self.discs[origin].setPos(self.centre(origin))
        if self._dragging and target and target != origin:
            self.move_requested.emit(self._position.move_between(origin, target))
        elif not self._dragging and self._put_down_on_release:
            self.press(origin)
        self._dragging = False

    def _select(self, point: Point | None) -> None:
        self.settle()
        for each, scale, layer in ((self.selected, 1, _PIECES), (point, 1.07, _LIFTED)):
            if each in self.discs:
                disc = self.discs[each]
                disc.setScale(scale)
                disc.setZValue(layer)
                disc.setPos(self.centre(each))
        self.selected, self._grip, self._dragging = point, None, False
        self.targets = self._position.targets(point) if point else []

    def _slide(self, origin: Point, target: Point) -> None:
        disc, start, end = self.discs.pop(origin, None), self.centre(origin), self.centre(target)
        if disc is None:
            return
        if self._taken:
            self.removeItem(self._taken)
        taken = self._taken = self.discs.pop(target, None)
        self.discs[target] = disc

        def motion(progress: float) -> None:
            disc.setPos(start + (end - start) * progress)
            disc.setZValue(_LIFTED if progress < 1 else _PIECES)
            if taken:
                taken.setVisible(progress < 1)

        self.animate(motion)

    def _lay_discs(self) -> None:
        wanted, characters = self._position.pieces(), uses_characters(self.preferences)
        for point, disc in list(self.discs.items()):
            if (disc.piece, disc.characters) != (wanted.get(point), characters):
                self.settle()
                self.removeItem(self.discs.pop(point))
        for point in wanted.keys() - self.discs.keys():
            self.discs[point] = self.put(Disc(wanted[point], characters), _PIECES, point)

    def _lay_marks(self) -> None:
        position = self._position
        marks: list[tuple[Point, Callable[[QPainter], None], int]] = []
        if position.last_move:
            origin, target = position.points(position.last_move)
            marks.append((origin, partial(_draw_ring, tinted(BLUE, 200), 5, 0.15 * CELL), _MARKS))
            marks.append((target, partial(_draw_ring, tinted(BLUE, 200), 7, RADIUS + 5), _MARKS))
        if position.in_check:
            general = Piece(position.to_move, Kind.GENERAL)
            marks += [(at, _draw_check, _MARKS) for at, disc in self.discs.items() if disc.piece == general]
        if self.selected:
            marks.append((self.selected, partial(_draw_ring, GREEN, 7, RADIUS + 8), _MARKS))
        capture = partial(_draw_ring, GREEN, 6, RADIUS + 3)
        marks += [(point, capture if point in self.discs else _draw_dot, _ABOVE) for point in self.targets]
        for mark in self._marks:
            self.removeItem(mark)
        self._marks = [self.put(Drawing(square(0.76 * CELL), draw), layer, at) for at, draw, layer in marks]
        for point, text in self._labels.items():
            self._marks += self.put_mark(label_mark(point, text), _ABOVE)
        self.preview()
