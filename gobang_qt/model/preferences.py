"""What the window remembers between launches."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QLockFile, QObject, QSettings, QTimer, Signal

from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text
from gobang_qt.storage.atomic import set_aside
from gobang_qt.storage.folders import config_folder

T = TypeVar("T")


def _stored(store: QSettings, name: str) -> Any:
    """None for what is missing or is no JSON."""
    with suppress(ValueError, RecursionError):
        return json.loads(str(store.value(name, "null")))
    return None


def _is_text(value: object) -> bool:
    """JSON can spell half a character, which no file could hold."""
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except (UnicodeError, RecursionError):
        return False
    return True


class Setting(Generic[T]):
    """One preference, stored as JSON. A value of the wrong type, or not `valid`, reads as the default."""

    def __init__(self, default: T, valid: Callable[[T], bool] = lambda value: True) -> None:
        self._default, self._valid = default, valid

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        value: T = _stored(preferences.store, self._name)
        return value if type(value) is type(self._default) and self._valid(value) else self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != self.__get__(preferences, Preferences):
            preferences.store.setValue(self._name, json.dumps(value))
            preferences.changed.emit(self._name)


class Preferences(QObject):
    """Signals: `changed(name)`, and `failed(Text)` once if the file was damaged or cannot be written."""

    changed = Signal(str)
    failed = Signal(object)

    language = Setting("system")
    chinese = Setting("")  # the kind that was last switched from, to switch back to
    theme = Setting("system")
    move_numbers = Setting(False)
    piece_set = Setting("characters")
    confirm_moves = Setting(False)
    animation = Setting(True)
    music = Setting(True)
    music_volume = Setting(50, lambda percent: 0 <= percent <= 100)
    music_file = Setting("")
    effects = Setting(True)
    thinking_seconds = Setting(3, lambda seconds: 1 <= seconds <= 3600)
    two_threads = Setting(False)
    ai_resigns = Setting(False)
    ponder = Setting(False)
    books = Setting[dict[str, Any]](
        {}, lambda books: all(type(book) in (str, int) for book in books.values())
    )
    ai_settings = Setting[dict[str, Any]](
        {}, lambda each: _is_text(each) and all(type(values) is dict for values in each.values())
    )
    tournament = Setting[dict[str, Any]]({}, _is_text)  # the plan of the last one
    threats = Setting(False)
    coach = Setting(False)
    analysts = Setting[dict[str, Any]]({})  # an AI's id, by game
    second_analysts = Setting[dict[str, Any]]({})  # for live analysis, side by side with the first
    analysis_lines = Setting(3, lambda lines: 1 <= lines <= 10)
    analysis_threads = Setting(0, lambda threads: 0 <= threads <= 256)  # 0 is all cores but one
    analysis_megabytes = Setting(128, lambda megabytes: 1 <= megabytes <= 65536)
    analysis_minutes = Setting(0, lambda minutes: 0 <= minutes <= 1440)  # for one position; 0 is no limit
    welcomed = Setting(False)
    geometry = Setting("")
    recent_files = Setting[list[Any]]([], lambda names: all(isinstance(name, str) for name in names))
    running_file = Setting[dict[str, Any]]({})  # of the game that version 1.0 autosaved; only read
    game = Setting("gomoku")
    places = Setting[dict[str, Any]]({})  # which board was in front, by game
    setups = Setting[dict[str, Any]]({}, _is_text)
    last_first_seat = Setting(1)
    person = Setting("", _is_text)  # the id of whoever was at the computer last

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path = config_folder() / "preferences.ini"
        QLockFile(f"{path}.lock").removeStaleLockFile()  # Qt would wait 30 s for a half-written one
        self._write_soon = QTimer(self, singleShot=True, interval=0)
        self._write_soon.timeout.connect(self._write)
        self.changed.connect(lambda: self._write_soon.start())
        self._warned = False
        self.store = self._open(path)
        if damage := self._mend():
            QTimer.singleShot(0, self, lambda: self._warn(damage))

    def watch(self, callback: Callable[[], object], *names: str) -> None:
        """Call `callback` whenever one of the named settings changes."""
        self.changed.connect(lambda name: callback() if name in names else None)

    def _open(self, path: Path) -> QSettings:
        return QSettings(str(path), QSettings.Format.IniFormat, self)

    def _mend(self) -> Text | None:
        """Set a damaged file aside before Qt writes over it, and carry on with what could be read."""
        values = {name: _stored(self.store, name) for name in self.store.allKeys()}
        if self.store.status() != QSettings.Status.FormatError and None not in values.values():
            return None
        try:
            kept = set_aside(self._path)
        except FileError as error:
            return Text("The settings file is damaged, and cannot be replaced. {cause}", cause=error.text)
        self.store = self._open(self._path)
        self.store.clear()
        for name, value in values.items():
            if value is not None:
                self.store.setValue(name, json.dumps(value))
        return Text(
            "The settings file was damaged, so some may have been reset. It is kept as {path}", path=str(kept)
        )

    def _write(self) -> None:
        self.store.sync()
        if self.store.status() == QSettings.Status.AccessError:
            self._warn(
                Text(
                    "Changes last only until you quit, since {path} cannot be written. "
                    "The disk may be full or read-only.",
                    path=str(self._path),
                )
            )

    def _warn(self, cause: Text) -> None:
        if not self._warned:
            self._warned = True
            self.failed.emit(cause)
