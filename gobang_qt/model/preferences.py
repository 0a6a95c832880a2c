"""What the window remembers between launches."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from gobang_qt.storage.folders import config_folder

T = TypeVar("T")


class Setting(Generic[T]):
    """One preference, stored as JSON. A stored value of the wrong type reads as the default."""

    def __init__(self, default: T) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        try:
            value = json.loads(str(preferences.store.value(self._name, "null")))
        except ValueError:
            return self._default
        return value if type(value) is type(self._default) else self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != self.__get__(preferences, Preferences):
            preferences.store.setValue(self._name, json.dumps(value))
            preferences.changed.emit(self._name)


class Preferences(QObject):
    """Signals: `changed(name)`."""

    changed = Signal(str)

    language = Setting("system")
    theme = Setting("system")
    move_numbers = Setting(False)
    piece_set = Setting("characters")
    confirm_moves = Setting(False)
    animation = Setting(True)
    music = Setting(True)
    music_volume = Setting(50)
    music_file = Setting("")
    effects = Setting(True)
    thinking_seconds = Setting(3)
    two_threads = Setting(False)
    ai_resigns = Setting(False)
    threats = Setting(False)
    coach = Setting(False)
    analysts = Setting[dict[str, Any]]({})  # an AI's id, by game
    welcomed = Setting(False)
    geometry = Setting("")
    recent_files = Setting[list[Any]]([])
    running_file = Setting[dict[str, Any]]({})  # the named file of the autosaved game
    game = Setting("gomoku")
    setups = Setting[dict[str, Any]]({})
    last_first_seat = Setting(1)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.store = QSettings(str(config_folder() / "preferences.ini"), QSettings.Format.IniFormat, self)

    def watch(self, callback: Callable[[], object], *names: str) -> None:
        """Call `callback` whenever one of the named settings changes."""
        self.changed.connect(lambda name: callback() if name in names else None)
