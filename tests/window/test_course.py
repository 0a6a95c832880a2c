import pytest

from driver import PEOPLE
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.navigation import Page, Section
from gobang_qt.study import course
from gobang_qt.view.learn.lesson_card import LessonCard
from study.test_lessons import EXAMPLE


def card(user):
    return user.window.findChild(LessonCard)


def said(user):
    shown = (label for label in (card(user).verdict, card(user).remark) if label.isVisible())
    return " ".join(label.text() for label in shown)


def marked(user, style):
    return [mark.where for mark in user.models.marks if mark.style is style]


def test_a_newcomer_takes_the_first_lesson_and_it_is_remembered(launch):
    user = launch()
    user.press("New to this? Learn in five minutes")
    user.wait_for_catalog()
    user.push("Next")
    user.answer(["a1"])
    assert said(user) == "Not that way Black could have made five from the four G8–J8."
    assert (sorted(marked(user, Style.VICTIM)), user.message) == (["g8", "h8", "i8", "j8"], "")
    user.click("o1")  # which takes the wrong move back
    user.push("Hint")
    user.push("Hint")
    assert (user.moves, said(user), marked(user, Style.BEST)[-1]) == ([], "Try K8", "k8")
    user.click("k8")
    user.keys("Return")
    user.close()

    user = launch()
    assert (user.models.navigation.section, user.message) == (Section.PLAY, "")
    user.browse(Page.COURSE)
    assert user.tile("Five in a row").note.text() == "Step 3 of 4"
    user.pick("Five in a row")
    user.click("h10")
    user.push("Next")
    user.click("j10")
    user.push("Next lesson")
    assert card(user).title.text() == "Stop a five"
    user.browse(Page.COURSE)
    assert (user.tile("Five in a row").ticked, user.models.database.newest_first()) == (True, [])


@pytest.mark.parametrize("game", ["gomoku", "xiangqi"])
def test_every_figure_of_the_course_can_be_drawn(launch, game):
    user = launch(game=game, players=PEOPLE)
    steps = [step for lesson in course.built_in(game) for step in lesson.steps]
    remarks = [each for step in steps for each in (step.say, step.hint, step.done) if each]
    remarks += [correction.remark for step in steps for correction in step.corrections]
    places = {figure.where for remark in remarks for figure in remark.figures}
    assert any(" " in where for where in places)
    assert all(user.scene.put_mark(Mark(where, Style.BRANCH), 0) for where in places)


def test_stars_and_a_shown_line_in_xiangqi(launch):
    user = launch(game="xiangqi", players=PEOPLE)
    user.wait_for_catalog()
    user.browse(Page.COURSE)
    user.pick("The cannon")
    user.answer(["b2b6"])
    assert marked(user, Style.STAR) == ["g6"]
    user.answer(["b6b5"])
    user.push("Hint")
    assert marked(user, Style.BEST)[0] in ("b5b6", "b5g5")
    user.keys("F2")
    user.answer(["b2g2", "g2g6", "g6b6"])
    user.push("Next")
    user.wait_for_moves(1)
    user.keys("Ctrl+B", "F6", "Ctrl+Z")
    assert (user.moves, user.studying) == (["b2b8"], False)


def test_the_game_waits_while_a_lesson_is_taken(two):
    two.click("c3")
    two.browse(Page.TODAY)
    two.pick("Five in a row")
    two.push("Next")
    two.go(Section.PLAY)
    assert two.moves == ["c3"]
    two.go(Section.LEARN)
    assert "Step 2" in card(two).place.text()


def test_a_teacher_s_lesson_is_listed_as_text_and_a_broken_one_is_named(two, home):
    (home / "lessons").mkdir(exist_ok=True)
    (home / "lessons" / "1-mine.toml").write_text(EXAMPLE.replace("The open three", "<b>Mine</b>"), "utf-8")
    (home / "lessons" / "2-broken.toml").write_text(EXAMPLE.replace("f8|j8", "z8"), "utf-8")
    two.browse(Page.COURSE)
    assert "2-broken.toml: Step 2: line: z8: Z8 is off the board." in two.page_text
    two.pick("<b>Mine</b>")
    assert card(two).title.text() == "<b>Mine</b>"
