"""The games on offer, by id. Each is imported when it is first looked up."""

from gobang_qt.core.game import Game
from gobang_qt.core.lazy import Lazy


def _gomoku() -> Game:
    from gobang_qt.gomoku.game import GOMOKU

    return GOMOKU


def _xiangqi() -> Game:
    from gobang_qt.xiangqi.game import XIANGQI

    return XIANGQI


GAMES = Lazy(gomoku=_gomoku, xiangqi=_xiangqi)
