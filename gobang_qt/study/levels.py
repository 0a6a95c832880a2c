"""The level of Master that would give a player an even game."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gobang_qt.ai.match.statistics import expected_score
from gobang_qt.games import GAMES
from gobang_qt.storage.database import Database
from gobang_qt.storage.finished_games import FinishedGames

# Each level's Elo above level 1, from the ladders in docs/master-gomoku.md and docs/master-xiangqi.md
LADDERS = {
    "gomoku": (0, 360, 600, 930, 1220, 1520, 1790, 2070),
    "xiangqi": (0, 260, 570, 950, 1220, 1600, 1980, 2240),
}
LEAST_GAMES = 5
_HALF_LIFE = 10  # a game counts half as much once so many have followed it


class Suggestion(NamedTuple):
    level: int
    games: int  # that it rests on


class _Result(NamedTuple):
    elo: float  # the opponent's
    score: float
    weight: float


def suggest_level(database: Database, game_id: str, player_key: str) -> Suggestion | None:
    """None on too few games. Raises `FileError`."""
    results = [
        _Result(elo, score, 0.5 ** (age / _HALF_LIFE))
        for age, (elo, score) in enumerate(_scores(database, game_id, player_key))
    ]
    if len(results) < LEAST_GAMES:
        return None
    # One draw with the usual opponent keeps a run of wins, or of losses, from meaning any strength at all.
    usual = sum(each.elo * each.weight for each in results) / sum(each.weight for each in results)
    evidence = [*results, _Result(usual, 0.5, 1)]
    # The likeliest rating is the one that expects the score made, so it is above any that expects less.
    ladder = LADDERS[game_id]
    borders = [(lower + upper) / 2 for lower, upper in pairwise(ladder)]
    return Suggestion(1 + sum(_surplus(evidence, border) > 0 for border in borders), len(results))


def _surplus(results: list[_Result], rating: float) -> float:
    """How much more was scored than a player of this rating would expect."""
    return sum(each.weight * (each.score - expected_score(rating - each.elo)) for each in results)


def _scores(database: Database, game_id: str, player_key: str) -> Iterator[tuple[int, float]]:
    """Master's Elo and the player's score in each fair game between them, the newest first."""
    master, ladder = GAMES[game_id].master, LADDERS[game_id]
    elos = {f"ai:{master}:{level}": ladder[level - 1] for level in range(len(ladder) + 1)}  # 0 is the top one
    for game in FinishedGames(database).newest_first():
        if game.game != game_id or game.assisted or game.practice:
            continue
        for seat, player, opponent in ((1, game.player_1, game.player_2), (2, game.player_2, game.player_1)):
            if player == player_key and opponent in elos:
                yield elos[opponent], 0.5 if game.winner is None else float(game.winner == seat)
