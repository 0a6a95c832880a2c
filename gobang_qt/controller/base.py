"""What every controller starts from."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from gobang_qt.model.models import Models
from gobang_qt.view.window import MainWindow


class Controller(QObject):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(window)
        self.models, self.window = models, window
        self.game, self.notices, self.preferences = models.game, models.notices, models.preferences
        self.commands = window.commands

    def close(self) -> None:
        """The window has closed: release what must not outlive it."""

    def bind(self, action: QAction, setting: str) -> None:
        """Make a checkable action the switch of a preference."""
        action.setChecked(getattr(self.preferences, setting))
        action.triggered.connect(lambda on: setattr(self.preferences, setting, on))
        self.preferences.watch(lambda: action.setChecked(getattr(self.preferences, setting)), setting)
