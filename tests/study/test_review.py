import threading

import pytest

from ai.plugin_kit import trial
from gobang_qt.api import GomokuPosition, Line
from gobang_qt.core.reading import Cancelled
from gobang_qt.core.record import Record
from gobang_qt.gomoku.game import GOMOKU
from gobang_qt.storage import files
from gobang_qt.study.analyst import NoLines
from gobang_qt.study.annotation import annotate
from gobang_qt.study.comparison import Comparison
from gobang_qt.study.grades import Grade
from gobang_qt.study.review import review, turns_of

# By the last move: the best reply, and what is proven for the side to move.
SCRIPT = """
known = {"h8": ("h9", None), "a1": ("i8", 5), "a2": ("i9", None), "a3": ("j8", 3), "j8": ("k8", -2)}
best, mate = known.get(position.last_move, ("o8" if position.moves else "h8", None))
search.report(Line(moves=[best], depth=5, mate=mate))
"""


def game(moves="h8 a1 a2 a3 j8"):
    record = Record(GomokuPosition())
    for move in moves.split():
        record.root.end().add(move)
    return record


def test_grades_accuracy_and_the_turning_point():
    seen = []
    found = review(turns_of(game())[1], trial(choose=SCRIPT), seen.append)
    assert [move.grade for move in found.moves] == ["best", "blunder", "missed-win", "blunder", "best"]
    assert [(move.win_before, move.win_after) for move in found.moves[1:3]] == [(0.5, 0), (1, 0.5)]
    assert (found.turning_point, [round(each) for each in found.accuracy]) == (3, [69, 6])
    assert (seen, seen[-1]) == (sorted(seen), 1)


def test_a_move_is_not_compared_with_a_deeper_search():
    depths = [Line(moves=["h8"], depth=4, score=0), Line(moves=["h8"], depth=9, score=5000)]
    assert Comparison.of(GomokuPosition(), depths, Line(moves=["a1"], depth=8)).grade is Grade.GOOD
    assert Comparison.of(GomokuPosition(), depths, Line(moves=["a1"], depth=9)).grade is Grade.BLUNDER


def test_a_move_in_a_lost_position_is_not_blamed():
    depths = [Line(moves=["h8"], depth=4, score=-5000)]
    assert Comparison.of(GomokuPosition(), depths, Line(moves=["a1"], mate=-2)).grade is Grade.GOOD


def test_cancelling():
    cancel, slow = threading.Event(), trial(choose="search.stop.wait(600)")
    with pytest.raises(Cancelled):
        review(turns_of(game())[1], slow, lambda done: cancel.set(), cancel)


def test_annotating_again_doubles_nothing_and_keeps_the_users_words():
    record, format = game(), GOMOKU.formats[0]
    nodes, turns = turns_of(record)
    nodes[1].comment = "※ my own\nwords"
    found = review(turns, trial(choose=SCRIPT))
    annotate(nodes, found, lambda words: "中文")
    record = files.read(files.encode([record], format)).records[0]
    nodes = turns_of(record)[0]
    nodes[1].child("i8").add("o1")
    annotate(nodes, found, str)
    once = files.encode([record], format)
    annotate(nodes, found, str)
    assert files.encode([record], format) == once
    assert record.main_line() == game().main_line()
    assert nodes[1].comment.split("\n") == [
        "※ my own",
        "words",
        "[※] Blunder: the winning chance falls from 50% to 0%. H9 was better.",
        "[※] A1 is far from every other stone, and does nothing.",
    ]
    assert [child.move for child in nodes[0].children] == ["a1", "h9"]
    assert nodes[1].child("i8").child("o1")


def test_an_engine_that_says_nothing_about_its_first_move():
    choose = "if position.moves: search.report(Line(moves=['o1'], depth=3, score=50))"
    [first] = review(turns_of(game("h8"))[1], trial(choose=choose)).moves
    assert (first.best, first.grade) == ("a15", "good")
    with pytest.raises(NoLines):
        review(turns_of(game("h8"))[1], trial("silent"))
