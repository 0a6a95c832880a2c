"""The players' manual."""

from PySide6.QtCore import QFile, QIODevice
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTextBrowser, QWidget

from gobang_qt.core.text import Name, Text
from gobang_qt.model.language import tr
from gobang_qt.view.dialogs.dialog import Button, Dialog

_CHAPTER_LEVEL = 2


def _read(name: str) -> str:
    file = QFile(f":/docs/{name}")
    file.open(QIODevice.OpenModeFlag.ReadOnly)
    return bytes(file.readAll().data()).decode()


class ManualDialog(Dialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Text("Manual"), Button.Close)
        self.page, self.chapters = QTextBrowser(openLinks=False), QListWidget()
        self.page.document().setDocumentMargin(14)
        self.page.setMarkdown(tr(Name(_read("manual.md"), _read("manual.zh-CN.md"))))
        self.page.setAccessibleName(self.windowTitle())
        self.chapters.setAccessibleName(tr(Text("Contents")))
        self._starts: list[int] = []  # of each chapter, in the text
        self._list_chapters()
        self.chapters.setFixedWidth(self.chapters.sizeHintForColumn(0) + 28)
        self.chapters.setSpacing(3)
        self.chapters.currentRowChanged.connect(self._turn_to)
        row = QHBoxLayout()
        row.addWidget(self.chapters)
        row.addWidget(self.page, 1)
        self.column.addLayout(row)
        self.resize(min(900, window.width() - 30), min(700, window.height() - 30))

    def _list_chapters(self) -> None:
        block = self.page.document().begin()
        while block.isValid():
            style = block.blockFormat()
            if style.headingLevel() == _CHAPTER_LEVEL:
                self.chapters.addItem(block.text())
                self._starts.append(block.position())
                style.setTopMargin(22)
                style.setBottomMargin(6)
                QTextCursor(block).setBlockFormat(style)
            block = block.next()

    def _turn_to(self, chapter: int) -> None:
        document = self.page.document()
        bounds = document.documentLayout().blockBoundingRect(document.findBlock(self._starts[chapter]))
        self.page.verticalScrollBar().setValue(round(bounds.top()))
