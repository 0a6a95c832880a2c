import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from gobang_qt.api import Line, Outcome
from gobang_qt.core.outcome import Ending
from gobang_qt.core.record import Record
from gobang_qt.games import GAMES
from gobang_qt.storage.database import Database
from gobang_qt.storage.finished_games import FinishedGames
from gobang_qt.study.levels import Suggestion, suggest_level
from gobang_qt.study.practice import Counts, Practice
from gobang_qt.study.puzzles import built_in, from_missed_win

UIDS = map(str, count())


class Calendar:
    moment = datetime(2030, 1, 1, tzinfo=UTC)

    def __call__(self):
        return self.moment


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


@pytest.fixture
def missed():
    """Not a built-in puzzle, but a later stage of one."""
    source = built_in("gomoku")[-1]
    first, reply, *rest = source.solution
    return from_missed_win(source.position.play(first).play(reply), Line(moves=rest, mate=len(rest)))


def test_the_easiest_unsolved_puzzle_is_next_after_a_restart_too(database):
    first, second, *rest = built_in("xiangqi")
    Practice(database).record(first, True)
    Practice(database).record(first, False)
    Practice(database).record(second, False)
    with closing(Database()) as again:
        practice = Practice(again)
        assert practice.next("xiangqi") == second
        assert practice.counts("xiangqi") == Counts(1, len(rest) + 2, 0)
        assert practice.listing("xiangqi")[:2] == [(first, True), (second, False)]
        assert practice.counts("gomoku").solved == 0


def test_skipping_goes_round_and_nothing_follows_the_last(database, missed):
    practice, puzzles = Practice(database), built_in("gomoku")
    practice.add(missed)
    assert practice.next("gomoku", missed) == puzzles[0]
    assert practice.next("gomoku", puzzles[1]) == puzzles[2]
    assert practice.next("gomoku", puzzles[-1]) == missed
    for puzzle in puzzles:
        practice.record(puzzle, True)
    assert practice.next("gomoku", missed) is None


def test_a_missed_win_comes_back_at_growing_intervals_until_solved(database, missed):
    now = Calendar()
    practice = Practice(database, now)
    practice.add(missed)
    for days in (1, 3, 7, 14, 30, 30):
        due = practice.next("gomoku")
        assert (due.id, due.moves, due.solution, due.own) == (missed.id, missed.moves, missed.solution, True)
        practice.record(due, False)
        practice.record(due, False)
        practice.add(missed)
        now.moment += timedelta(days, seconds=-1)
        assert (practice.next("gomoku").own, practice.counts("gomoku").due) == (False, 0)
        now.moment += timedelta(seconds=1)
    assert (practice.counts("gomoku").due, practice.counts("xiangqi").due) == (1, 0)
    practice.record(missed, True)
    now.moment += timedelta(999)
    assert practice.counts("gomoku") == Counts(1, len(built_in("gomoku")) + 1, 0)


def test_a_missed_win_that_is_also_built_in_is_listed_once(database):
    practice, puzzles = Practice(database), built_in("gomoku")
    practice.add(replace(puzzles[5], own=True))
    assert (practice.next("gomoku"), practice.counts("gomoku")) == (puzzles[5], Counts(0, len(puzzles), 1))


def test_a_database_from_before_puzzles_keeps_its_games(database, missed):
    play(database, 3, "w")
    database.close()
    with closing(sqlite3.connect(database.path)) as old:
        old.executescript("DROP TABLE own_puzzles; DROP TABLE solved_puzzles; PRAGMA user_version = 3")
    Practice(database).add(missed)
    assert Practice(database).next("gomoku") == missed
    assert len(FinishedGames(database).newest_first()) == 1


def play(database, level, results, game="xiangqi", ai=None, **marks):
    """Ann wins, loses or draws, on either side in turn."""
    kind = GAMES[game]
    start = kind.start(None, None, kind.position.sides[0])
    for number, result in enumerate(results):
        own = start.sides[number % 2]
        winner = {"w": own, "l": start.other(own), "d": None}[result]
        record = Record(start, result=Outcome(winner, Ending.RESIGNATION if winner else Ending.AGREEMENT))
        players = {own: "person:Ann", start.other(own): f"ai:{ai or kind.master}:{level}"}
        FinishedGames(database).keep(next(UIDS), record, players, own=own, **marks)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("level", "results", "suggested"),
    [(4, "wlwldd", 4), (4, "wwwww", 5), (4, "lllll", 3), (1, "lllll", 1), (8, "wwwww", 8), (0, "wldwl", 8)],
)
def test_the_level_follows_the_results(database, game, level, results, suggested):
    play(database, level, results, game)
    assert suggest_level(database, game, "person:Ann") == Suggestion(suggested, len(results))


def test_only_fair_games_against_master_count_and_too_few_say_nothing(database):
    play(database, 3, "wlwl")
    play(database, 7, "www", assisted=True)
    play(database, 7, "www", practice=True)
    play(database, 7, "www", ai="greedy")
    play(database, 7, "www", game="gomoku")
    assert suggest_level(database, "xiangqi", "person:Ann") is None
    play(database, 3, "d")
    assert suggest_level(database, "xiangqi", "person:Ann") == Suggestion(3, 5)
    assert suggest_level(database, "xiangqi", "person:Bob") is None


@pytest.mark.parametrize(("results", "suggested"), [("l" * 25 + "w" * 25, 5), ("w" * 25 + "l" * 25, 3)])
def test_recent_games_weigh_more(database, results, suggested):
    play(database, 4, results)
    assert suggest_level(database, "xiangqi", "person:Ann").level == suggested
