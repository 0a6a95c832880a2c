"""Words for the values that both games share."""

import math

from gobang_qt.core.outcome import Ending, Side
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES

SIDES = {Side.BLACK: Text("Black"), Side.WHITE: Text("White")}

ENDINGS = {
    Ending.FIVE: Text("Five in a row."),
    Ending.FOUL: Text("Black played on a forbidden point."),
    Ending.FULL_BOARD: Text("The board is full."),
    Ending.TWO_PASSES: Text("Both players passed."),
    Ending.RESIGNATION: Text("By resignation."),
    Ending.TIME: Text("Time ran out."),
    Ending.AGREEMENT: Text("By agreement."),
    Ending.UNSTATED: Text("As recorded in the file."),
}


def variant(position: Position) -> Text:
    game = GAMES[position.game]
    if position.rule is None:
        return game.name
    return Text("{rule} · {size} × {size}", rule=game.rules[position.rule], size=position.size)


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
