"""How each game is drawn and explained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.board.lesson import Lesson
from gobang_qt.view.board.scene import BoardScene
from gobang_qt.view.gomoku.lessons import gomoku_lessons
from gobang_qt.view.gomoku.scene import GomokuScene
from gobang_qt.view.gomoku.stone import paint_stone


@dataclass(frozen=True)
class Look:
    scene: Callable[[Preferences], BoardScene]
    paint_token: Callable[[QPainter, QRectF, Side], None]  # stands for a side on its player's card
    lessons: Callable[[], Sequence[Lesson]]
    sound: Callable[[Position], str]  # of the move that led here


LOOKS = {"gomoku": Look(GomokuScene, paint_stone, gomoku_lessons, lambda position: "stone")}
