"""Copying and pasting games and positions."""

from PySide6.QtGui import QGuiApplication

from gobang_qt.controller.base import Controller
from gobang_qt.controller.files import FilesController
from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Notice, Topic
from gobang_qt.storage import files
from gobang_qt.view.window import MainWindow


class ClipboardController(Controller):
    def __init__(self, models: Models, window: MainWindow, documents: FilesController) -> None:
        super().__init__(models, window)
        self._documents = documents
        self.commands.copy_position.triggered.connect(self._copy_position)
        self.commands.paste.triggered.connect(self._paste)

    def _copy_position(self) -> None:
        position = self.game.shown_step.position
        game = GAMES[position.game]
        format = next((each for each in game.formats if each.extension == ".fen"), game.formats[0])
        record = Record(position.decode(position.encode()))
        QGuiApplication.clipboard().setText(files.encode([record], format).decode().strip())
        self.notices.post(Topic.PASSING, Notice(Text("The position was copied")))

    def _paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        try:
            if not text.strip():
                raise FileError(Text("The clipboard holds no text."))
            document = files.read(text.encode(errors="replace"))
        except FileError as error:
            self.notices.warn(Topic.FILE, Text("Nothing could be pasted"), error.text)
            return
        if self._documents.may_leave():
            self._documents.present(document, None)
