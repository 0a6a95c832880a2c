"""A user who does anything at all."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QWidget,
)
from shiboken6 import isValid

from gobang_qt.app import Gobang
from gobang_qt.core.outcome import Ending
from gobang_qt.games import GAMES
from gobang_qt.model.board import Place
from gobang_qt.model.navigation import Page
from gobang_qt.view.dialogs.collections import CollectionTools
from gobang_qt.view.learn.tiles import Tile
from tools.checks.random_guest import RandomGuest, host_on_loopback_only

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_KEY_NAMES = "Left", "Right", "Up", "Down", "Return", "Space", "Escape", "Backspace", "H", "8", "2"
_KEYS = [Qt.Key[f"Key_{name}"] for name in _KEY_NAMES]
_NAMES = [
    "a.sgf",
    "b.sgf",
    "c.pgn",
    "棋 谱.pgn",
    "d.psq",
    "e.txt",
    "f.wb",
    "g.fen",
    "h.svg",
    "junk.sgf",
    "no/i.sgf",
]
_WORDS = ["", "Ann", "<b>&%s{}", "棋手]\\", "x" * 90]
_FOLDER = re.compile("folder|文件夹|資料夾", re.IGNORECASE)
_COSTLY = 0.12  # how much rarer the commands are that start a process or restyle the window


def _accept_or_leave(dialog: QFileDialog) -> None:
    dialog.accept()
    if isValid(dialog) and dialog.isVisible():
        dialog.reject()


class Monkey:
    def __init__(self, gobang: Gobang, folder: Path, seed: int) -> None:
        self._window, self._game, self._folder = gobang.window, gobang.models.game, folder
        self._boards = gobang.models.boards
        self._navigation = gobang.models.navigation
        self._random = random.Random(seed)
        self._guest: RandomGuest | None = None
        self.deeds = Counter[str]()
        host_on_loopback_only()
        (folder / "junk.sgf").write_bytes(b"(;GM[4];B[hh];W[hh];B[")
        commands = self._window.commands
        costly = (
            *(commands.review, commands.analysis, commands.other_language, commands.rules, commands.plugins),
            *(commands.export_picture, commands.copy_picture, commands.add_engine, commands.music_file),
        )
        self._commands = {
            action: _COSTLY if action in costly else 1 for action in commands if action is not commands.quit
        }
        self._habits: dict[Callable[[], str], float] = {
            self._move: 40,
            self._command: 20,
            self._key: 15,
            self._click_board: 10,
            self._click_panel: 12,
            self._section: 3,
            self._switch_game: 1,
            self._resign: 1,
            self._wait: 1,
            self._puzzle: 0.6,
            self._lesson: 0.3,
            self._friend: 0.3,
            self._import: 0.1,
            self._menu: 0.6,
            self._resize: 0.1,
        }
        # Some dialogs block the step that opened them.
        self._answerer = QTimer(self._window, interval=5)
        self._answerer.timeout.connect(self._answer)
        self._answerer.start()

    def step(self) -> str:
        """Do one thing, and say what it was."""
        board = self._game.board
        self.deeds["against a friend" if board.friend_mode else f"in {self._navigation.section}"] += 1
        if popup := QApplication.activePopupWidget():
            popup.close()
            return "close a menu"
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            return self._fiddle(dialog)
        return self._random.choices(list(self._habits), list(self._habits.values()))[0]()

    def _move(self) -> str:
        board, moves = self._window.board, self._game.state.shown_step.position.legal_moves()
        if not moves:
            return self._command()
        move = self._random.choice(moves)
        places = [board.mapFromScene(board.board.centre(point)) for point in board.board.locate(move)]
        if len(places) == 2 and self._random.random() < 0.3:
            QTest.mousePress(board.viewport(), LEFT, pos=places[0])
            QTest.mouseMove(board.viewport(), places[1])
            QTest.mouseRelease(board.viewport(), LEFT, pos=places[1])
        else:
            for place in places:
                QTest.mouseClick(board.viewport(), LEFT, pos=place)
        return f"move {move}"

    def _command(self) -> str:
        [action] = self._random.choices(list(self._commands), list(self._commands.values()))
        action.trigger()
        return f"command {action.text()}"

    def _section(self) -> str:
        section, button = self._random.choice(list(self._window.rail.buttons.items()))
        with self._keeping(Place.STUDY):
            QTest.mouseClick(button, LEFT)
        return f"go to {section}"

    def _switch_game(self) -> str:
        game_id = self._random.choice(list(GAMES))
        with self._keeping(*Place):
            self._window.menus.games.chosen.emit(game_id)
        return f"switch to {game_id}"

    def _puzzle(self) -> str:
        with self._keeping(Place.GAME, Place.STUDY):
            self._window.commands.puzzle.trigger()
        if (mode := self._game.board.puzzle_mode) and self._random.random() < 0.5:
            QTest.keyClicks(self._window.board, f"{mode.puzzle.solution[0]}\r")
            return "begin to solve a puzzle"
        return "puzzle"

    def _lesson(self) -> str:
        self._navigation.browse(Page.COURSE)
        QTest.qWait(1)  # the page is made just afterwards
        return self._click(
            self._random.choice([each for each in self._window.learn.findChildren(Tile) if each.isVisible()])
        )

    def _friend(self) -> str:
        """Invite one, who then comes, or leaves and comes again."""
        if not (mode := self._game.board.friend_mode):
            self._window.commands.invite.trigger()
            if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
                dialog.accept()
        if mode := self._game.board.friend_mode:
            if self._guest:
                self._guest.close()
            self._guest = RandomGuest(mode.invitation.link, self._random.getrandbits(32), whims=0.1)
        return "invite a friend"

    def _import(self) -> str:
        self._window.commands.database.trigger()
        dialog = QApplication.activeModalWidget()
        for tools in dialog.findChildren(CollectionTools) if dialog else ():
            self.deeds["importing"] += 1
            tools.import_wanted.emit(False)
        return "import"

    @contextmanager
    def _keeping(self, *places: Place) -> Iterator[None]:
        """What is done meanwhile must leave the boards in these places as they are."""
        before = {board: board.state.shown_step for board in self._boards if board.place in places}
        before = {board: step for board, step in before.items() if not board.blank}
        yield
        after = {board: board.state.shown_step for board in self._boards}
        assert all(after.get(board) == step for board, step in before.items()), (
            "a board is not as it was left"
        )

    def _resign(self) -> str:
        resign, state = self._window.commands.resign, self._game.state
        if not resign.isEnabled():
            return self._move()
        resign.trigger()
        assert not (state.outcome and state.outcome.ending is Ending.RESIGNATION), (
            "resigning was not asked about"
        )
        card = self._window.panel.message
        buttons = [button for button in card.buttons if button.isVisible()]
        assert buttons, f"the question about resigning is hidden by “{card.title.text()}”"
        if self._random.random() < 0.3:
            return "leave the question about resigning open"
        button = self._random.choice(buttons)
        words = button.text()
        button.click()
        return f"resign, then {words}"

    def _key(self) -> str:
        key = self._random.choice(_KEYS)
        QTest.keyClick(QApplication.focusWidget() or self._window.board, key)
        return f"key {key.name}"

    def _click_board(self) -> str:
        self._window.board.setFocus()
        return self._click(self._window.board.viewport(), self._random.choice((LEFT, RIGHT)))

    def _click_panel(self) -> str:
        panel = self._window.panel
        return self._click(panel.childAt(self._spot(panel)) or panel)

    def _click(self, widget: QWidget, button: Qt.MouseButton = LEFT) -> str:
        spot, name = self._spot(widget), type(widget).__name__
        QTest.mouseMove(widget, spot)
        if isValid(widget):  # its dialog may have closed meanwhile
            QTest.mouseClick(widget, button, pos=spot)
        return f"click {name} at {spot.x()}, {spot.y()}"

    def _spot(self, widget: QWidget) -> QPoint:
        return QPoint(*(int(self._random.random() * length) for length in (widget.width(), widget.height())))

    def _wait(self) -> str:
        QTest.qWait(self._random.choice((5, 20, 100, 450)))
        return "wait"

    def _menu(self) -> str:
        menus = self._window.menus
        menu: QMenu | None = self._random.choice(
            [menus.games] * 2
            + [menus.opponent, menus.own_seat, menus.first_move, menus.analyst, menus.recent, *menus.settings]
        )
        action = QAction()
        while menu:
            menu.aboutToShow.emit()
            action = self._random.choice(menu.actions() or [QAction()])
            menu = next(
                (each for each in self._window.findChildren(QMenu) if each.menuAction() is action), None
            )
        words = action.text()
        action.trigger()
        return f"menu {words}"

    def _resize(self) -> str:
        self._window.resize(self._random.randrange(800, 900), self._random.randrange(600, 680))
        return "resize"

    def _fiddle(self, dialog: QDialog) -> str:
        parts = [
            part
            for part in dialog.findChildren(QWidget)
            if isinstance(part, QAbstractButton | QComboBox | QLineEdit | QAbstractScrollArea)
            and part.isVisible()
            and part.isEnabled()
            and not _FOLDER.search(getattr(part, "text", str)())  # it would start a file manager
        ]
        if not parts or self._random.random() < 0.15:
            QTest.keyClick(dialog, self._random.choice((Qt.Key.Key_Return, Qt.Key.Key_Escape)))
            return "leave the dialog"
        match part := self._random.choice(parts):
            case QComboBox():
                part.setCurrentIndex(int(self._random.random() * part.count()))
            case QLineEdit():
                part.setText(self._random.choice(_WORDS))
            case QAbstractScrollArea():
                return self._click(part.viewport())
            case _:
                return self._click(part)
        return f"change a {type(part).__name__}"

    def _answer(self) -> None:
        dialog = QApplication.activeModalWidget()
        if dialog is None and (popup := QApplication.activePopupWidget()):
            popup.close()
        elif isinstance(dialog, QMessageBox):
            self._random.choice(dialog.buttons()).click()
        elif isinstance(dialog, QFileDialog):
            path = self._folder / self._random.choice(_NAMES)
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            if (saving or path.exists()) and (field := dialog.findChild(QLineEdit, "fileNameEdit")):
                field.setText(str(path))
                # Not from here: accepting may ask a question, and this timer cannot fire inside itself.
                QTimer.singleShot(0, dialog, lambda: _accept_or_leave(dialog))
            else:
                dialog.reject()
        elif dialog and any(
            isinstance(each, QFileDialog | QMessageBox) and each.isVisible()
            for each in QApplication.topLevelWidgets()
        ):
            dialog.close()
            raise AssertionError(f"“{dialog.windowTitle()}” opened over a question")
