"""The widget that shows the board of the current game, and takes its keys."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QHBoxLayout, QVBoxLayout, QWidget

from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.model.models import Models
from gobang_qt.view.board.scene import BoardScene
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.widgets import Card, Label

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_LONGEST_MOVE = 12


class BoardView(QGraphicsView):
    """Signals: `move_requested(text)`, `piece_lifted`, `escaped`, `first_painted` (slow work awaits it)."""

    move_requested = Signal(str)
    piece_lifted = Signal()
    escaped = Signal()
    first_painted = Signal()

    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        self._scenes: dict[str, BoardScene] = {}
        self._painted = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QGraphicsView { background: transparent; }")
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # the window takes them
        self.setAccessibleName(tr(Text("Board")))

        self._typed = ""
        self._typed_label = Label(scale=1.5, bold=True)
        self._typed_card = Card()
        self._typed_card.setProperty("card", "active")
        QHBoxLayout(self._typed_card).addWidget(self._typed_label)
        QVBoxLayout(self).addWidget(
            self._typed_card, 0, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        )
        self._type("")

        models.game.started.connect(self._on_started)
        models.game.updated.connect(self._present)
        models.preferences.changed.connect(self._present)
        self._on_started()

    @property
    def board(self) -> BoardScene:
        game = self._models.game.position.game
        if game not in self._scenes:
            scene = self._scenes[game] = LOOKS[game].scene(self._models.preferences)
            scene.setParent(self)
            scene.move_requested.connect(self.move_requested)
            scene.piece_lifted.connect(self.piece_lifted)
            scene.sceneRectChanged.connect(self._fit)
        return self._scenes[game]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in _ARROWS:
            self._type("")
            self.board.move_cursor(*_ARROWS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if not event.isAutoRepeat() and not (self._typed and key == Qt.Key.Key_Space):
                self._enter()
        elif key == Qt.Key.Key_Backspace:
            self._type(self._typed[:-1])
        elif key == Qt.Key.Key_Escape:
            if not self._typed and not self.board.put_down():
                self.escaped.emit()
            self._type("")
        elif event.text().isprintable() and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._type(self._typed + event.text())
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type(self._typed + event.commitString(), event.preeditString())

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> object:
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            return self._typed_card.geometry()
        return QWidget.inputMethodQuery(self, query)  # the view would ask the scene's items

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.first_painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange):
            self.setAccessibleName(tr(Text("Board")))
            for scene in self._scenes.values():
                for item in scene.items():
                    item.update()  # drops its cached picture
        super().changeEvent(event)

    def _enter(self) -> None:
        typed = self._typed
        self._type("")
        if typed:
            self.move_requested.emit(typed)
        else:
            self.board.move_cursor(0, 0)
            self.board.press(self.board.cursor_point)

    def _type(self, text: str, composing: str = "") -> None:
        self._typed = text[:_LONGEST_MOVE]
        self._typed_label.say(self._typed.upper() + composing)
        self._typed_card.setVisible(bool(text or composing))

    def _on_started(self) -> None:
        self.setScene(self.board)
        self._present()
        self.board.reset_cursor()
        self._type("")
        self._fit()

    def _present(self) -> None:
        game = self._models.game
        playable = game.awaits_person and not game.looking_back and not game.stage.choosing
        self.board.face(game.near_side)
        self.board.present(game.line[: game.shown + 1], playable)

    def _fit(self) -> None:
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
