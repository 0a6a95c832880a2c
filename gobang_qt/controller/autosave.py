"""Saving the running game after every move, and offering it again."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text
from gobang_qt.model.autosaves import Autosaves
from gobang_qt.model.document import stamp_of
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.model.tree import exceeds
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow

_MOST_NODES = 5000


class AutosaveController(Controller):
    """`may_leave` asks whatever must be asked before the game on the board is replaced."""

    def __init__(self, models: Models, window: MainWindow, may_leave: Callable[[], bool]) -> None:
        super().__init__(models, window)
        self._may_leave = may_leave
        self._autosaves = Autosaves()
        self._failing = False
        self.game.edited.connect(self._save)
        self.game.started.connect(self._on_started)
        self.commands.reopen.triggered.connect(self._bring_back)
        models.document.changed.connect(self._note_file)

    def resume(self) -> bool:
        """Put the game that was left unfinished back on the board, if there is one."""
        if not any(self._take_up(path) for path in self._autosaves.unfinished()):
            return False
        if self.game.studying:
            return True
        choices = (
            Choice(Text("Continue"), self.commands.pause.trigger),
            Choice(Text("New game"), self.commands.restart.trigger),
        )
        body = (Text("Here is the game that you left unfinished."),)
        self.notices.post(Topic.PAUSE, Notice(Text("Welcome back"), body, choices=choices))
        return True

    def close(self) -> None:
        self.window.panel.moves.comment.flush()
        if self.models.document.discarded:
            self._autosaves.finish()
        elif self.models.document.autosaved:
            self._save()  # for the time used since the last move
        self._autosaves.release()

    def _bring_back(self) -> None:
        if self._may_leave():
            any(self._take_up(path) for path in self._autosaves.abandoned())

    def _take_up(self, path: Path) -> bool:
        try:
            record = self._autosaves.take(path)
        except FileError as error:
            self.notices.warn(Topic.STORAGE, Text("Your unfinished game could not be opened"), error.text)
            return False
        if record is None:
            return False
        self.models.document.clear()
        self.models.take_up(record, paused=True)
        self._rejoin_file(self.preferences.running_file)
        if self.game.studying and self.game.table.practice and not self.models.document.path:
            self.models.document.set_modified()
        self._save()
        self._autosaves.forget(path)
        return True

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
        self.models.document.set_autosaved(False)
        self.commands.reopen.setEnabled(bool(self._autosaves.abandoned()))

    def _save(self) -> None:
        game, kept = self.game, (self.game.begun or self.game.studying) and not self.game.table.puzzle
        try:
            if self.models.document.path and exceeds(game.record.root, _MOST_NODES):
                kept = False  # too slow to write after each move; leaving it unsaved is asked about
                self._autosaves.finish()
            elif not kept or (game.outcome and not game.studying and not self.models.document.modified):
                self._autosaves.finish()  # a finished game goes to the database
            else:
                self._autosaves.save(self.models.snapshot())
        except FileError as error:
            if not self._failing:
                self.notices.warn(Topic.STORAGE, Text("The game cannot be saved automatically"), error.text)
            self._failing = True
        else:
            self._failing = False
        self.models.document.set_autosaved(kept and not self._failing)
        self.commands.reopen.setEnabled(bool(self._autosaves.abandoned()))
