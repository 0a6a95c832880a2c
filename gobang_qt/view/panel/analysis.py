"""The Analysis tab: its controls, and the lines of one engine or two."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QListWidget,
    QMenu,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gobang_qt.api import Line
from gobang_qt.core.insight import own_moves
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.language import notated, tr
from gobang_qt.study.chances import chance
from gobang_qt.view.actions import Actions
from gobang_qt.view.panel.chance_bar import ChanceBar
from gobang_qt.view.widgets import ShortLabel, action_button, unbroken

_MOST_LINES = 10
_PLIES_LISTED = 16  # of a line that is no proof


class _Lines(QListWidget):
    left = Signal()

    def leaveEvent(self, event: QEvent) -> None:
        self.left.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setCurrentRow(-1)
        super().focusOutEvent(event)


class EnginePane(QWidget):
    """Signals: `pointed(index or None)` and `chosen(index)`, of a line."""

    pointed = Signal(object)
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.status, self.lines = ShortLabel(role="muted", scale=0.92), _Lines()
        lines = self.lines
        lines.setMouseTracking(True)
        lines.setMinimumHeight(1)
        lines.setWordWrap(True)
        lines.setTextElideMode(Qt.TextElideMode.ElideNone)
        lines.setResizeMode(QListView.ResizeMode.Adjust)
        lines.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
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

    def present(self, name: object, position: Position, lines: Sequence[Line], speed: float | None) -> None:
        self.lines.setAccessibleName(tr(Text("Best lines")))
        while self.lines.count() > len(lines):
            self.lines.takeItem(self.lines.count() - 1)
        self.lines.addItems([""] * (len(lines) - self.lines.count()))
        for row, line in enumerate(lines):
            self.lines.item(row).setText(f"{worth(position, line)}   {_notation(position, line)}")
        status = Text("The game is over.") if position.outcome else Text("Thinking…")
        if lines:
            status = Text("Depth {depth}", depth=lines[0].depth)
        if lines and speed:
            status = Text("{depth} · {speed} k positions/s", depth=status, speed=f"{speed / 1000:,.0f}")
        self.status.say(Text("{ai} · {status}", ai=name, status=status))


class AnalysisPage(QWidget):
    def __init__(self, actions: Actions, menus: Sequence[QMenu]) -> None:
        """Each of the `menus` gets a button."""
        super().__init__()
        self.bar, self.panes = ChanceBar(), (EnginePane(), EnginePane())
        self.count = QSpinBox(minimum=1, maximum=_MOST_LINES)
        self.count.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        controls = QHBoxLayout()
        controls.setSpacing(5)
        controls.addWidget(self.count)
        for menu in menus:
            controls.addWidget(button := action_button(menu.menuAction(), labelled=True), 3)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        controls.addWidget(action_button(actions.analysis_settings, labelled=False), 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addLayout(controls)
        for pane in self.panes:
            layout.addWidget(pane, 1)
        self.setProperty("commenting", True)  # the lines need the comment's room
        self._translate()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._translate()
        super().changeEvent(event)

    def _translate(self) -> None:
        self.count.setPrefix(tr(Text("Lines:")) + " ")
        self.count.setAccessibleName(tr(Text("Best lines")))


def worth(position: Position, line: Line) -> str:
    if not line.mate:
        return f"{chance(position, line):.0%} ({line.score:+})"
    moves = own_moves(abs(line.mate))
    return tr(
        Text("Wins in {moves}", moves=moves) if line.mate > 0 else Text("Loses in {moves}", moves=moves)
    )


def _notation(position: Position, line: Line) -> str:
    words = []
    for move in line.moves if line.mate else line.moves[:_PLIES_LISTED]:
        words.append(unbroken(notated(position, move)))
        position = position.replay(move)
    return " ".join(words)
