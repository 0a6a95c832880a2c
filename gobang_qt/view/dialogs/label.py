"""The dialog for a label on the board."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Button, Dialog


class LabelDialog(Dialog):
    def __init__(self, window: QWidget, point: str, text: str) -> None:
        super().__init__(window, Text("Label"), Button.Ok | Button.Cancel)
        self.edit = QLineEdit(text, maxLength=max(3, len(text)))
        form = QFormLayout()
        form.addRow(tr(Text("Label on {point}", point=point.upper())), self.edit)
        self.column.addLayout(form)
        self.edit.setFocus()
