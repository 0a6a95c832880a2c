"""Builds the models, the window and the controllers, and wires them together."""

import argparse
import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QResource, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QApplication

from gobang_qt.controller.appearance import AppearanceController
from gobang_qt.controller.autosave import AutosaveController
from gobang_qt.controller.clocks import ClockController
from gobang_qt.controller.endings import EndingsController
from gobang_qt.controller.files import FilesController
from gobang_qt.controller.new_games import NewGamesController
from gobang_qt.controller.play import PlayController
from gobang_qt.controller.saving import SavingController
from gobang_qt.model.models import Models
from gobang_qt.view.theme import Theme
from gobang_qt.view.window import MainWindow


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
        autosave = AutosaveController(models, window, self._files.may_leave)
        self._controllers = [
            PlayController(models, window),
            ClockController(models, window),
            EndingsController(models, window),
            AppearanceController(models, window),
            autosave,
            self._files,
        ]
        window.closing.connect(self._on_closing)
        window.board.first_painted.connect(self._start_services, Qt.ConnectionType.QueuedConnection)

        if file or not autosave.resume():
            new_games.start_at_launch()
        if file:
            self._files.open(file)
        window.show()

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
    application = QApplication([sys.argv[0], "-style", "Fusion"])  # the theme is drawn for it
    application.setApplicationName("gobang-qt")
    _gobang = Gobang(application, file)  # held until the event loop ends
    return application.exec()
