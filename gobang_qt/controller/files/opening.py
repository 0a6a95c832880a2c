"""Putting the games of a file, or of pasted text, on a board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gobang_qt.controller.files.loading import Loader
from gobang_qt.controller.files.patience import wait_for
from gobang_qt.controller.files.saving import MayReplace
from gobang_qt.core.collection import Collection, Unopened
from gobang_qt.core.reading import Progress
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.model.autosaves import AutosaveFile
from gobang_qt.model.board import Board, Document, Neighbours, Place, stamp_of, study_terms
from gobang_qt.model.boards import Boards
from gobang_qt.model.game import GameModel
from gobang_qt.model.notices import Notices, Topic
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.recent_files import last_folder, remember_file
from gobang_qt.model.setup import SetupModel
from gobang_qt.play.actions import Pause, Show
from gobang_qt.play.terms import Terms
from gobang_qt.play.tree import exceeds
from gobang_qt.view.actions import Actions
from gobang_qt.view.cover import Cover

if TYPE_CHECKING:
    from gobang_qt.model.journal.writer import Journal

_WARNINGS_SHOWN = 2
_INSTANT_NODES, _INSTANT_CHARACTERS = 5000, 20_000


def _is_bare_position(record: Record) -> bool:
    return not (record.root.children or record.players or record.outcome)


def _place_for(records: Collection) -> Place:
    """Bare positions, or an unfinished game of the user's, are to be played. Any other file is studied."""
    if terms := Terms.of(first := records[0]):
        return Place.STUDY if terms.is_study or first.outcome else Place.GAME
    # A library may begin with a preface, which looks like a bare position.
    bare = (
        not any(game.summary.players) if isinstance(game, Unopened) else _is_bare_position(game)
        for game in records.games
    )
    return Place.GAME if all(bare) else Place.STUDY


class FilesController(QObject):
    def __init__(
        self,
        game: GameModel,
        boards: Boards,
        setup: SetupModel,
        notices: Notices,
        preferences: Preferences,
        commands: Actions,
        cover: Cover,
        parent: QWidget,
        may_replace: MayReplace,
    ) -> None:
        super().__init__(game)
        self._boards, self._setup, self._notices, self._preferences = boards, setup, notices, preferences
        self._commands, self._parent, self._may_replace = commands, parent, may_replace
        self.loader = Loader(game, notices, cover, self.present)
        commands.open.triggered.connect(self._ask_to_open)
        commands.choose_game.triggered.connect(self._ask_for_game)
        self._steps = {-1: commands.previous_game, 1: commands.next_game}
        for by, command in self._steps.items():
            command.triggered.connect(partial(self._step, by))
        for signal in (game.moved, game.ended):
            signal.connect(lambda: notices.withdraw(Topic.FILE))
        boards.document_changed.connect(self._on_document_changed)
        self._on_document_changed()

    def present(self, document: Document, journal: Journal | None = None) -> bool:
        """False if the user would rather keep the board that it was to replace."""
        assert document.contents
        first, path = document.contents.records[0], document.path
        holders = (board.place for board in self._boards if path and board.document.path == path)
        # Never two boards of one file, which would save over each other.
        place = next(holders, _place_for(document.contents.records))
        stamp = stamp_of(path) if path else None
        if not self._may_replace(first.start.game, place):
            return False
        if path and stamp_of(path) != stamp:  # the answer was to save to this very file
            self.loader.open(path)
            return True
        if path:
            remember_file(self._preferences, path)
        if not self._show(document, 0, place, AutosaveFile(journal), expected=False):
            return False
        if len(document.contents.records) > 1:
            self._ask_for_game()
        return True

    def _show(
        self, document: Document, index: int, place: Place, autosave: AutosaveFile, *, expected: bool
    ) -> bool:
        """False if the user would not wait for a large game."""
        if (record := self._ready(document, index, autosave)) is None:
            return False
        terms = Terms.of(record)
        if terms is None and place is Place.GAME and _is_bare_position(record):
            terms = self._setup.practice(record.root.apply(record.start), person_moves=False)
        board = Board.of(place, record, terms or study_terms(record))
        board.document, board.autosave = document, autosave
        if place is Place.STUDY and document.path and not (terms and terms.is_study):
            board.referee.submit(None, Show(0))
        if not board.state.waits_for_person:
            board.referee.submit(None, Pause())
        self._boards.put(board, expected=expected)
        if warnings := record.warnings:
            unseen = len(warnings) - _WARNINGS_SHOWN
            more = [Text("And {count} more.", count=unseen)] * (unseen > 0)
            self._notices.warn(Topic.FILE, Text("Opened with warnings"), *warnings[:_WARNINGS_SHOWN], *more)
        return True

    def _ready(self, document: Document, index: int, autosave: AutosaveFile) -> Record | None:
        assert document.contents
        records = document.contents.records
        if isinstance(game := records.games[index], Unopened):
            slow = len(game.text) > _INSTANT_CHARACTERS
        else:
            known = autosave.journal and autosave.journal.knows(game.root)
            slow = not known and exceeds(game.root, _INSTANT_NODES)
        if not slow:
            return records[index]

        def prepare(journal: Journal, progress: Progress) -> Record:
            record = game.parse(game.text) if isinstance(game, Unopened) else game
            journal.prepare(record.root, progress)
            return record

        if record := wait_for(
            self._parent, Text("Opening…"), partial(prepare, autosave.journalled()), slow=True
        ):
            records[index] = record
        return record

    def _ask_to_open(self) -> None:
        from gobang_qt.view.dialogs.files import ask_file_to_open

        if path := ask_file_to_open(self._parent, last_folder(self._preferences)):
            self.loader.open(path)

    def _ask_for_game(self) -> None:
        from gobang_qt.controller.database.browser import Browser
        from gobang_qt.storage.collections.file_games import FileGames

        board = self._boards.front
        if not (contents := board.document.contents):
            return
        self._boards.finish_typing()
        games, position = FileGames(contents.records), board.state.shown_step.position
        browser = Browser(self._parent, Text("Games in this file"), games, position, self._preferences)
        browser.list_games(range(len(contents.records)), contents.index_of(board.state.record))

        def show(index: int) -> None:
            browser.dialog.close()
            self._turn_to(browser.ids, index)

        browser.dialog.chosen.connect(show)
        browser.dialog.open()

    def _turn_to(self, order: Sequence[int], index: int) -> None:
        """Another game of the file in front."""
        board = self._boards.front
        document = board.document
        assert document.contents
        there = document.contents.index_of(board.state.record) == index
        if there or self._show(document, index, board.place, board.autosave, expected=True):
            document.neighbours = Neighbours(order, index, partial(self._turn_to, order))
            self._on_document_changed()

    def _neighbours(self) -> Neighbours | None:
        board = self._boards.front
        contents = board.document.contents
        if board.document.neighbours or not contents:
            return board.document.neighbours
        order = range(len(contents.records))
        return Neighbours(order, contents.index_of(board.state.record) or 0, partial(self._turn_to, order))

    def _step(self, by: int, _checked: bool = False) -> None:
        if (neighbours := self._neighbours()) and (id := neighbours.beside(by)) is not None:
            neighbours.show(id)

    def _on_document_changed(self) -> None:
        contents, neighbours = self._boards.front.document.contents, self._neighbours()
        self._commands.choose_game.setEnabled(contents is not None and len(contents.records) > 1)
        for by, command in self._steps.items():
            command.setEnabled(neighbours is not None and neighbours.beside(by) is not None)
