"""Menus that follow the language, and menus that are rebuilt from the models."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.widgets import menu_text

_REBUILD_MS = 500


class Menu(QMenu):
    """`None` among the entries is a separator."""

    def __init__(self, parent: QWidget, title: Text, *entries: QAction | QMenu | None) -> None:
        super().__init__(tr(title), parent)
        self._title = title
        self.add_entries(*entries)

    def add_entries(self, *entries: QAction | QMenu | None) -> None:
        for entry in entries:
            if entry is None:
                self.addSeparator()
            else:
                self.addAction(entry.menuAction() if isinstance(entry, QMenu) else entry)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.setTitle(tr(self._title))
        super().changeEvent(event)


class LiveMenu(Menu):
    """A menu whose entries `fill` makes anew after each `invalidate`."""

    def __init__(self, parent: QWidget, title: Text) -> None:
        super().__init__(parent, title)
        # Later rather than now: the entry that caused the change is still being triggered, and at launch
        # the board comes first.
        self._rebuild_soon = QTimer(self, singleShot=True, interval=_REBUILD_MS)
        self._rebuild_soon.timeout.connect(self._rebuild)
        self.aboutToShow.connect(lambda: self._rebuild() if self._rebuild_soon.isActive() else None)
        self._submenus: list[QMenu] = []
        self._groups: list[QActionGroup] = []
        self.invalidate()

    def fill(self) -> None:
        raise NotImplementedError

    def invalidate(self) -> None:
        self._rebuild_soon.start()

    def submenu(self, words: object) -> QMenu:
        menu = QMenu(menu_text(words), self)  # PySide would never free one made by `addMenu`
        self._submenus.append(menu)
        self.add_entries(menu)
        return menu

    def option(
        self, words: object, checked: bool, choose: Callable[[], object], menu: QMenu | None = None
    ) -> QAction:
        """Add a radio entry, here or in a submenu."""
        action = (menu or self).addAction(menu_text(words))
        self._groups.append(QActionGroup(self))  # its own, for the round mark: the models decide what is on
        action.setActionGroup(self._groups[-1])
        action.setCheckable(True)
        action.setChecked(checked)
        action.triggered.connect(lambda: choose())
        action.triggered.connect(self.invalidate)
        return action

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.invalidate()
        super().changeEvent(event)

    def _rebuild(self) -> None:
        self._rebuild_soon.stop()
        self.clear()
        for part in (*self._submenus, *self._groups):
            part.deleteLater()
        self._submenus, self._groups = [], []
        self.fill()


class ListMenu(LiveMenu):
    """Entries that a controller supplies. Signals: `chosen(key)`."""

    chosen = Signal(str)

    def __init__(self, parent: QWidget, title: Text) -> None:
        super().__init__(parent, title)
        self.offer({})

    def offer(self, entries: Mapping[str, object]) -> None:
        self._entries = entries
        self.menuAction().setEnabled(bool(entries))
        self.invalidate()

    def fill(self) -> None:
        for key, words in self._entries.items():
            self.addAction(menu_text(words), partial(self.chosen.emit, key))


class SettingMenu(LiveMenu):
    """The values of one preference. Signals: `chosen(setting, value)`."""

    chosen = Signal(str, object)

    def __init__(
        self,
        parent: QWidget,
        title: Text,
        preferences: Preferences,
        setting: str,
        values: Mapping[object, object],
    ) -> None:
        super().__init__(parent, title)
        self._preferences, self._setting, self._values = preferences, setting, values
        preferences.watch(self.invalidate, setting)

    def fill(self) -> None:
        current = getattr(self._preferences, self._setting)
        for value, words in self._values.items():
            self.option(words, value == current, partial(self.chosen.emit, self._setting, value))
