"""The Analysis tab, and the bar of winning chances."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from gobang_qt.api import Line
from gobang_qt.core.outcome import SIDE_NAMES, Side
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.language import current_language, tr
from gobang_qt.view.board.items import SIDE_COLOURS
from gobang_qt.view.theme import colours
from gobang_qt.view.widgets import ShortLabel

_PLIES_LISTED = 9


class ChanceBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shares: dict[Side, float] = {}
        self.setFixedHeight(self.fontMetrics().height() + 4)

    def set_chance(self, position: Position, chance: float) -> None:
        """`chance` is that of the side to move."""
        self._shares = {side: chance if side is position.to_move else 1 - chance for side in position.sides}
        self.setAccessibleName(", ".join(map(self._words, self._shares)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        ends = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            left = 0.0
            for side, share in self._shares.items():
                fill, ink = SIDE_COLOURS[side]
                painter.setClipRect(QRectF(left, 0, share * self.width(), self.height()))
                painter.fillPath(outline, fill)
                painter.setPen(ink)
                for each, end in zip(self._shares, ends, strict=True):  # in the ink of the part below it
                    painter.drawText(
                        whole.adjusted(7, 0, -7, 0), end | Qt.AlignmentFlag.AlignVCenter, self._words(each)
                    )
                left += share * self.width()
            painter.setClipping(False)
            painter.strokePath(outline, QColor(colours().faint))

    def _words(self, side: Side) -> str:
        return f"{tr(SIDE_NAMES[side])} {self._shares[side]:.0%}"


class _Lines(QListWidget):
    left = Signal()

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setCurrentRow(-1)
        super().focusOutEvent(event)


class AnalysisPage(QWidget):
    """Signals: `pointed(index or None)` and `chosen(index)`, of a line."""

    pointed = Signal(object)
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.bar, self.status, self.lines = ChanceBar(), ShortLabel(role="muted", scale=0.92), _Lines()
        lines = self.lines
        lines.setMouseTracking(True)
        lines.setMinimumHeight(1)
        lines.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        lines.entered.connect(lambda index: self.pointed.emit(index.row()))
        lines.currentRowChanged.connect(lambda row: self.pointed.emit(None if row < 0 else row))
        for signal in (lines.left, lines.viewportEntered):
            signal.connect(lambda: self.pointed.emit(None))
        lines.clicked.connect(lambda index: self.chosen.emit(index.row()))
        lines.activated.connect(lambda index: self.chosen.emit(index.row()) if lines.hasFocus() else None)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.status)
        layout.addWidget(lines, 1)

    def present(self, position: Position, lines: Sequence[tuple[Line, float]], speed: float | None) -> None:
        self.lines.setAccessibleName(tr(Text("Best lines")))
        while self.lines.count() > len(lines):
            self.lines.takeItem(self.lines.count() - 1)
        self.lines.addItems([""] * (len(lines) - self.lines.count()))
        for row, (line, chance) in enumerate(lines):
            self.lines.item(row).setText(f"{_worth(line, chance)}   {_notation(position, line)}")
        if outcome := position.outcome:
            self.bar.set_chance(
                position, 0.5 if outcome.winner is None else outcome.winner is position.to_move
            )
            self.status.say(Text("The game is over."))
        elif not lines:
            self.status.say(Text("Thinking…"))
        else:
            self.bar.set_chance(position, lines[0][1])
            depth = Text("Depth {depth}", depth=lines[0][0].depth)
            self.status.say(
                Text("{depth} · {speed} k positions/s", depth=depth, speed=f"{speed / 1000:,.0f}")
                if speed
                else depth
            )


def _worth(line: Line, chance: float) -> str:
    if not line.mate:
        return f"{chance:.0%}"
    moves = (abs(line.mate) + 1) // 2
    return tr(
        Text("Wins in {moves}", moves=moves) if line.mate > 0 else Text("Loses in {moves}", moves=moves)
    )


def _notation(position: Position, line: Line) -> str:
    words = []
    for move in line.moves[:_PLIES_LISTED]:
        words.append(position.notate(move, current_language()))
        position = position.replay(move)
    return " ".join(words)
