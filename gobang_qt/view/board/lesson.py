"""One illustrated rule on the help page."""

from dataclasses import dataclass

from PySide6.QtCore import QRect

from gobang_qt.core.position import Position
from gobang_qt.core.text import Text


@dataclass(frozen=True)
class Lesson:
    title: Text
    words: Text
    position: Position
    area: QRect  # the points to show
