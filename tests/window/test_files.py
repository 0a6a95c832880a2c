import os

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from driver import PEOPLE, against
from gobang_qt.storage.files import load

Answer = QMessageBox.StandardButton
TWO_GAMES = "(;GM[4]PB[甲]PW[乙];B[hh]C[<b>好棋](;W[ii])(;W[aa]))(;GM[4]PB[丙]PW[丁]AB[cc];W[dd])"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / ("棋 & [x].sgf" if os.name == "nt" else "棋 & [*].sgf")
    path.write_text(TWO_GAMES, encoding="utf-8")
    return path


def open_first(launch, path):
    """A file of several games opens on their list."""
    user = launch(path, players=PEOPLE)
    user.accept(user.dialog())
    user.keys("End")
    return user


def test_save_and_open(two, tmp_path):
    two.click("h8 i9")
    two.answering(lambda: two.keys("Ctrl+S"), tmp_path / "game")
    assert load(tmp_path / "game.sgf").records[0].main_line() == ["h8", "i9"]
    two.keys("F2")
    two.choose("Game", "Open recent", "game.sgf")
    assert two.moves == ["h8", "i9"]
    assert [card.name.text() for card in two.panel.players] == ["Ann", "Bo"]


def test_a_file_keeps_its_other_games_and_variations(launch, path):
    user = open_first(launch, path)
    user.keys("PgUp")
    assert user.panel.moves.comment.toPlainText() == "<b>好棋"
    user.keys("Ctrl+G")
    dialog = user.dialog()
    dialog.search.setText("丁")
    user.wait(lambda: dialog.count.text() == "Games: 1")
    user.accept(dialog)
    user.keys("End")
    user.click("h8")
    user.keys("Ctrl+S")
    first, second = load(path).records
    assert [node.move for node in first.root.walk() if node.move] == ["h8", "i7", "a15"]
    assert (second.main_line(), list(second.players.values())) == (["d12", "h8"], ["丙", "丁"])


def test_changes_to_a_named_file_are_not_discarded_unasked(launch, path):
    user = open_first(launch, path)
    user.click("a1")
    user.answering(lambda: user.paste("c3 c4"), Answer.Cancel)
    user.answering(user.window.close, Answer.Cancel)
    assert user.window.isVisible()
    assert len(user.moves) == 3
    user.answering(lambda: user.close_tab("Study"), Answer.Save)
    assert (user.moves, load(path).records[0].main_line()) == ([], ["h8", "i7", "a1"])


def test_a_failed_open_or_save_leaves_the_game(two, tmp_path):
    (tmp_path / "junk.sgf").write_bytes(b"\x00\x01junk")
    two.click("h8")
    two.answering(lambda: two.keys("Ctrl+O"), tmp_path / "junk.sgf")
    assert two.message.startswith("“junk.sgf” could not be opened")
    two.answering(lambda: two.keys("Ctrl+S"), tmp_path / "game.doc")
    assert two.message.startswith("“game.doc” could not be saved")
    assert (two.moves, two.game.board.document.path) == (["h8"], None)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")  # older PySide6 has no other way
def test_a_dropped_position_is_played_on_against_the_opponent(launch, tmp_path):
    user = launch(players=against("greedy"))
    user.click("h8")
    user.wait_for_moves(2)
    user.answering(lambda: user.keys("Ctrl+S"), tmp_path / "board.wb", Answer.Save)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "board.wb")])
    details = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(QPoint(9, 9), *details), QDropEvent(QPointF(9, 9), *details)):
        QApplication.sendEvent(user.window, event)
    assert (user.moves, len(user.scene.stones)) == ([], 2)
    user.click("a1")
    user.wait_for_moves(2)


def test_a_failed_save_shows_at_once_and_outlasts_moves(launch, tmp_path):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "game.sgf").write_text("(;GM[4]PB[Ann]PW[Bo];B[hh])")
    user = launch(folder / "game.sgf", players=PEOPLE)
    folder.rename(tmp_path / "moved")
    user.click("h8")
    user.keys("Ctrl+S")
    assert "could not be saved" in user.message
    user.click("a1")
    assert "could not be saved" in user.message


def test_looking_through_a_record_counts_for_nobody_and_restart_keeps_its_terms(launch, path):
    path.write_text("(;GM[4]SZ[13]RU[Renju]PB[Ann]PW[Bo]RE[B+R];B[hh];W[ii])")
    user = launch(path, players=PEOPLE)
    user.keys("Home", "End")
    assert user.state.recorded_outcome
    assert user.models.database.tally("gomoku", "person:Ann") == (0, 0, 0)
    user.keys("F2")
    assert (user.state.position.rule, user.state.position.size, user.moves) == ("renju", 13, [])


def test_a_resumed_game_keeps_its_file(launch, path):
    user = open_first(launch, path)
    user.click("a1")
    user.close()
    user = launch()
    assert user.window.isWindowModified()
    user.keys("Ctrl+S")
    assert [record.main_line() for record in load(path).records] == [["h8", "i7", "a1"], ["d12"]]
