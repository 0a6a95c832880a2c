"""Builds the models, the window and the controllers, and wires them together."""

import argparse
import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QResource, Qt, Signal
from PySide6.QtGui import QCloseEvent, QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gobang_qt.controller.appearance import AppearanceController
from gobang_qt.controller.autosave import AutosaveController
from gobang_qt.controller.clocks import ClockController
from gobang_qt.controller.crashes import Crashes
from gobang_qt.controller.endings import EndingsController
from gobang_qt.controller.files import FilesController
from gobang_qt.controller.new_games import NewGamesController
from gobang_qt.controller.play import PlayController
from gobang_qt.controller.saving import SavingController
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Topic
from gobang_qt.view.theme import Theme
from gobang_qt.view.window import MainWindow


class Application(QApplication):
    """Signals: `file_opened(Path)`, which is how macOS passes a file that was opened in the Finder."""

    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


class Gobang:
    """One window and all that stands behind it."""

    def __init__(self, application: QApplication, file: Path | None = None) -> None:
        QResource.registerResource(str(Path(__file__).parent / "assets" / "resources.rcc"))
        application.setWindowIcon(QIcon(":/icons/app.svg"))
        self.models = models = Models()
        Theme(application, models.preferences)
        self.window = window = MainWindow(models)

        self._files = FilesController(models, window, SavingController(models, window).may_leave)
        new_games = NewGamesController(models, window, self._files.may_leave)
        self._controllers = [
            PlayController(models, window),
            ClockController(models, window),
            EndingsController(models, window),
            AppearanceController(models, window),
            autosave := AutosaveController(models, window, self._files.may_leave),
            self._files,
        ]
        self.secure = autosave.secure
        self._waiting_file: Path | None = None
        models.preferences.failed.connect(self._on_preferences_failed)
        window.covered_changed.connect(self._open_waiting_file, Qt.ConnectionType.QueuedConnection)
        window.closing.connect(self._on_closing)
        window.board.first_painted.connect(self._start_services, Qt.ConnectionType.QueuedConnection)

        if file or not autosave.resume():
            new_games.start_at_launch()
        if file:
            self._files.open(file)
        window.show()

    def open(self, file: Path) -> None:
        """Open a file as soon as no dialog is in the way."""
        self._waiting_file = file
        self._open_waiting_file()

    def _open_waiting_file(self) -> None:
        if self._waiting_file and QApplication.activeModalWidget() is None:
            file, self._waiting_file = self._waiting_file, None
            self._files.open(file)

    def _on_preferences_failed(self, cause: Text) -> None:
        self.models.notices.warn(Topic.STORAGE, Text("There is a problem with your settings"), cause)

    def _start_services(self) -> None:
        """What is slow to load waits until the board is on the screen."""
        from gobang_qt.controller import services

        gc.enable()
        if self.window.isVisible():
            self.models.tallies.open()
            self._controllers += services.start(self.models, self.window, self._files)

    def _on_closing(self, event: QCloseEvent) -> None:
        event.setAccepted(self._files.may_leave())
        if event.isAccepted():
            for controller in self._controllers:
                controller.close()
            self.models.close()


def run() -> int:
    parser = argparse.ArgumentParser(prog="gobang-qt", description="Open the Gobang window.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to open")
    file = parser.parse_args().file
    # The game is saved after every move, so Ctrl+C may end the program on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application([sys.argv[0], "-style", "Fusion"])  # the theme is drawn for it
    application.setApplicationName("gobang-qt")
    crashes = Crashes()
    try:
        gobang = Gobang(application, file)
    except Exception as error:
        crashes.catch(error)
        application.processEvents()  # shows the dialog
        return 1
    crashes.guard(gobang.window, gobang.secure)
    application.file_opened.connect(gobang.open)
    return application.exec()
