import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QToolButton

from driver import LEFT, PEOPLE, Driver
from gobang_qt.core.text import render
from gobang_qt.core.traditional import traditional
from gobang_qt.model.language import current_language, notated
from gobang_qt.play.terms import Player
from gobang_qt.study.course import own_lessons
from gobang_qt.view.gomoku.illustrations import gomoku_illustrations
from gobang_qt.view.xiangqi.script import face


def test_the_language_switches_live_and_is_remembered(launch, two):
    two.click("h8 h8")
    two.choose("View", "Language", "简体中文")
    two.wait(lambda: two.panel.players[1].status.text() == "轮到白方")
    assert (two.message, two.commands.undo.text()) == ("H8 已经有子了。", "悔棋")
    two.choose("对手", "玩家姓名")
    assert "取消" in [button.text() for button in two.dialog().buttons.buttons()]
    two.accept(two.dialog())
    two.close()
    assert launch().commands.undo.text() == "悔棋"


def test_traditional_chinese_has_its_terms_and_pieces_and_leaves_the_users_words(launch):
    user = launch(game="xiangqi", players=(Player("张后"), Player("Bo")), preferences={"language": "zh"})
    user.click("h0 g2")
    simplified = user.window.board.grab().toImage()
    user.choose("视图", "语言", "繁體中文")
    user.wait(lambda: user.panel.players[1].status.text() == "輪到黑方")
    assert user.panel.players[0].name.text() == "张后"
    assert notated(user.state.position.previous, "h0g2") == "傌二進三"
    assert {face(disc.piece) for disc in user.scene.discs.values()} == set("帥仕相傌俥炮兵將士象馬車砲卒")
    assert user.window.board.grab().toImage() != simplified
    for language in "en", "zh-Hant":
        user.commands.other_language.trigger()
        assert current_language() == language


@pytest.mark.parametrize(
    ("simplified", "expected"),
    [
        ("选对冲四，三天后复盘", "選對衝四，三天後覆盤"),
        ("黑方的士只能斜走，棋钟由房主控制", "黑方的士只能斜走，棋鐘由房主控制"),
        ("前车进一，炮８平５，马２进３，再吃回车", "前俥進一，砲８平５，馬２進３，再吃回車"),
        ("无法打开文件夹“{name}”", "無法開啟資料夾「{name}」"),
    ],
)
def test_traditional_terms(simplified, expected):
    assert traditional(simplified) == expected


def test_a_teachers_lesson_is_shown_as_it_was_written(tmp_path):
    words = "范老師：別受干擾，請看這份文件。"
    lesson = f'game = "gomoku"\nchapter.zh = "{words}"\ntitle.zh = "{words}"\n[[step]]\nsay.zh = "{words}"\n'
    (tmp_path / "own.toml").write_text(lesson, encoding="utf-8")
    [own], unread = own_lessons(tmp_path)
    shown = {render(each, str, "zh-Hant") for each in (own.title, own.chapter, own.steps[0].say.words)}
    assert (shown, unread) == ({words}, [])


def test_the_theme_switches(two):
    def lightness():
        return two.window.grab().toImage().pixelColor(3, 300).lightness()

    assert lightness() > 200
    two.choose("View", "Theme", "Dark")
    assert lightness() < 60


@pytest.mark.parametrize("language", ["en", "zh"])
def test_everything_fits_the_smallest_window(launch, language):
    user: Driver = launch(players=PEOPLE, preferences={"language": language, "welcomed": False})
    user.paste("h8 i9")
    user.keys("Ctrl+B")  # back at the game
    user.window.resize(1, 1)
    QApplication.processEvents()
    assert user.window.size() == QSize(800, 600)
    assert user.window.tools.sizeHint().width() <= 800
    assert not user.window.tools.findChild(QToolButton, "qt_toolbar_ext_button").isVisible()
    assert user.panel.layout().minimumHeightForWidth(user.panel.width()) <= user.panel.height()


def test_the_window_remembers_its_size(launch, two):
    two.window.resize(800, 640)
    two.close()
    assert launch().window.height() == 640


def test_help_shows_the_rules(two):
    two.keys("F1")
    dialog = two.dialog()
    assert "Renju: no overline" in [label.text() for label in dialog.findChildren(QLabel)]
    two.accept(dialog)


@pytest.mark.parametrize(
    ("language", "menus"),
    [("en", ("Help", "Manual")), ("zh", ("帮助", "使用手册")), ("zh-Hant", ("說明", "使用手冊"))],
)
def test_help_opens_the_manual_at_any_chapter(launch, language, menus):
    user = launch(players=PEOPLE, preferences={"language": language})
    user.choose(*menus)
    dialog = user.dialog()
    chapters, last = dialog.chapters, dialog.chapters.item(dialog.chapters.count() - 1)
    assert chapters.count() >= 5
    assert chapters.item(0).text().isascii() == (language == "en")
    QTest.mouseClick(chapters.viewport(), LEFT, pos=chapters.visualItemRect(last).center())
    assert dialog.page.verticalScrollBar().value() > dialog.page.height()
    dialog.reject()


def test_the_pictures_show_what_they_say():
    five, threats, overline, *fouls, caro = (lesson.position for lesson in gomoku_illustrations())
    assert (bool(five.outcome), threats.outcome, overline.outcome, caro.outcome) == (True, None, None, None)
    assert [len(position.forbidden_moves()) for position in fouls] == [1, 1, 1]


def test_damaged_preferences_fall_back_to_defaults(launch, home):
    (home / "preferences.ini").write_text(
        '[General]\nsetups="{\\"gomoku\\": {\\"size\\": 99}}"\ngame=7\ntheme=[\n'
    )
    assert launch().window.status.game.text() == "Freestyle · 15 × 15"
