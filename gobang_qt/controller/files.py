"""Opening and saving files."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import FileError
from gobang_qt.core.game import Format
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.document import NamedFile
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow

_RECENT_FILES = 10
_WARNINGS_SHOWN = 2


class FilesController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self._document = models.document
        self.commands.open.triggered.connect(self._ask_to_open)
        self.commands.save.triggered.connect(self._save)
        self.commands.save_as.triggered.connect(self._save_as)
        self.commands.choose_game.triggered.connect(self._ask_for_game)
        window.menus.recent.chosen.connect(self.open)
        window.file_dropped.connect(self.open)
        self.game.edited.connect(self._document.set_modified)
        for signal in (self.game.started, self.game.moved, self.game.ended):
            signal.connect(lambda: self.notices.withdraw(Topic.FILE))
        self._document.changed.connect(self._on_document_changed)
        self._on_document_changed()

    def may_leave(self) -> bool:
        """Whether the game on the board may be replaced. Asks first if a named file has changes."""
        file = self._document.file
        if file is None or not self._document.modified:
            return True
        from gobang_qt.view.dialogs.files import ask_whether_to_save

        wanted = ask_whether_to_save(self.window, file.path)
        return wanted is not None and (not wanted or self._save())

    def open(self, path: Path) -> bool:
        path = path.absolute()
        # Read after asking, since the answer may save to this very file.
        if not self.may_leave():
            return False
        try:
            document = files.load(path)
        except FileError as error:
            self.notices.withdraw(Topic.FAILED_SAVE)
            self.notices.warn(Topic.FILE, Text("“{name}” could not be opened", name=path.name), error.text)
            return False
        self._remember(path)
        self.present(document, path)
        return True

    def present(self, document: files.Document, path: Path | None) -> None:
        self._document.set_file(NamedFile(path, document.format, document.records) if path else None)
        self._show(document.records[0])
        if path and len(document.records) > 1 and not document.records[0].warnings:
            title = Text("This file holds {count} games", count=len(document.records))
            self.notices.post(
                Topic.FILE, Notice(title, choices=(Choice(Text("Choose…"), self._ask_for_game),))
            )

    def _show(self, record: Record) -> None:
        self.models.take_up(record)
        if warnings := record.warnings:
            more = [Text("And {count} more.", count=len(warnings) - _WARNINGS_SHOWN)] * (
                len(warnings) > _WARNINGS_SHOWN
            )
            self.notices.warn(Topic.FILE, Text("Opened with warnings"), *warnings[:_WARNINGS_SHOWN], *more)

    def _ask_to_open(self) -> None:
        from gobang_qt.view.dialogs.files import ask_file_to_open

        if path := ask_file_to_open(self.window, self._folder()):
            self.open(path)

    def _ask_for_game(self) -> None:
        from gobang_qt.view.dialogs.game_list import GameListDialog

        if file := self._document.file:
            dialog = GameListDialog(self.window, file.records, self.game.record)
            dialog.accepted.connect(lambda: self._switch_to(dialog.record()))
            dialog.open()

    def _switch_to(self, record: Record) -> None:
        if record is not self.game.record:
            self._show(record)

    def _save(self) -> bool:
        file = self._document.file
        # Something would be lost if the file was not read whole, or if its format keeps no moves.
        if (
            file is None
            or not file.format.write
            or file.format.position_only
            or any(r.warnings for r in file.records)
        ):
            return self._save_as()
        return self._write(file.path, file.format)

    def _save_as(self) -> bool:
        from gobang_qt.view.dialogs.files import ask_file_to_save

        file, game = self._document.file, GAMES[self.game.position.game]
        if path := ask_file_to_save(self.window, self._folder(), file.path.stem if file else "", game):
            try:
                return self._write(path, files.format_for(path, game))
            except FileError as error:
                self._report_failed_save(path, error)
        return False

    def _write(self, path: Path, format: Format) -> bool:
        file, record = self._document.file, self.models.snapshot()
        records = file.records if file else [record]
        try:
            files.save(
                path, [Record(self.game.shown_step.position)] if format.position_only else records, format
            )
        except FileError as error:
            self._report_failed_save(path, error)
            return False
        self._remember(path)
        for topic in (Topic.FAILED_SAVE, Topic.FILE):
            self.notices.withdraw(topic)
        if format.position_only:
            title = Text("The position was saved to “{name}”", name=path.name)
            self.notices.post(
                Topic.FILE, Notice(title, (Text("This format keeps the position, but not the moves."),))
            )
            if file is None or not file.format.position_only:
                return file is None  # the changes to a whole game are still unsaved
        for each in records:
            each.warnings.clear()
        self._document.set_file(NamedFile(path, format, records))
        return True

    def _report_failed_save(self, path: Path, error: FileError) -> None:
        self.notices.warn(Topic.FAILED_SAVE, Text("“{name}” could not be saved", name=path.name), error.text)

    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = [*(Path(str(name)).parent for name in self.preferences.recent_files), Path(documents)]
        return next((folder for folder in folders if folder.is_dir()), Path.home())

    def _remember(self, path: Path) -> None:
        others = [name for name in self.preferences.recent_files if name != str(path)]
        self.preferences.recent_files = [str(path), *others][:_RECENT_FILES]

    def _on_document_changed(self) -> None:
        file = self._document.file
        self.commands.choose_game.setEnabled(file is not None and len(file.records) > 1)
