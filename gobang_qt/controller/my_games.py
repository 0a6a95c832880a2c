"""Opening, exporting and deleting finished games."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths

from gobang_qt.controller.base import Controller
from gobang_qt.controller.files import FilesController
from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.my_games import MyGames
from gobang_qt.model.table import Table, new_uid
from gobang_qt.storage import atomic
from gobang_qt.storage.files import Document, read
from gobang_qt.storage.finished_games import FinishedGame
from gobang_qt.view.window import MainWindow

if TYPE_CHECKING:
    from gobang_qt.view.dialogs.my_games import MyGamesDialog


class MyGamesController(Controller):
    _dialog: MyGamesDialog

    def __init__(self, models: Models, window: MainWindow, files: FilesController) -> None:
        super().__init__(models, window)
        self._files, self._tallies = files, models.tallies
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        self.commands.my_games.triggered.connect(self._show)

    def _show(self) -> None:
        from gobang_qt.view.dialogs.my_games import MyGamesDialog

        self._dialog = dialog = MyGamesDialog(self.window, MyGames(self._tallies, self.models.opponents))
        dialog.open_requested.connect(self._open)
        dialog.export_requested.connect(self._ask_to_export)
        dialog.delete_requested.connect(self._ask_to_delete)
        dialog.open()

    def _open(self, game: FinishedGame) -> None:
        try:
            document = read(self._tallies.as_file([game.uid]))
        except FileError as error:
            self._dialog.tell(Text("The game could not be opened."), error.text, failed=True)
            return
        record = document.records[0]
        # Playing on from it must not rewrite what happened.
        if table := Table.from_json(record.headers.get("Table", "")):
            record.headers["Table"] = replace(table, uid=new_uid(), copy_of=game.uid, practice=True).to_json()
        if self._files.may_leave():
            self._dialog.close()
            self._files.present(Document.of([record], document.format), None)

    def _ask_to_export(self, games: list[FinishedGame], reports: tuple[Text, ...] = ()) -> None:
        """No format holds both games, so each kind has its turn."""
        if games:
            folder = self._folder if self._folder.is_dir() else Path.home()
            self._dialog.ask_where_to_export(
                GAMES[games[0].game], folder, partial(self._export, games, reports)
            )

    def _export(self, games: list[FinishedGame], reports: tuple[Text, ...], path: Path) -> None:
        kind = games[0].game
        uids, extension = [game.uid for game in games if game.game == kind], GAMES[kind].formats[0].extension
        try:
            if path.suffix.lower() != extension:
                raise FileError(Text("The file’s name must end in {ending}", ending=extension))
            atomic.replace(path, self._tallies.as_file(uids))
        except FileError as error:
            failure = Text("“{name}” could not be saved", name=path.name)
            self._dialog.tell(*reports, failure, error.text, failed=True)
            return
        self._folder = path.parent
        if len(uids) == 1:
            reports += (Text("The game was exported to “{name}”.", name=path.name),)
        else:
            reports += (Text("{count} games were exported to “{name}”.", count=len(uids), name=path.name),)
        self._dialog.tell(*reports)
        self._ask_to_export([game for game in games if game.game != kind], reports)

    def _ask_to_delete(self, games: list[FinishedGame]) -> None:
        self._dialog.ask_whether_to_delete(len(games), lambda: self._delete(games))

    def _delete(self, games: list[FinishedGame]) -> None:
        try:
            self._tallies.delete([game.uid for game in games])
        except FileError as error:
            self._dialog.tell(Text("Nothing was deleted."), error.text, failed=True)
        else:
            self._dialog.tell()
