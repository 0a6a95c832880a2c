"""The dialog that owns up to an unexpected error."""

from collections.abc import Sequence

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from gobang_qt.core.text import Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Button, Dialog
from gobang_qt.view.widgets import Paragraph


class CrashDialog(Dialog):
    def __init__(self, parent: QWidget | None, lines: Sequence[Text], report: str) -> None:
        title = Text("Something went wrong")
        super().__init__(parent, title, Button.Close)  # type: ignore[arg-type]  # at launch there is no window
        details = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        details.setAccessibleName(tr(Text("Details of the error")))
        copy = self.buttons.addButton(tr(Text("Copy the details")), self.buttons.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(report))
        self.column.addWidget(Paragraph(title, scale=1.25, bold=True))
        self.column.addWidget(Paragraph(*lines))
        self.column.addWidget(details, 1)
        self.buttons.button(Button.Close).setDefault(True)
        self.buttons.button(Button.Close).setFocus()
        self.resize(620, 420)
