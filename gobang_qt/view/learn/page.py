"""A page of Learn: a title over a scrolling column, made anew from the models whenever it is shown."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from gobang_qt.core.position import Position
from gobang_qt.model.learner import Learner
from gobang_qt.model.models import Models
from gobang_qt.view.board.thumbnail import Thumbnail
from gobang_qt.view.learn.requests import Requests
from gobang_qt.view.learn.tiles import GAP, TileGrid
from gobang_qt.view.widgets import Paragraph

_WIDEST_COLUMN = 1120


class LearnPage(QScrollArea):
    """A subclass's `fill` adds a title, and then to `column`."""

    def __init__(self, models: Models, learner: Learner, requests: Requests) -> None:
        super().__init__(widgetResizable=True)
        self.models, self.learner, self.requests = models, learner, requests
        self.column = QVBoxLayout()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Later rather than now: the widget that caused the change is still being clicked.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(lambda: self._rebuild() if self.isVisible() else None)
        learner.changed.connect(self.invalidate)

    def fill(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        if self.isVisible():
            self._soon.start()

    def add_title(self, title: object, subtitle: object, *controls: QWidget) -> None:
        titles = QVBoxLayout()
        titles.setSpacing(2)
        titles.addWidget(Paragraph(title, scale=1.7, bold=True))
        titles.addWidget(Paragraph(subtitle, role="muted"))
        row = QHBoxLayout()
        row.addLayout(titles, 1)
        for control in controls:
            row.addWidget(control)
        self.column.addLayout(row)
        self.column.addSpacing(4)

    def add_heading(self, words: object) -> None:
        self.column.addSpacing(8)
        self.column.addWidget(Paragraph(words, scale=1.2, bold=True))

    def add_tiles(self, narrowest: int, tiles: Iterable[QWidget], most: int = 99) -> None:
        self.column.addWidget(TileGrid(tiles, narrowest, most))

    def thumbnail(self, position: Position, side: int) -> Thumbnail:
        return Thumbnail(position, self.models.preferences, side)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._rebuild()
        super().showEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.LanguageChange, QEvent.Type.StyleChange) and self.widget():
            self.invalidate()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_margins()
        super().resizeEvent(event)

    def _set_margins(self) -> None:
        margin = max(24, (self.width() - _WIDEST_COLUMN) // 2)
        self.column.setContentsMargins(margin, 20, margin, 20)

    def _rebuild(self) -> None:
        self._soon.stop()
        bar, body = self.verticalScrollBar(), QWidget()
        scrolled, self.column = bar.value(), QVBoxLayout(body)
        self.column.setSpacing(GAP)
        self._set_margins()
        self.fill()
        self.column.addStretch()
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(body)
        QTimer.singleShot(0, self, lambda: bar.setValue(scrolled))  # once the tiles have found their columns
