"""The window's own settings."""

from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QObject
from PySide6.QtWidgets import QWidget

from gobang_qt.controller.switches import bind_setting
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import current_language, system_languages
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.actions import Actions
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.menu import SettingMenu
from gobang_qt.view.player_menus import AnalystMenu

_SWITCHES = (
    "move_numbers",
    "confirm_moves",
    "animation",
    "effects",
    "two_threads",
    "ai_resigns",
    "ponder",
    "threats",
    "coach",
)


class SettingsController(QObject):
    def __init__(
        self,
        game: GameModel,
        preferences: Preferences,
        commands: Actions,
        menus: Iterable[SettingMenu],
        analyst: AnalystMenu,
        frame: QWidget,
    ) -> None:
        super().__init__(game)
        self._game, self._preferences, self._commands, self._frame = game, preferences, commands, frame
        for setting in _SWITCHES:
            bind_setting(getattr(commands, setting), preferences, setting)
        for menu in menus:
            menu.chosen.connect(lambda setting, value: setattr(preferences, setting, value))
        analyst.chosen.connect(self._choose_analyst)
        commands.other_language.triggered.connect(self._switch_language)
        commands.flip.triggered.connect(game.flip)
        game.started.connect(self._on_started)
        self._on_started()
        frame.restoreGeometry(QByteArray.fromBase64(preferences.geometry.encode(errors="replace")))

    def close(self) -> None:
        self._preferences.geometry = bytes(self._frame.saveGeometry().toBase64().data()).decode()

    def _on_started(self) -> None:
        two_sided = LOOKS[self._game.board.game_id].two_sided
        self._commands.flip.setEnabled(two_sided)
        self._commands.move_numbers.setEnabled(not two_sided)  # pieces that move cannot carry them

    def _choose_analyst(self, ai: str) -> None:
        self._preferences.analysts = {**self._preferences.analysts, self._game.board.game_id: ai}

    def _switch_language(self) -> None:
        preferences, now = self._preferences, current_language()
        if now == "en":
            likely = next((each for each in system_languages() if each != "en"), "zh")
            preferences.language = preferences.chinese or likely
        else:
            preferences.chinese, preferences.language = now, "en"
