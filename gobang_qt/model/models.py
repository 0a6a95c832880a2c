"""All the models of one window."""

from PySide6.QtCore import QObject

from gobang_qt.core.outcome import Side
from gobang_qt.core.record import Record
from gobang_qt.model.document import DocumentModel
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import Language, tr
from gobang_qt.model.notices import Notices
from gobang_qt.model.opponents import OpponentsModel
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.setup import SetupModel
from gobang_qt.model.table import Player, Table
from gobang_qt.model.tallies import Tallies


class Models(QObject):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences(self)
        self.language = Language(self.preferences, self)
        self.notices = Notices(self)
        self.setup = SetupModel(self.preferences, self)
        self.opponents = OpponentsModel(self)
        self.document = DocumentModel(self)
        self.tallies = Tallies(self.notices, self)
        setup = self.setup.current
        self.game = GameModel(Record(setup.start()), Table(setup.players), self)

    def name(self, side: Side) -> object:
        """What to call whoever plays `side`, for `tr`."""
        return self.opponents.name(self.game.table.players, self.game.seat_of(side))

    def take_up(self, record: Record, *, paused: bool = False) -> None:
        """Put a stored game on the board. It waits if its clocks or an AI would start at once."""
        self.preferences.game = record.start.game
        table = Table.from_json(record.headers.get("Table", "")) or self._table_for(record)
        self.game.start(record, table, paused=True)
        if not paused and (self.game.outcome or (self.game.awaits_person and not table.control)):
            self.game.set_paused(False)

    def close(self) -> None:
        self.tallies.close()
        self.preferences.store.sync()

    def _table_for(self, record: Record) -> Table:
        """Other people's games keep their names. A bare position is the user's to play on."""
        position = record.position_at(record.root.end())
        swapped = position.to_move is not position.sides[0]
        first, second = (
            Player(record.players.get(side, "")) for side in (position.to_move, position.waiting)
        )
        own = self.setup.current.players
        if first.name or second.name or record.outcome:
            return Table((first, second), swapped, practice=True)
        return Table((Player(own[0].name), own[1]), swapped, practice=True)

    def snapshot(self) -> Record:
        """The game on the board, ready to be stored."""
        return self.game.snapshot({side: tr(self.name(side)) for side in self.game.position.sides})
