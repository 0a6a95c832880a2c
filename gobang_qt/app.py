"""Builds the models, the window and the controllers, and wires them together."""

import argparse
import gc
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QEvent, QResource, Qt, Signal
from PySide6.QtGui import QCloseEvent, QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from gobang_qt.controller.files.abandoned import AbandonedController
from gobang_qt.controller.files.opening import FilesController
from gobang_qt.controller.files.saving import SavingController
from gobang_qt.controller.play.endings import EndingsController
from gobang_qt.controller.play.moves import MovesController
from gobang_qt.controller.play.new_games import NewGamesController
from gobang_qt.controller.play.pauses import PausesController
from gobang_qt.controller.play.permissions import PermissionsController
from gobang_qt.controller.play.players import PlayersController
from gobang_qt.controller.play.switching import SwitchingController
from gobang_qt.controller.shell.crashes import Crashes
from gobang_qt.controller.shell.help import HelpController
from gobang_qt.controller.shell.messages import MessagesController
from gobang_qt.controller.shell.settings import SettingsController
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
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
        self._closers = ExitStack()
        self._other_games = GAMES.keys() - {models.game.board.game_id}  # whose boards are not resumed yet
        self._waiting_file: Path | None = None
        self._make_controllers()
        models.preferences.failed.connect(self._on_preferences_failed)
        window.cover.changed.connect(self._open_waiting_file, Qt.ConnectionType.QueuedConnection)
        window.closing.connect(self._on_closing)
        window.board.first_painted.connect(self._start_services, Qt.ConnectionType.QueuedConnection)
        models.game.describe()
        window.show()
        if file:
            self.open(file)

    def open(self, file: Path) -> None:
        """Open a file as soon as no dialog is in the way."""
        self._waiting_file = file
        self._open_waiting_file()

    def close(self) -> None:
        """Save the boards, and end every process and thread."""
        self._closers.close()

    def _make_controllers(self) -> None:
        """Each belongs to a model, and lives as long as that."""
        models, window = self.models, self.window
        game, boards, notices, preferences = models.game, models.boards, models.notices, models.preferences
        commands, menus, panel = window.commands, window.menus, window.panel
        self._saving = SavingController(game, boards, models.keeper, notices, preferences, commands, window)
        may_replace = self._saving.may_replace
        self.files = FilesController(
            game, boards, models.setup, notices, preferences, commands, window.cover, window, may_replace
        )
        self._abandoned = AbandonedController(
            boards, models.keeper, notices, commands.reopen, window, may_replace
        )
        self._players = PlayersController(
            boards, models.setup, models.database, commands.names, (menus.own_seat, menus.opponent), window
        )
        self._new_games = NewGamesController(
            game,
            boards,
            models.setup,
            models.opponents,
            models.people,
            notices,
            commands,
            menus.first_move,
            window,
            may_replace,
            self._players.carry_results,
        )
        settings = SettingsController(game, preferences, commands, menus.settings, menus.analyst, window)
        MovesController(game, notices, commands, window.board, panel.moves.list)
        PermissionsController(game, commands)
        PausesController(game, notices, commands)
        EndingsController(game, notices, models.marks, commands)
        SwitchingController(game, boards, models.navigation, notices, commands, menus.games, may_replace)
        MessagesController(notices, (panel.message, window.learn.message), window.board)
        HelpController(game, notices, preferences, commands, window)
        loader = self.files.loader
        menus.recent.chosen.connect(loader.open)
        window.file_dropped.connect(loader.open)
        commands.paste.triggered.connect(lambda: loader.paste(QApplication.clipboard().text()))
        commands.quit.triggered.connect(window.close)
        for close in (models.close, settings.close, loader.cancel):
            self._closers.callback(close)

    def _resume_other_games(self) -> None:
        self.models.keeper.resume(self._other_games)
        self._other_games = set()
        self._abandoned.refresh()

    def _open_waiting_file(self) -> None:
        if self._waiting_file and QApplication.activeModalWidget() is None:
            file, self._waiting_file = self._waiting_file, None
            self._resume_other_games()  # the file may be of one of them
            self._abandoned.resume_postponed()
            self.files.loader.open(file)

    def _on_preferences_failed(self, cause: Text) -> None:
        self.models.notices.warn(Topic.STORAGE, Text("There is a problem with your settings"), cause)

    def _start_services(self) -> None:
        """What is slow to load waits until the board is on the screen."""
        from gobang_qt.services import start_services

        gc.enable()
        if self.window.isVisible():
            self.models.database.open()
            self._resume_other_games()
            start_services(
                self.models,
                self.window,
                self._closers,
                self.files,
                self._saving,
                self._players,
                self._new_games,
            )
            self.models.game.describe()
            self.models.keeper.file_waiting()
            self._abandoned.resume_postponed()

    def _on_closing(self, event: QCloseEvent) -> None:
        event.setAccepted(self._saving.may_quit())
        if event.isAccepted():
            self.close()


def run() -> int:
    parser = argparse.ArgumentParser(prog="gobang-qt", description="Open the Gobang window.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to open")
    file = parser.parse_args().file
    # The game is saved after every move, so Ctrl+C may end the program on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The theme is drawn for Fusion. On macOS, Qt would announce FILE again unless it is among the arguments.
    application = Application([*sys.argv, "-style", "Fusion"])
    application.setApplicationName("gobang-qt")
    crashes = Crashes()
    try:
        gobang = Gobang(application, file)
    except Exception as error:
        crashes.catch(error)
        application.processEvents()  # shows the dialog
        return 1
    crashes.guard(gobang.window, gobang.models.keeper.secure)
    application.file_opened.connect(gobang.open)
    return application.exec()
