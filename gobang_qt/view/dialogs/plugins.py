"""The dialog that lists plugins, with where each came from and what went wrong."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.model.opponents import OpponentsModel
from gobang_qt.storage.folders import plugin_folder
from gobang_qt.view.dialogs.dialog import Button, Dialog
from gobang_qt.view.widgets import Paragraph, one_line

_WIDEST_COLUMNS = 160, 300
_GAP = 40


class PluginsDialog(Dialog):
    """Signals: `folder_requested`, `reload_requested`."""

    folder_requested = Signal()
    reload_requested = Signal()

    def __init__(self, window: QWidget, opponents: OpponentsModel) -> None:
        super().__init__(window, Text("Plugins"), Button.Close)
        self._opponents = opponents
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setHeaderLabels([tr(Text("Plugin")), tr(Text("AIs")), tr(Text("State"))])
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        hint = Paragraph(
            Text("To add an AI, put its .py file in {folder}", folder=plugin_folder()), role="muted"
        )
        hint.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for widget in (self.list, self.details, hint):
            self.column.addWidget(widget)
        for label, signal in (
            (Text("Open the folder"), self.folder_requested),
            (Text("Reload"), self.reload_requested),
        ):
            self.buttons.addButton(tr(label), QDialogButtonBox.ButtonRole.ActionRole).clicked.connect(signal)
        self.buttons.button(Button.Close).setDefault(True)
        self.resize(660, 480)
        self.list.currentItemChanged.connect(self._show_details)
        opponents.catalog_changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        self.list.clear()
        plugins = self._opponents.catalog.plugins if self._opponents.catalog else ()
        for plugin in plugins:
            failures = [
                self._opponents.failures[ai.id] for ai in plugin.ais if ai.id in self._opponents.failures
            ]
            errors = [(plugin.error, plugin.details)] if plugin.error else []
            errors += [(failure.reason, failure.details) for failure in failures]
            state = one_line(errors[0][0]) if errors else tr(Text("Ready"))
            item = QTreeWidgetItem(self.list, [plugin.name, ", ".join(ai.id for ai in plugin.ais), state])
            lines = [
                Text("Origin: {origin}", origin=plugin.origin),
                *(part for error in errors for part in error),
            ]
            item.setData(0, Qt.ItemDataRole.UserRole, "\n\n".join(map(tr, lines)))
            if errors or self.list.currentItem() is None:
                self.list.setCurrentItem(item)
        for column, widest in enumerate(_WIDEST_COLUMNS):
            self.list.setColumnWidth(column, min(self.list.sizeHintForColumn(column) + _GAP, widest))

    def _show_details(self, item: QTreeWidgetItem | None) -> None:
        self.details.setPlainText(item.data(0, Qt.ItemDataRole.UserRole) if item else "")
