"""The Explorer tab: what was played in the position on the board."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QStackedLayout, QVBoxLayout, QWidget

from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.language import notated, tr
from gobang_qt.storage.collections.file import OWN
from gobang_qt.storage.collections.queries import Continuation, Explored, Filter
from gobang_qt.view.dialogs.collections import Sizes, titles
from gobang_qt.view.dialogs.dialog import Picker
from gobang_qt.view.dialogs.listing import Cell, Listing
from gobang_qt.view.theme import colours
from gobang_qt.view.widgets import Paragraph, push_button


def score(position: Position, move: Continuation) -> float | None:
    """The mover's share of the points, in the games that have a result."""
    first, drawn, second = move.results
    own = first if position.to_move is position.sides[0] else second
    return (own + drawn / 2) / sum(move.results) if any(move.results) else None


class ExplorerPage(QWidget):
    """Signals: `narrowed`, `chosen(move)`, `games_wanted`, and `in_sight(bool)`."""

    narrowed = Signal()
    chosen = Signal(str)
    games_wanted = Signal()
    in_sight = Signal(bool)

    def __init__(self, position: Position) -> None:
        super().__init__()
        self._position, self._found = position, Explored(0, [])
        self._sizes: Sizes = {}
        self.collection, self.side, self.player = Picker(), Picker(), QLineEdit(clearButtonEnabled=True)
        self.rule = Picker()
        self.list = Listing(
            Text("Explorer"), {Text("Move"): 34, Text("Games"): 26, Text("Score"): 40}, self._cells
        )
        self.list.setSelectionMode(Listing.SelectionMode.SingleSelection)
        self.list.setMinimumHeight(1)
        self.list.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 22)
        self.nothing, self.games = Paragraph(role="muted"), push_button("", self.games_wanted.emit)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages, top, narrowing, layout = (
            QStackedLayout(),
            QHBoxLayout(),
            QHBoxLayout(),
            QVBoxLayout(self),
        )
        for chooser in (self.list, self.collection, self.side, self.rule):
            chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for row, widgets in (
            (top, (self.collection, self.games)),
            (narrowing, (self.player, self.side, self.rule)),
        ):
            for widget in widgets:
                row.addWidget(widget, 1)
            layout.addLayout(row)
        self._pages.addWidget(self.list)
        self._pages.addWidget(self.nothing)
        layout.addLayout(self._pages, 1)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.setProperty("commenting", True)  # the moves need the comment's room
        for signal in (
            self.collection.currentIndexChanged,
            self.side.currentIndexChanged,
            self.rule.currentIndexChanged,
            self.player.textChanged,
        ):
            signal.connect(self.narrowed)
        for signal in (self.list.clicked, self.list.chosen):
            signal.connect(self._choose)

    def wanted(self, position: Position) -> Filter:
        collection, player = self.collection.value, self.player.text().strip()
        side = self.side.value if player or collection == OWN else None
        rule = self.rule.value if position.rule else None
        return Filter(position.game, collection, player=player, side=side, rule=rule, position=position)

    def offer(self, sizes: Sizes) -> None:
        self._sizes = sizes
        self._translate()

    def present(self, position: Position, found: Explored) -> None:
        self._position, self._found = position, found
        self.list.fill(found.moves)
        self.list.clearSelection()
        self.list.scrollToTop()
        self._pages.setCurrentIndex(0 if found.moves else 1)
        self.side.setEnabled(bool(self.player.text().strip()) or self.collection.value == OWN)
        self._translate()

    def showEvent(self, event: QShowEvent) -> None:
        self.in_sight.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.in_sight.emit(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._translate()
        super().changeEvent(event)

    def _choose(self) -> None:
        for each in self.list.selected():
            self.chosen.emit(each.move)

    def _cells(self, move: Continuation) -> list[Cell]:
        position, theme, share = self._position, colours(), score(self._position, move)
        results = move.results if position.to_move is position.sides[0] else move.results[::-1]
        bar = zip(results, (theme.accent, theme.faint, theme.warning), strict=True)
        return [
            Cell(notated(position, move.move), colour=theme.text),
            Cell(f"{move.games:,}"),
            Cell("" if share is None else f"{share:.0%}", shares=[each for each in bar if each[0]]),
        ]

    def _translate(self) -> None:
        sides = {at: SIDE_NAMES[side] for at, side in enumerate(self._position.sides)}
        self.collection.offer(titles(self._sizes), self.collection.value)
        self.side.offer({None: Text("Any side"), **sides}, self.side.value)
        rules: dict[object, object] = {
            id: rule.title for id, rule in GAMES[self._position.game].rules.items()
        }
        self.rule.offer({None: Text("Any rule"), **rules}, self.rule.value)
        self.rule.setVisible(bool(rules))
        self.player.setPlaceholderText(tr(Text("Player")))
        for widget, name in (
            (self.collection, Text("Collection")),
            (self.side, Text("Colour")),
            (self.player, Text("Player")),
            (self.rule, Text("Rule")),
        ):
            widget.setAccessibleName(tr(name))
        empty = not any(count for _, count in self._sizes.values())
        self.games.setText(
            tr(Text("Import…") if empty else Text("Games: {count}", count=f"{self._found.games:,}"))
        )
        self.nothing.say(
            Text("Import games to see what was played.") if empty else Text("No game goes on from here.")
        )
