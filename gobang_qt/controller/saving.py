"""Saving files, and asking before anything is lost."""

from collections.abc import Sequence
from pathlib import Path

from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Format, Keeps
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.document import stamp_of
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Notice, Topic
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow


class SavingController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self._document = models.document
        self.commands.save.triggered.connect(self._save)
        self.commands.save_as.triggered.connect(self._save_as)
        self.game.edited.connect(self._on_edited)

    def _on_edited(self) -> None:
        """The user's own games need no file: the autosave keeps their notes, and later the database."""
        game, document = self.game, self._document
        if document.path:
            document.set_modified()
        elif game.studying:
            running = not game.table.practice and game.record.outcome is None
            if not running and not self.models.tallies.annotate(self.models.snapshot(), game.table):
                document.set_modified()

    def may_leave(self) -> bool:
        """Whether the game on the board may be replaced. Asks first if work would be lost."""
        self.window.finish_typing()
        if not self._document.modified:
            return True
        from gobang_qt.view.dialogs.files import ask_whether_to_save

        wanted = ask_whether_to_save(self.window, self._document.path)
        self._document.discarded = wanted is False
        return wanted is not None and (not wanted or self._save())

    def _save(self) -> bool:
        path, contents = self._document.path, self._document.contents
        unchanged = path and stamp_of(path) in (self._document.stamp, None)  # by another program
        if path and contents and unchanged and contents.format.write and not contents.damaged:
            records = self._records()
            if not files.losses(records, contents.format):
                return self._write(path, records, contents.format, whole=True)
        return self._save_as()

    def _save_as(self) -> bool:
        from gobang_qt.view.dialogs.files import ask_file_to_save, ask_whether_to_drop

        old, contents, game = self._document.path, self._document.contents, GAMES[self.game.position.game]
        stem: object = old.stem if old else ""
        if contents and contents.damaged and old:
            stem = Text("{name} (recovered)", name=stem)
        if not (path := ask_file_to_save(self.window, self._document.folder(), stem, game)):
            return False
        try:
            format = files.format_for(path, game)
        except FileError as error:
            return self._report(path, error)
        records = self._records()
        losses = files.losses(records, format)
        if losses and not ask_whether_to_drop(self.window, path, losses):
            return False
        if format.position_only:
            records = [Record(self.game.shown_step.position)]
        elif Keeps.GAMES not in format.keeps:
            records = [self.game.record]
        return self._write(path, records, format, whole=not losses)

    def _records(self) -> Sequence[Record]:
        self.window.finish_typing()
        record, table = self.models.snapshot(), self.game.table
        if table.practice and not any(player.ai for player in table.players):
            del record.headers["Table"]  # someone else's game has no use for it
        return self._document.contents.records if self._document.contents else [record]

    def _write(self, path: Path, records: Sequence[Record], format: Format, *, whole: bool) -> bool:
        """A file that does not hold the `whole` game is an export, and does not become the game's own."""
        try:
            files.save(path, records, format)
        except FileError as error:
            return self._report(path, error)
        for topic in (Topic.FAILED_SAVE, Topic.FILE):
            self.notices.withdraw(topic)
        if whole:
            contents = files.Document.of([self.game.record] if format.position_only else records, format)
            for record in contents.records.opened():
                record.warnings.clear()  # they spoke of the old file
            self._document.open(contents, path)
        else:
            self.notices.post(Topic.PASSING, Notice(Text("Saved as “{name}”", name=path.name)))
        return True

    def _report(self, path: Path, error: FileError) -> bool:
        self.notices.warn(Topic.FAILED_SAVE, Text("“{name}” could not be saved", name=path.name), error.text)
        return False
