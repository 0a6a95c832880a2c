"""The game's variations as a tree."""

from collections import defaultdict

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from gobang_qt.core.decisions import choice_in, declared_in, offers_in
from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.position import Position
from gobang_qt.core.record import Node
from gobang_qt.core.text import Text
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import notated, tr
from gobang_qt.play.state import Phase
from gobang_qt.play.tree import exceeds
from gobang_qt.view.actions import Actions
from gobang_qt.view.panel.tree_layout import WHOLE_TREE_NODES, Cell, lay_out
from gobang_qt.view.theme import colours
from gobang_qt.view.wheel import Wheel
from gobang_qt.view.wording import move_number

_GUTTER, _GAP = 30, 6
_CENTRED = Qt.AlignmentFlag.AlignCenter


def _decision(node: Node) -> str:
    """The colour taken, the number declared, or the letters on offer; a dot for a bare note."""
    if side := next((side for side in SIDE_NAMES if side == choice_in(node)), None):
        return tr(SIDE_NAMES[side])
    if offers := offers_in(node):
        return f"A–{chr(ord('A') + len(offers) - 1)}".removeprefix("A–" * (len(offers) == 1))
    return f"×{count}" if (count := declared_in(node)) else "•"


class TreeView(QAbstractScrollArea):
    """The wheel and the arrow keys walk it. Signals: `node_chosen(Node)`."""

    node_chosen = Signal(object)

    def __init__(self, game: GameModel, actions: Actions) -> None:
        super().__init__()
        self._game = game
        self._wheel = Wheel(actions.back, actions.forward)
        self._keys = {
            Qt.Key.Key_Up: actions.back,
            Qt.Key.Key_Down: actions.forward,
            Qt.Key.Key_Left: actions.previous_variation,
            Qt.Key.Key_Right: actions.next_variation,
        }
        self._cells: dict[Node, Cell] = {}
        self._rows: dict[int, list[Cell]] = {}
        self._positions: dict[Node, Position] = {}
        self._large: bool | None = None  # unknown after a change
        self._pitch = 1  # of the columns
        self.setMinimumHeight(1)
        for signal in (game.started, game.edited):
            signal.connect(self._forget)
        game.line_changed.connect(self._refresh)
        self._refresh()

    def place(self, node: Node) -> QRect:
        cell = self._cells[node]
        return self._rectangle(cell.row, cell.column)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, view = {step.node for step in self._game.state.line}, self.viewport().rect()
        first = self.verticalScrollBar().value() // self._height
        rows = range(first, first + view.height() // self._height + 3)
        cells = [cell for row in rows for cell in self._rows.get(row, ())]
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cell in sorted(cells, key=lambda cell: cell.node in line):
                self._paint_link(painter, cell, cell.node in line)
            for cell in cells:
                if self.place(cell.node).intersects(view):
                    self._paint_node(painter, cell, cell.node in line)
            painter.fillRect(0, 0, _GUTTER - 3, view.height(), QColor(colours().card))
            painter.setPen(QColor(colours().muted))
            for row, step in enumerate(self._game.state.line[rows.start : rows.stop], rows.start):
                if step.node.move:
                    box = self._rectangle(row, 0)
                    number = move_number(self._game.state.line[0].position, step.number)
                    painter.drawText(QRect(0, box.y(), _GUTTER - 3, box.height()), _CENTRED, str(number))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = (event.position().toPoint().y() + self.verticalScrollBar().value()) // self._height
        for cell in self._rows.get(row, ()):
            if self.place(cell.node).contains(event.position().toPoint()):
                self.node_chosen.emit(cell.node)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self._keys.get(Qt.Key(event.key())):
            action.trigger()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel.turn(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    @property
    def _height(self) -> int:
        return self.fontMetrics().height() + 4 + _GAP

    def _fit_columns(self) -> None:
        position = self._game.state.line[0].position
        samples = [notated(position, move) for move in position.legal_moves()[:1]]
        self._pitch = max(map(self.fontMetrics().horizontalAdvance, ["M00", *samples])) + 14 + _GAP

    def _rectangle(self, row: int, column: int) -> QRect:
        corner = QPoint(_GUTTER + column * self._pitch, row * self._height + _GAP // 2)
        corner -= QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        return QRect(corner.x(), corner.y(), self._pitch - _GAP, self._height - _GAP)

    def _paint_link(self, painter: QPainter, cell: Cell, on_line: bool) -> None:
        painter.setPen(QPen(QColor(colours().accent if on_line else colours().faint), 2 if on_line else 1))
        end = self.place(cell.node).center()
        if cell.row:
            start = self._rectangle(cell.row - 1, cell.parent_column).center()
            level = (start.y() + end.y()) // 2
            painter.drawPolyline([start, QPoint(start.x(), level), QPoint(end.x(), level), end])
        if cell.folded:
            painter.setPen(QPen(QColor(colours().muted), 2, Qt.PenStyle.DotLine))
            painter.drawLine(end, end + QPoint(0, self._height - 4))

    def _paint_node(self, painter: QPainter, cell: Cell, on_line: bool) -> None:
        theme, node, box = colours(), cell.node, self.place(cell.node)
        shown = node is self._game.state.shown_step.node
        painter.setPen(QColor(theme.accent if on_line else theme.border))
        painter.setBrush(QColor(theme.accent if shown else theme.accent_wash if on_line else theme.window))
        painter.drawRoundedRect(box, 6, 6)
        painter.setPen(QColor(theme.on_accent if shown else theme.text))
        if node.move:
            words = notated(self._before(node), node.move)
        else:
            words = _decision(node) if node.parent else tr(Text("Top"))
        painter.drawText(box, _CENTRED, words)
        if node.comment:
            painter.setPen(QColor(theme.card))
            painter.setBrush(QColor(theme.warning))
            painter.drawEllipse(box.topRight(), 3, 3)

    def _before(self, node: Node) -> Position:
        """The position in which the node's move is played."""
        unknown, above = [], node.parent
        while above and above not in self._positions:
            unknown.append(above)
            above = above.parent
        position = self._positions[above] if above else self._game.state.record.start
        for each in reversed(unknown):
            position = self._positions[each] = each.apply(position)
        return node.setup or position

    def _forget(self) -> None:
        self._large, self._positions, self._cells, self._rows = None, {}, {}, {}

    def _refresh(self) -> None:
        state = self._game.state
        if state.phase is not Phase.STUDYING:
            self._forget()
            return
        if state.shown_step.node not in self._cells and self._large is False:
            self._forget()  # a resize can come between a change and its signal
        if self._large is not False:
            self._large = self._large or exceeds(state.record.root, WHOLE_TREE_NODES)
            cells = lay_out(state.record.root, {step.node for step in state.line} if self._large else None)
            self._cells, self._rows = {cell.node: cell for cell in cells}, defaultdict(list)
            for cell in cells:
                self._rows[cell.row].append(cell)
        self._fit_columns()
        shown = self._cells[state.shown_step.node]
        columns = max(cell.column for cell in self._cells.values()) + 1
        for bar, page, step, count, at in (
            (self.verticalScrollBar(), self.viewport().height(), self._height, len(self._rows), shown.row),
            (
                self.horizontalScrollBar(),
                self.viewport().width() - _GUTTER,
                self._pitch,
                columns,
                shown.column,
            ),
        ):
            bar.setRange(0, max(0, count * step - page))
            bar.setPageStep(page)
            bar.setValue(
                min(max(bar.value(), (at + 2) * step - page), max(0, at * step - step * (page > 2 * step)))
            )
        self.viewport().update()
