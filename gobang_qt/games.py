"""The games on offer, by id."""

from gobang_qt.core.game import Game
from gobang_qt.gomoku.game import GOMOKU

GAMES: dict[str, Game] = {game.id: game for game in (GOMOKU,)}
