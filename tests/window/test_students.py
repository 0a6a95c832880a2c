"""Writing an AI with the window open: its options, its log, editing it, and a tournament."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from driver import LEFT, against, install
from external import fakes
from gobang_qt.ai.programs import add_program, added_programs

DECLARED = "column = Option('a', choices=['a', 'b'])\nrow = Option(1, least=1, most=15, name=Name('Row'))"


def test_options_the_log_and_an_edit_reach_the_running_ai(launch, home):
    install(home, "mine", "print('<b>thinking')\nreturn f'{self.column}{self.row}'", DECLARED)
    user = launch(players=against("mine"))
    user.click("h8")
    user.wait_for_moves(2)
    user.choose("Opponent", "Options", "mine")
    dialog = user.dialog()
    dialog.editors["column"].setCurrentText("b")
    dialog.editors["row"].setText("16")
    dialog.accept()
    assert "row takes a whole number from 1 to 15" in dialog.problem.text()
    dialog.editors["row"].setText("2")
    user.accept(dialog)
    user.click("h9")
    user.wait_for_moves(4)
    user.click("h10")
    user.wait(lambda: "could not move" in user.message)
    user.press("Log")
    user.wait(lambda: "[mine] <b>thinking" in user.window.findChild(QPlainTextEdit, "log").toPlainText())
    install(home, "mine", "return f'c{self.row}'", DECLARED)
    user.wait_for_moves(6)
    assert user.moves[1::2] == ["a1", "b2", "c2"]


def test_an_added_engine_gets_its_options_and_arguments(launch, tmp_path):
    more = '"option name Eval File type string default <empty>",'
    more += '"option name Hash type spin default 16 min 1 max 99", "uciok"'
    engine = fakes.program(tmp_path, fakes.UCI.replace('"uciok"', more))
    id = add_program(engine).id
    user = launch(game="xiangqi", players=against(id))
    user.wait_for_catalog()
    user.choose("Opponent", "Options", "Fairy")
    dialog = user.dialog()
    assert list(dialog.editors) == ["Eval File", "Hash"]
    dialog.editors["Hash"].setText("64")
    dialog.arguments_line.setText(r'--net "C:\my nets\a"')
    user.accept(dialog)
    user.wait(lambda: "setoption name Hash value 64" in (engine.parent / "log").read_text())
    assert added_programs()[0].arguments == ("--net", r"C:\my nets\a")


def test_a_tournament_is_watched_left_taken_up_and_exported(launch, home, tmp_path, monkeypatch):
    monkeypatch.setattr("gobang_qt.controller.engines.tournament.STRICT_MARGIN", 600)
    wait = "while len(position.moves) > 5 and not (HOME / 'go').exists(): time.sleep(0.01)"
    install(home, "mine", f"{wait}\nreturn position.legal_moves()[0]")
    user = launch(players=against(""))
    user.wait_for_catalog()
    user.choose("Opponent", "Tournament")
    plan = user.dialog()
    for name in ("mine", "Greedy"):
        plan.list.findItems(name, Qt.MatchFlag.MatchExactly)[0].setCheckState(Qt.CheckState.Checked)
    plan.accept()
    user.wait(lambda: "mine" in user.dialog().boards[0][1].text())
    user.dialog().reject()
    user.close()
    (home / "go").touch()
    user = launch()
    user.wait_for_catalog()
    user.choose("Opponent", "Tournament")
    QTest.mouseClick(user.dialog().last, LEFT)
    dialog = user.dialog()
    user.wait(lambda: dialog.count.text() == "4 of 4 games played")
    assert [dialog.table.item(0, column).text() for column in range(3)] == ["1. Greedy", "4", "4"]
    user.answering(dialog.export.click, tmp_path / "table.csv")
    assert "Greedy,4,4.0" in (tmp_path / "table.csv").read_text("utf-8")
    QTest.mouseClick(dialog.show_games, LEFT)
    user.wait(lambda: user.studying and user.dialog().count.text() == "Games: 4")
    user.dialog().reject()
