"""Each game's `Look`, by id."""

from gobang_qt.core.lazy import Lazy
from gobang_qt.view.board.look import Look


def _gomoku() -> Look:
    from gobang_qt.view.gomoku.look import LOOK

    return LOOK


def _xiangqi() -> Look:
    from gobang_qt.view.xiangqi.look import LOOK

    return LOOK


LOOKS = Lazy(gomoku=_gomoku, xiangqi=_xiangqi)
