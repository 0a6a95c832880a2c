"""A profile that version 2.0 wrote. Every later version must open it whole: never edit or remake it."""

import shutil
from pathlib import Path

from gobang_qt.gomoku.position import GomokuPosition
from gobang_qt.model.board import Place
from gobang_qt.model.navigation import Page
from gobang_qt.storage.collections import queries


def test_the_profile_opens_whole(launch, home):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "2.0" / "home", home, dirs_exist_ok=True)
    user = launch()
    user.wait(lambda: user.game.board.place is Place.STUDY)
    boards, nodes = user.models.boards, list(user.state.record.root.walk())
    assert (user.commands.undo.text(), user.moves, len(nodes)) == ("悔棋", ["o15"], 669)
    assert [node.comment for node in nodes if node.comment] == ["天元"]
    game = boards.playing.state
    assert (game.terms.opening, game.position.moves, user.models.preferences.language) == (
        "taraguchi-10",
        ["h8", "i9"],
        "zh-Hant",
    )
    puzzle = boards.get("gomoku", Place.PUZZLE)
    assert puzzle.puzzle_mode.puzzle.is_answered(puzzle.state.position)
    user.browse(Page.COURSE)
    assert "3" in user.tile("連成五子").note.text()

    assert ("俱乐部", 2) in queries.collections("gomoku").values()
    assert len(queries.find(queries.Filter("gomoku", player="张三"))) == 1
    after_centre = queries.explore(queries.Filter("gomoku", position=GomokuPosition().play("h8")))
    assert [each.games for each in after_centre.moves] == [2]
    assert not list(home.rglob("*damaged*"))
