"""Passing games, positions and pictures to and from other programs."""

from PySide6.QtGui import QGuiApplication

from gobang_qt.controller.base import Controller
from gobang_qt.controller.files import FilesController
from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Notice, Topic
from gobang_qt.storage import atomic, files
from gobang_qt.view.board import picture
from gobang_qt.view.window import MainWindow


class SharingController(Controller):
    def __init__(self, models: Models, window: MainWindow, opener: FilesController) -> None:
        super().__init__(models, window)
        self._opener = opener
        self.commands.copy_game.triggered.connect(self._copy_game)
        self.commands.copy_position.triggered.connect(self._copy_position)
        self.commands.copy_picture.triggered.connect(self._copy_picture)
        self.commands.export_picture.triggered.connect(self._export_picture)
        self.commands.paste.triggered.connect(self._paste)

    def _copy_game(self) -> None:
        QGuiApplication.clipboard().setText(files.copy_game(self.models.snapshot()))
        self.notices.post(Topic.PASSING, Notice(Text("The game was copied")))

    def _copy_position(self) -> None:
        QGuiApplication.clipboard().setText(files.copy_position(self.game.shown_step.position))
        self.notices.post(Topic.PASSING, Notice(Text("The position was copied")))

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(picture.image(self.models, self.preferences.move_numbers))
        self.notices.post(Topic.PASSING, Notice(Text("The picture was copied")))

    def _export_picture(self) -> None:
        from gobang_qt.view.dialogs.files import ask_picture_file

        if choice := ask_picture_file(self.window, self.models.document.folder(), self.game.position):
            path, numbered = choice
            try:
                draw = {".png": picture.png, ".svg": picture.svg}.get(path.suffix.lower())
                if draw is None:
                    raise FileError(
                        Text("The file's name must end in one of these: {endings}", endings=".png .svg")
                    )
                atomic.replace(path, draw(self.models, numbered))
            except FileError as error:
                self.notices.warn(
                    Topic.FAILED_SAVE, Text("“{name}” could not be saved", name=path.name), error.text
                )
            else:
                self.notices.post(Topic.PASSING, Notice(Text("Saved as “{name}”", name=path.name)))

    def _paste(self) -> None:
        self._opener.paste(QGuiApplication.clipboard().text())
