import pytest

from driver import PEOPLE
from gobang_qt.model.marks import Style
from gobang_qt.model.navigation import Page
from gobang_qt.study.puzzles import Goal, built_in
from gobang_qt.view.learn.tiles import Tile

PROBLEMS = """[Title "<i>First</i>"]
[FEN "3k5/9/9/9/R8/9/8p/9/9/4K4 w"]

*

[FEN "5k3/9/9/9/1R7/9/p8/9/9/4K4 w"]

*
"""


def example(game, goal, moves):
    return next(each for each in built_in(game) if (each.goal, each.moves) == (goal, moves))


def miss(user):
    user.answer([next(move for move in ("a1", "o15", "a15") if move in user.state.position.legal_moves())])


@pytest.mark.parametrize(
    ("game", "goal", "moves"),
    [
        ("gomoku", Goal.WIN, 3),
        ("gomoku", Goal.DEFEND, 1),
        ("xiangqi", Goal.WIN, 2),
        ("xiangqi", Goal.MATERIAL, 2),
    ],
)
def test_a_puzzle_is_solved_rated_and_still_solved_after_a_relaunch(launch, game, goal, moves):
    user = launch(game=game, players=PEOPLE)
    user.wait_for_catalog()
    user.set_puzzle(puzzle := example(game, goal, moves))
    user.answer(puzzle.solution[::2])
    verdict = user.message
    assert (verdict.startswith("Solved"), "(+" in verdict, user.models.database.newest_first()) == (
        True,
        True,
        [],
    )
    user.close()
    user = launch()
    assert user.message == verdict
    user.press("Next puzzle")
    assert user.puzzle != puzzle


def test_a_wrong_answer_gets_its_reason_and_a_second_try_says_why_it_earns_less(two):
    two.wait_for_catalog()
    two.browse(Page.PUZZLES)
    two.pick("Block a three")
    miss(two)
    assert "open three" in two.message
    assert len([mark for mark in two.models.marks if mark.style is Style.VICTIM]) == 3
    two.press("Try again")
    two.answer(two.puzzle.solution)
    assert "A second try earns half" in two.message
    two.press("Next puzzle")
    assert "block-three" in two.puzzle.themes
    two.browse(Page.PUZZLES)
    assert (two.tile("To try again").note.text(), "1 of" in two.tile("Block a three").note.text()) == (
        "Waiting: 1",
        True,
    )


def test_a_mistake_counts_once_over_a_relaunch(launch, two):
    two.wait_for_catalog()
    two.set_puzzle(puzzle := example("gomoku", Goal.WIN, 3))
    miss(two)
    two.close()
    user = launch()
    user.wait_for_catalog()
    user.press("Try again")
    user.answer(puzzle.solution[::2])
    assert "A second try earns half" in user.message


def test_a_solution_that_was_shown_does_not_count(two):
    two.keys("F8")
    two.press("Solution")
    assert [mark.where for mark in two.models.marks if mark.style is Style.GHOST][:1] == [
        two.puzzle.solution[0]
    ]
    two.wait_for_catalog()
    two.answer(two.puzzle.solution[::2])
    assert "You saw the solution" in two.message
    two.browse(Page.PUZZLES)
    assert f"0 of {len(built_in('gomoku'))} solved" in two.page_text


def test_studying_a_puzzle_is_help_even_after_a_restart(two):
    two.wait_for_catalog()
    two.keys("F8", "Ctrl+B", "Ctrl+B", "F2")
    two.answer(two.puzzle.solution[::2])
    assert "With help it earns half" in two.message


def test_the_defence_and_the_card_wait_with_the_puzzle(two):
    two.set_puzzle(puzzle := example("gomoku", Goal.WIN, 3))
    two.type(puzzle.solution[0])
    two.choose("Game", "Switch game", "Xiangqi")
    assert (two.moves, two.message) == ([], "")
    two.choose("Game", "Switch game", "Gobang")
    two.wait_for_moves(2)
    assert "Right so far" in two.message


def test_the_daily_puzzle_begins_a_streak(two):
    two.wait_for_catalog()
    page = two.browse(Page.TODAY)
    two.pick(page.widget().findChildren(Tile)[1].title.text())
    two.answer(two.puzzle.solution[::2])
    assert "Days in a row: 1" in two.message
    two.browse(Page.TODAY)
    assert "A new one comes tomorrow" in two.page_text


def test_browsing_by_pictures(two):
    page = two.browse(Page.PUZZLES)
    two.pick("Browse")
    two.push("Next page")
    assert "2 / " in two.page_text
    page.widget().findChildren(Tile)[0].click()
    assert two.puzzle == built_in("gomoku")[24]


def test_a_file_of_positions_is_a_set_that_stays_listed(launch, two, tmp_path):
    (path := tmp_path / "排局.pgn").write_text(PROBLEMS, "utf-8")
    two.wait_for_catalog()
    two.browse(Page.PUZZLES)
    two.answering(lambda: two.push("Open a file as puzzles…"), path)
    two.wait(lambda: "0 of 2 solved" in two.page_text)
    two.pick("Red to play and win")
    assert "<i>First</i>" in two.message
    two.answer(["a5a4"])
    assert "Play it out" in two.message
    two.keys("F2")
    two.answer(["a5d5"])
    two.press("Next puzzle")
    assert two.state.position.encode().startswith("5k3")
    two.close()
    user = launch()
    user.browse(Page.PUZZLES)
    user.pick("排局")
    assert "1 of 2 solved" in user.page_text
    path.unlink()
    user.browse(Page.TODAY)
    user.browse(Page.PUZZLES)
    assert "0 of 0 solved" in user.page_text


def test_a_file_without_positions_is_refused_with_the_cause(two, tmp_path):
    (path := tmp_path / "game.sgf").write_text("(;GM[4];B[hh])")
    two.browse(Page.PUZZLES)
    two.answering(lambda: two.push("Open a file as puzzles…"), path)
    two.wait(lambda: "No game in it starts from a position" in two.window.learn.message.body.text())


def test_a_puzzle_that_was_saved_opens_beside_itself(two, tmp_path):
    two.wait_for_catalog()
    two.set_puzzle(example("gomoku", Goal.WIN, 3))
    puzzle = two.game.board
    two.answering(two.commands.save_as.trigger, path := tmp_path / "puzzle.sgf")
    assert (path.exists(), puzzle.document.path) == (True, None)
    two.app.open(path)
    two.wait(lambda: two.game.board is not puzzle)
    assert (two.game.board.document.path, two.game.board.puzzle_mode) == (path, None)
    assert puzzle in two.models.boards
