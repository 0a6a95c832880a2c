"""What a game's scene owes the board view: a grid of points, a pointer and a keyboard cursor."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import TypeVar

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsSceneMouseEvent

from gobang_qt.core.labels import arrow_between, points_of
from gobang_qt.core.outcome import Side
from gobang_qt.core.stage import Stage
from gobang_qt.model.marks import Mark
from gobang_qt.model.preferences import Preferences
from gobang_qt.play.state import Step
from gobang_qt.view.board.items import CELL, GREEN, brackets
from gobang_qt.view.board.marks import label_mark, mark_item

Item = TypeVar("Item", bound=QGraphicsItem)
Point = tuple[int, int]

_OVERLAY_LAYER, _CURSOR_LAYER = 500, 5000
_MOTION_MS = 180


class BoardScene(QGraphicsScene):
    """Points are a CELL apart.

    Signals: `move_requested(text)`, which may be refused, `piece_lifted`, `pointer_moved` when `pointed`
    changes, and for the right button `point_marked(Point)` and `arrow_drawn(origin, target)`.
    """

    move_requested = Signal(str)
    piece_lifted = Signal()
    point_marked = Signal(object)
    arrow_drawn = Signal(object, object)
    pointer_moved = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.preferences = preferences
        self.columns = self.rows = 1
        self.flipped = False
        self._armed: Point | None = None  # clicked once, where a move takes two clicks
        self.takes_arrows = False
        self.numbered = False  # stones show their move's number
        self._overlay: dict[object, list[QGraphicsItem]] = {}
        self._arrow_origin: Point | None = None  # where the right button went down
        self._arrow: list[QGraphicsItem] = []
        self.cursor_point: Point = (0, 0)
        self.pointed: Point | None = None  # under the pointer, or at the cursor, whichever moved last
        self._cursor = self.put(brackets(GREEN), _CURSOR_LAYER)
        self._cursor.hide()
        self._motion: Callable[[float], None] | None = None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MOTION_MS)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._on_frame)

    def present(self, steps: Sequence[Step], playable: bool) -> None:
        """Show the last of `steps`. `playable` says that a person may move in it."""
        raise NotImplementedError

    def guide(self, stage: Stage) -> None:
        """After `present`: show what the opening rule lets the person do, if the game has such rules."""

    def press(self, point: Point) -> None:
        """A click on a point, or Enter on the cursor."""
        raise NotImplementedError

    def plays(self, point: Point) -> bool:
        """Whether a press there would make a move."""
        return False

    def preview(self) -> None:
        """Follow a change of `pointed`."""
        raise NotImplementedError

    def name(self, point: Point) -> str:
        raise NotImplementedError

    def locate(self, where: str) -> Sequence[Point]:
        """The points with these names, or those of this move, of which a pass has none."""
        raise NotImplementedError

    def put_mark(self, mark: Mark, layer: float) -> list[QGraphicsItem]:
        places = [self.centre(point) for where in points_of(mark.where) for point in self.locate(where)]
        items: list[QGraphicsItem] = [mark_item(mark, places)] if places else []
        for item in items:
            item.setZValue(layer)
            self.addItem(item)
        return items

    def overlay(self, marks: Iterable[Mark]) -> None:
        """Marks that stay are not drawn anew, since there may be one on every point."""
        old, self._overlay = self._overlay, {}
        for order, mark in enumerate(dict.fromkeys(marks)):
            key = mark, self.flipped, self.rows
            self._overlay[key] = old.pop(key, []) or self.put_mark(mark, _OVERLAY_LAYER)
            for item in self._overlay[key]:
                item.setZValue(_OVERLAY_LAYER + order)
        for item in chain(*old.values()):
            self.removeItem(item)

    def put_down(self) -> bool:
        """Let go of a move that was begun. False if there was none."""
        return False

    def face(self, side: Side) -> None:
        """Turn the board so that `side` sits at the bottom, if it has sides."""

    def put(self, item: Item, layer: float, point: Point = (0, 0)) -> Item:
        item.setZValue(layer)
        item.setPos(self.centre(point))
        self.addItem(item)
        return item

    def centre(self, point: Point) -> QPointF:
        return QPointF(*self._turned(point)) * CELL

    def point_at(self, place: QPointF) -> Point | None:
        x, y = round(place.x() / CELL), round(place.y() / CELL)
        return self._turned((x, y)) if 0 <= x < self.columns and 0 <= y < self.rows else None

    def set_grid(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.reset_cursor()

    def reset_cursor(self) -> None:
        self.pointed = self._armed = None
        self.move_cursor_to((self.columns // 2, self.rows // 2))

    def move_cursor_to(self, point: Point) -> None:
        self.cursor_point = point
        self._cursor.setPos(self.centre(point))

    def hide_cursor(self) -> None:
        self._cursor.hide()

    def move_cursor(self, dx: int, dy: int) -> None:
        """By so many points on the screen."""
        x, y = self._turned(self.cursor_point)
        x, y = max(0, min(x + dx, self.columns - 1)), max(0, min(y + dy, self.rows - 1))
        self.move_cursor_to(self._turned((x, y)))
        self._cursor.show()
        self._point_to(self.cursor_point)

    def animate(self, motion: Callable[[float], None]) -> None:
        """Call `motion` with a progress from 0 to 1."""
        self.settle()
        if self.preferences.animation:
            self._motion = motion
            self._animation.start()
        motion(0 if self._motion else 1)

    @property
    def moving(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def settle(self) -> None:
        """Finish any motion at once."""
        self._animation.stop()
        self._on_frame(1)
        self._motion = None

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._point_to(self.point_at(event.scenePos()))

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point = self.point_at(event.scenePos())
        if point and event.button() == Qt.MouseButton.LeftButton:
            unconfirmed = self.preferences.confirm_moves and self.plays(point) and point != self._armed
            self._armed = point if unconfirmed else None
            self._cursor.setVisible(unconfirmed)
            self.move_cursor_to(point)
            self._point_to(point)  # a finger does not hover
            if not unconfirmed:
                self.press(point)
        elif point and event.button() == Qt.MouseButton.RightButton:
            self._arrow_origin = point

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        origin, target = self._arrow_origin, self.point_at(event.scenePos())
        self._arrow_origin = None
        self._draw_arrow()
        if origin and origin == target:
            self.point_marked.emit(origin)
        elif origin and target:
            self.arrow_drawn.emit(origin, target)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        """The first click has done the work, unless it waits to be confirmed."""
        if self._armed or event.button() == Qt.MouseButton.RightButton:
            self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.GraphicsSceneLeave:
            self._point_to(None)
        return super().event(event)

    def _turned(self, point: Point) -> Point:
        return (self.columns - 1 - point[0], self.rows - 1 - point[1]) if self.flipped else point

    def _point_to(self, point: Point | None) -> None:
        if point != self.pointed:
            self.pointed = point
            self.preview()
            self._draw_arrow()
            self.pointer_moved.emit()

    def _draw_arrow(self) -> None:
        """The one that is being dragged."""
        for item in self._arrow:
            self.removeItem(item)
        self._arrow = []
        if self.takes_arrows and self._arrow_origin and self.pointed not in (None, self._arrow_origin):
            where = arrow_between(self.name(self._arrow_origin), self.name(self.pointed or (0, 0)))
            self._arrow = self.put_mark(label_mark(where, ""), _CURSOR_LAYER)

    def _on_frame(self, progress: float) -> None:
        if self._motion:
            self._motion(progress)
