"""All the models of one window."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.games import GAMES
from gobang_qt.model.document import DocumentModel
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import Language, tr
from gobang_qt.model.marks import Marks
from gobang_qt.model.notices import Notices
from gobang_qt.model.opponents import OpponentsModel
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.setup import SetupModel
from gobang_qt.model.study import Study
from gobang_qt.model.table import Player, Table
from gobang_qt.model.tallies import Tallies

if TYPE_CHECKING:  # the plugin machinery loads after the board is painted
    from gobang_qt.ai.catalog import AIInfo


class Models(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self.language = Language(self.preferences, self)
        self.notices = Notices(self)
        self.setup = SetupModel(self.preferences, self)
        self.opponents = OpponentsModel(self)
        self.document = DocumentModel(self.preferences, self)
        self.tallies = Tallies(self.notices, self)
        setup = self.setup.current
        self.game = GameModel(Record(setup.start()), Table(setup.players), self)
        self.study = Study(self.game, self)
        self.marks = Marks(self.game, self)

    def name(self, side: Side) -> object:
        """What to call whoever plays `side`, for `tr`."""
        if self.game.studying and (recorded := self.game.record.players.get(side)):
            return recorded
        return self.opponents.name(self.game.table.players, self.game.seat_of(side))

    def analyst(self) -> "AIInfo | None":
        """The AI that the user chose for it if that can play this game, and else Master."""
        position = self.game.position
        wanted = str(self.preferences.analysts.get(position.game)), GAMES[position.game].master
        ais = (self.opponents.ais.get(ai) for ai in wanted)
        return next((ai for ai in ais if ai and not ai.refusal(position)), None)

    def take_up(self, record: Record, *, paused: bool = False) -> None:
        """Put a stored game on the board. It waits if its clocks or an AI would start at once."""
        self.preferences.game = record.start.game
        table = Table.from_json(record.headers.get("Table", "")) or self._table_for(record)
        self.game.start(record, table, paused=not table.studying)
        if not paused and (self.game.outcome or (self.game.awaits_person and not table.control)):
            self.game.set_paused(False)

    def close(self) -> None:
        self.tallies.close()
        self.preferences.store.sync()

    def practice_table(self, position: Position) -> Table:
        """The person to move in `position`, against their usual opponent."""
        own, opponent = self.setup.of(position.game).players
        return Table((Player(own.name), opponent), position.to_move is not position.sides[0], practice=True)

    def _table_for(self, record: Record) -> Table:
        """Other people's games are there to be studied. A bare position is the user's to play on."""
        position = record.root.apply(record.start)
        if not (record.root.children or record.players or record.outcome):
            return self.practice_table(position)
        first, second = (Player(record.players.get(side, "")) for side in position.sides)
        library = not record.players and any(len(node.children) > 1 for node in record.root.end().path())
        undone = len(record.root.end().path()) if library else 0  # so that it opens at the top
        return Table((first, second), practice=True, studying=True, undone=undone)

    def snapshot(self) -> Record:
        """The game on the board, ready to be stored."""
        return self.game.snapshot({side: tr(self.name(side)) for side in self.game.position.sides})
