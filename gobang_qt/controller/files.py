"""Opening files and pasted text."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from gobang_qt.controller.background import Background
from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import GobangError
from gobang_qt.core.reading import Cancelled, Progress, unwatched
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow

_WARNINGS_SHOWN = 2
_INSTANT_BYTES = 20_000  # anything larger is read in a thread


class FilesController(Controller):
    """`may_leave` asks whatever must be asked before the game on the board is replaced."""

    def __init__(self, models: Models, window: MainWindow, may_leave: Callable[[], bool]) -> None:
        super().__init__(models, window)
        self.may_leave = may_leave
        self._document, self._loading = models.document, Background(self)
        self._edited_meanwhile = False
        self._waiting: Callable[[], None] | None = None  # a load that ended behind a dialog
        # Queued, so that the dialog's own work is done first.
        window.covered_changed.connect(self._go_on, Qt.ConnectionType.QueuedConnection)
        self.commands.open.triggered.connect(self._ask_to_open)
        self.commands.choose_game.triggered.connect(self._ask_for_game)
        window.menus.recent.chosen.connect(self.open)
        window.file_dropped.connect(self.open)
        for signal in (self.game.started, self.game.moved, self.game.ended):
            signal.connect(lambda: self.notices.withdraw(Topic.FILE))
        self.game.started.connect(self.close)
        self.game.edited.connect(lambda: setattr(self, "_edited_meanwhile", True))
        self._document.changed.connect(self._on_document_changed)
        self._on_document_changed()

    def close(self) -> None:
        self._loading.cancel()
        self._waiting = None
        self.notices.withdraw(Topic.LOADING)

    def open(self, path: Path) -> None:
        path = path.absolute()
        # Read after asking, since the answer may save to this very file.
        if self.may_leave():
            try:
                size = path.stat().st_size
            except (OSError, ValueError):
                size = 0  # reading will name the cause
            self._edited_meanwhile = False
            self._read(
                partial(files.load, path), size, path, Text("“{name}” could not be opened", name=path.name)
            )

    def paste(self, text: str) -> None:
        self._edited_meanwhile = True  # nothing has been asked yet
        self._read(partial(files.paste, text), len(text), None, Text("Nothing could be pasted"))

    def present(self, document: files.Document, path: Path | None) -> None:
        self._document.open(document, path)
        self._show(0)
        if len(document.records) > 1:
            self._ask_for_game()

    def _read(
        self, read: Callable[[Progress], files.Document], size: int, path: Path | None, failure: Text
    ) -> None:
        def work(cancelled: threading.Event) -> files.Document:
            def progress(share: float) -> None:
                if cancelled.is_set():
                    raise Cancelled
                self._loading.post(cancelled, partial(self._show_progress, share))

            document = read(progress)
            document.records[0]  # a game may be parsed only when it is first used
            return document

        def done(document: files.Document) -> None:
            if self.window.covered:  # the dialog is about the game that is on the board now
                self._waiting = partial(done, document)
                return
            self.close()
            if not self._edited_meanwhile or self.may_leave():
                self.present(document, path)

        def failed(error: GobangError) -> None:
            self.close()
            self.notices.withdraw(Topic.FAILED_SAVE)
            self.notices.warn(Topic.FILE, failure, error.text)

        if size > _INSTANT_BYTES:
            self._show_progress(0)
            self._loading.start(work, done, failed)
            return
        try:
            document = read(unwatched)
        except GobangError as error:
            failed(error)
        else:
            done(document)

    def _go_on(self) -> None:
        if self._waiting is not None:
            self._waiting()

    def _show_progress(self, share: float) -> None:
        choices = (Choice(Text("Cancel"), self.close),)
        self.notices.post(
            Topic.LOADING, Notice(Text("Opening…"), (), choices=choices, dismissible=False, progress=share)
        )

    def _show(self, index: int) -> None:
        assert self._document.contents
        record = self._document.contents.records[index]
        self.models.take_up(record)
        if warnings := record.warnings:
            unseen = len(warnings) - _WARNINGS_SHOWN
            more = [Text("And {count} more.", count=unseen)] * (unseen > 0)
            self.notices.warn(Topic.FILE, Text("Opened with warnings"), *warnings[:_WARNINGS_SHOWN], *more)

    def _ask_to_open(self) -> None:
        from gobang_qt.view.dialogs.files import ask_file_to_open

        if path := ask_file_to_open(self.window, self._document.folder()):
            self.open(path)

    def _ask_for_game(self) -> None:
        from gobang_qt.view.dialogs.list_dialog import ListDialog, game_row

        if contents := self._document.contents:
            current = contents.index_of(self.game.record) or 0
            rows = [game_row(game) for game in contents.summaries()]
            dialog = ListDialog(self.window, Text("Games in this file"), rows, current)
            dialog.accepted.connect(lambda: None if dialog.index() == current else self._show(dialog.index()))
            dialog.open()

    def _on_document_changed(self) -> None:
        contents = self._document.contents
        self.commands.choose_game.setEnabled(contents is not None and len(contents.records) > 1)
