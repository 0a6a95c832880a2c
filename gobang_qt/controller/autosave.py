"""Saving the running game after every move, and offering it again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.model.autosaves import Autosaves, claim, read
from gobang_qt.model.document import stamp_of
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.model.tree import exceeds
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow

_MOST_NODES = 5000


class AutosaveController(Controller):
    """`may_leave` asks whatever must be asked before the game on the board is replaced.

    It must be made after the `EndingsController`, which puts a finished game in the database.
    """

    def __init__(self, models: Models, window: MainWindow, may_leave: Callable[[], bool]) -> None:
        super().__init__(models, window)
        self._may_leave = may_leave
        self._autosaves = Autosaves()
        self._failing = False
        self._unfiled = False  # the game has ended, and the database does not have it yet
        self.game.edited.connect(self._on_edited)
        self.game.ended.connect(self._on_ended)
        self.game.started.connect(self._on_started)
        self.commands.reopen.triggered.connect(self._bring_back)
        models.document.changed.connect(self._note_file)

    def resume(self) -> bool:
        """Put the game that was left unfinished back on the board, if there is one."""
        if not any(self._take_up(path) for path in self._autosaves.unfinished()):
            return False
        if not self.game.in_play:
            return True
        choices = (
            Choice(Text("Continue"), self.commands.pause.trigger),
            Choice(Text("New game"), self.commands.restart.trigger),
        )
        body = (Text("Here is the game that you left unfinished."),)
        self.notices.post(Topic.PAUSE, Notice(Text("Welcome back"), body, choices=choices))
        return True

    def secure(self) -> bool:
        """Save what has changed since the last move. False if there is no game on the disk."""
        self.window.finish_typing()
        if self.models.document.autosaved or self._failing:
            self._save()
        return self.models.document.autosaved

    def close(self) -> None:
        self.secure()
        if self.models.document.discarded:
            self._autosaves.finish()
        self._autosaves.release()

    def _bring_back(self) -> None:
        if self._may_leave():
            any(self._take_up(path) for path in self._autosaves.waiting())

    def _take_up(self, path: Path) -> bool:
        with claim(path) as free:
            record, damage = read(path) if free else (None, None)
            if record:
                self._continue(record, path)
        if damage:
            title = (
                Text("Your unfinished game was opened in part")
                if record
                else Text("Your unfinished game could not be opened")
            )
            self.notices.warn(Topic.STORAGE, title, damage)
        return record is not None

    def _continue(self, record: Record, path: Path) -> None:
        game, document = self.game, self.models.document
        document.clear()
        self.models.take_up(record, paused=True)
        self._autosaves.adopt(path)
        self._rejoin_file(self.preferences.running_file)
        if game.studying and game.table.practice and not document.path:
            document.set_modified()
        if self._over or (game.outcome and not game.studying and not game.table.practice):
            game.played = self._unfiled = True  # it may never have reached the database
            game.ended.emit(game.outcome)
        self._save()

    @property
    def _over(self) -> bool:
        """Whether the database is all that this game needs."""
        return bool(self.game.outcome) and not self.game.studying and not self.models.document.modified

    def _note_file(self) -> None:
        document, game = self.models.document, self.game
        index = document.contents.index_of(game.record) if document.contents else None
        if document.path and index is not None:
            self.preferences.running_file = {
                "uid": game.table.uid,
                "path": str(document.path),
                "index": index,
                "modified": document.modified,
                "stamp": document.stamp,
            }

    def _rejoin_file(self, noted: dict[str, Any]) -> None:
        """Give the resumed game its file again, unless that has changed since."""
        with suppress(FileError, LookupError, TypeError):
            path = Path(noted["path"])
            if noted["uid"] == self.game.table.uid and noted["stamp"] == stamp_of(path):
                document = files.load(path)
                self.game.record.warnings = document.records[noted["index"]].warnings
                document.records[noted["index"]] = self.game.record
                self.models.document.open(document, path)
                if noted["modified"]:
                    self.models.document.set_modified()

    def _on_started(self) -> None:
        self._autosaves.abandon()
        self._unfiled = False
        self.models.document.set_autosaved(False)
        self.commands.reopen.setEnabled(bool(self._autosaves.waiting()))

    def _on_edited(self) -> None:
        self._unfiled = self._over and self.game.played
        self._save()

    def _on_ended(self) -> None:
        table = replace(self.game.table, copy_of="")
        if self._unfiled and not table.puzzle and self.models.tallies.annotate(self.game.record, table):
            self._unfiled = False
            self._save()

    def _save(self) -> None:
        game, kept = self.game, (self.game.begun or self.game.studying) and not self.game.table.puzzle
        try:
            if self.models.document.contents and exceeds(game.record.root, _MOST_NODES):
                kept = False  # too slow to write after each move; leaving it unsaved is asked about
                self._autosaves.finish()
            elif not kept or (self._over and not self._unfiled):
                self._autosaves.finish()
            else:
                self._autosaves.save(self.models.snapshot())
        except FileError as error:
            if not self._failing:
                self.notices.warn(Topic.STORAGE, Text("The game cannot be saved automatically"), error.text)
            self._failing = True
        else:
            self._failing = False
        self.models.document.set_autosaved(kept and not self._failing)
        self.commands.reopen.setEnabled(bool(self._autosaves.waiting()))
