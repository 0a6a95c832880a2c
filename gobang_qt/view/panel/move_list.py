"""The line on the board, two moves to a row."""

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QScrollBar, QWidget

from gobang_qt.core.record import Node
from gobang_qt.core.text import Text
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import notated, tr
from gobang_qt.play.state import Phase
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.theme import colours
from gobang_qt.view.wording import move_number

_COLUMNS = 2


class MoveList(QAbstractScrollArea):
    """Moves that were taken back are faint. Signals: `step_chosen(index in the line)`."""

    step_chosen = Signal(int)

    def __init__(self, game: GameModel) -> None:
        super().__init__()
        self._game = game
        self._indexes: list[int] = []  # of the steps that are moves
        self._signs: dict[Node, str] = {}  # a review's grades
        self._blanks = 0  # cells before the first move, where the second colour starts a round
        self.setViewport(QWidget())  # wrapping Qt's own parts would load every widget class
        self.setVerticalScrollBar(QScrollBar())
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(1)
        game.line_changed.connect(self._refresh)

    def set_signs(self, signs: dict[Node, str]) -> None:
        self._signs = signs
        self.viewport().update()

    def cell(self, move: int) -> QRect:
        """Where the move with this index, from 0, is drawn."""
        row, column = divmod(move + self._blanks, _COLUMNS)
        width, height = self.viewport().width() // _COLUMNS, self._row_height()
        return QRect(column * width, row * height - self.verticalScrollBar().value(), width - 3, height)

    def label(self, move: int) -> str:
        step = self._game.state.line[self._indexes[move]]
        words = notated(step.position.previous or step.position, step.node.move or "")
        return f"{words} {self._signs.get(step.node, '')}".strip()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self._indexes:
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, tr(Text("No moves yet"))
                )
            for move in self._visible_moves():
                self._paint_move(painter, move)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for move in self._visible_moves():
            if self.cell(move).contains(event.position().toPoint()):
                self.step_chosen.emit(self._indexes[move])
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.viewport().update()
        super().changeEvent(event)

    def _paint_move(self, painter: QPainter, move: int) -> None:
        theme, cell = colours(), self.cell(move)
        shown = move + 1 == self._game.state.shown_step.number
        undone = self._indexes[move] > self._game.state.head and self._game.state.phase is not Phase.STUDYING
        if shown:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent_wash))
            painter.drawRoundedRect(cell, 5, 5)
        font = self.font()
        font.setItalic(undone)
        painter.setFont(font)
        painter.setPen(QColor(theme.faint if undone else theme.muted))
        start, number = self._game.state.line[0].position, QRect(cell.x(), cell.y(), 0, cell.height())
        if not move or move_number(start, move + 1) != move_number(start, move):
            digits = str(move_number(start, move + 1))
            number.setWidth(self.fontMetrics().horizontalAdvance(digits.zfill(3)) + 4)
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            blank = self._blanks and not move  # the round's number stays in the first column
            place = number.translated(-cell.x(), 0) if blank else number
            painter.drawText(place, right, digits)
            number.setWidth(0 if blank else number.width())
        font.setBold(shown)
        painter.setFont(font)
        painter.setPen(QColor(theme.faint if undone else theme.text))
        painter.drawText(
            cell.adjusted(number.width() + 10, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.label(move)
        )

    def _row_height(self) -> int:
        return self.fontMetrics().height() + 10

    def _visible_moves(self) -> range:
        top, height = self.verticalScrollBar().value(), self._row_height()
        last_row = (top + self.viewport().height()) // height
        first, end = top // height * _COLUMNS - self._blanks, (last_row + 1) * _COLUMNS - self._blanks
        return range(max(0, first), min(len(self._indexes), end))

    def _refresh(self) -> None:
        self._indexes = [index for index, step in enumerate(self._game.state.line) if step.node.move]
        start = self._game.state.line[0].position
        self._blanks = start.sides.index(start.to_move) if LOOKS[start.game].in_rounds else 0
        bar, height, page = self.verticalScrollBar(), self._row_height(), self.viewport().height()
        bar.setRange(0, max(0, -(-(len(self._indexes) + self._blanks) // _COLUMNS) * height - page))
        bar.setPageStep(page)
        bar.setSingleStep(height)
        top = max(0, self._game.state.shown_step.number - 1 + self._blanks) // _COLUMNS * height
        bar.setValue(max(top + height - page, min(bar.value(), top)))
        self.viewport().update()
