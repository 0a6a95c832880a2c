"""The process that `kill_test.py` kills: the real command, with someone at the keys at full speed."""

import os
import random
import sys
from abc import ABC, abstractmethod
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from gobang_qt import app
from gobang_qt.__main__ import main
from gobang_qt.core.clock import TimeControl
from gobang_qt.core.reading import unwatched
from gobang_qt.core.record import Record
from gobang_qt.games import GAMES
from gobang_qt.model.board import Board, Document, Place, stamp_of, study_terms
from gobang_qt.model.navigation import Section
from gobang_qt.play.actions import Move
from gobang_qt.play.state import GameState, Phase
from gobang_qt.play.terms import Player
from gobang_qt.remote.host import Host
from gobang_qt.remote.links import parse_link
from gobang_qt.storage import files
from gobang_qt.storage.collections.importing import import_games
from gobang_qt.view.dialogs.save_questions import Reply
from tools.checks.random_guest import RandomGuest, host_on_loopback_only

_QUICK_WINS = {"gomoku": "a1 a2 b1 b2 c1 c2 d1 d2 e1", "xiangqi": "h2e2 a6a5 e2e6 i6i5 b2b4 a9a8 b4e4"}
_LONGEST_STUDY = 60
GAMES_IN_AN_IMPORT = 20


class Report(NamedTuple):
    """What is done: "launched", "shown", "saved", "studied", "solved" or "imported".

    Or what is about to be: "saving", "ending", "switching" or "importing". "hosted" follows a guest's move,
    and "asked" a question.
    """

    event: str
    game: str
    uid: str
    moves: list[str]
    over: bool
    place: Place = Place.GAME


def play(moment: str, seed: int, folder: Path, reports: Connection) -> None:
    """Does what leads to the report `moment`."""
    users: dict[str, type[_User]] = {
        "hosted": _Host,
        "studied": _Student,
        "solved": _Solver,
        "importing": _Importer,
    }
    user = users.get(moment, _People)

    class Played(app.Gobang):
        def __init__(self, application: QApplication, file: Path | None) -> None:
            super().__init__(application, file)
            self.user = user(self, random.Random(seed), folder, reports)

    vars(app)["Gobang"] = Played
    host_on_loopback_only()
    del sys.argv[1:]
    main()


class _User(ABC):
    def __init__(self, gobang: app.Gobang, chance: random.Random, folder: Path, reports: Connection) -> None:
        self._models, self._game, self._window = gobang.models, gobang.models.game, gobang.window
        self._chance, self._folder, self._reports = chance, folder, reports
        self._report("launched", self._models.boards.playing)
        self._game.line_changed.connect(self._on_line_changed)  # it is painted only after this
        self._models.preferences.music = self._models.preferences.effects = False
        setups = self._models.setup
        in_front = setups.current
        for setup in (*map(setups.of, GAMES), in_front):  # the last choice is the game of the next launch
            control = TimeControl(total=3600)
            setups.choose(
                replace(setup, players=(Player("Ann"), Player("Bo")), control=control, follows=False)
            )
        self._pace = QTimer(interval=1)
        self._pace.timeout.connect(self._step)
        gobang.window.board.first_painted.connect(self._pace.start)
        self._window.cover.changed.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def _answer(self) -> None:
        """A kill between a save and the autosave's note of it makes the next save ask first."""
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QMessageBox) and "has changed since" in dialog.text():
            self._report("asked")
            dialog.button(Reply.REPLACE.value).click()
        elif dialog:
            print("The program asks:", *(label.text() for label in dialog.findChildren(QLabel)), flush=True)
            os._exit(1)

    @property
    def _state(self) -> GameState:
        return self._game.state

    @abstractmethod
    def _step(self) -> None: ...

    def _on_line_changed(self) -> None:
        if event := {Place.GAME: "shown", Place.STUDY: "studied"}.get(self._game.board.place):
            self._report(event)

    def _report(self, event: str, board: Board | None = None, uid: str = "") -> None:
        board = board or self._game.board
        state, moves = board.state, board.state.record.main_line()
        uid = uid or state.terms.uid
        self._reports.send(Report(event, state.game.id, uid, moves, bool(state.outcome), board.place))

    def _type(self, move: str) -> None:
        QTest.keyClicks(self._window.board, f"{move}\r")


class _People(_User):
    """Two at one board. A game against a friend that they find there is played out."""

    _guest: RandomGuest | None = None

    def _step(self) -> None:
        if self._models.navigation.section is Section.PLAY:
            self._act()
        else:
            self._window.rail.buttons[Section.PLAY].click()

    def _act(self) -> None:
        state, roll, friends = self._state, self._chance.random(), self._game.board.friend_mode
        if state.outcome or not (friends or len(state.people) == 2):
            self._next_game()
        elif friends and not self._game.allows(Move):
            self._call_guest(friends.invitation.link)
        elif state.begun and roll < self._resigning_chance():
            self._resign()
        elif roll > 0.96:
            self._switch_game()
        elif state.begun and roll < (0.4 if self._game.board.document.path else 0.12):
            self._save()
        else:
            self._move()

    def _resigning_chance(self) -> float:
        return 0.04

    def _call_guest(self, link: str) -> None:
        if parse_link(link).port and not (self._guest and self._guest.link == link):
            if self._guest:
                self._guest.close()
            self._guest = RandomGuest(link, self._chance.getrandbits(32))

    def _resign(self) -> None:
        self._window.commands.resign.trigger()
        _keep_playing, resign, _ = self._window.panel.message.buttons
        self._report("ending")
        resign.click()

    def _switch_game(self) -> None:
        self._report("switching")
        self._window.menus.games.chosen.emit(next(game for game in GAMES if game != self._game.board.game_id))

    def _move(self) -> None:
        position = self._state.position
        win, played = _QUICK_WINS[position.game].split(), list(position.moves)
        if played == win[: len(played)] and (played or self._chance.random() < 0.6):
            move = win[len(played)]
        else:
            move = self._chance.choice(position.legal_moves())
        if position.play(move).outcome:
            self._report("ending")
        self._type(move)

    def _save(self) -> None:
        board, state = self._game.board, self._state
        if board.document.path is None:  # in place of the file dialog
            contents = files.Document.of([state.record], state.game.formats[0])
            path = self._folder / f"{state.terms.uid}{state.game.extension}"
            self._models.boards.attach(board, Document(contents, path, stamp_of(path)))
        self._report("saving")
        self._window.commands.save.trigger()
        self._report("saved")

    def _next_game(self) -> None:
        if self._game.board.document.modified:
            self._save()
        if self._chance.random() < 0.3:
            self._switch_game()
        else:
            self._begin_game()

    def _begin_game(self) -> None:
        setups = self._models.setup
        if self._game.board.friend_mode:  # there, Restart would ask for a rematch
            self._window.commands.disconnect_friend.trigger()
            setups.choose(replace(setups.current, players=(Player("Ann"), Player("Bo"))))
        self._window.commands.restart.trigger()


class _Host(_People):
    def _on_line_changed(self) -> None:
        super()._on_line_changed()
        if (
            self._game.board.friend_mode
            and self._state.begun
            and self._state.step.actor in self._state.people
        ):
            self._report("hosted")

    def _act(self) -> None:
        if self._state.begun or self._game.board.friend_mode:
            super()._act()
        else:
            self._begin_game()

    def _resigning_chance(self) -> float:
        return super()._resigning_chance() if self._game.board.friend_mode else 1

    def _begin_game(self) -> None:
        setups = self._models.setup
        record, terms = setups.deal(replace(setups.current, players=(Player("Ann"), Player())))
        self._models.boards.put(Board.of_friends(record, terms, Host.invite("127.0.0.1")))


class _Student(_User):
    def _step(self) -> None:
        boards, game = self._models.boards, self._state.game
        if self._game.board.place is Place.STUDY:
            self._study()
        elif study := boards.get(game.id, Place.STUDY):
            boards.show(study)
        else:
            record = Record(self._state.record.start)
            boards.put(Board.of(Place.STUDY, record, study_terms(record)))

    def _study(self) -> None:
        self._window.commands.to_end.trigger()
        position = self._state.shown_step.position
        if position.outcome or len(position.moves) > _LONGEST_STUDY:
            self._report("ending")
            self._models.boards.close(self._game.board)
        else:
            self._type(self._chance.choice(position.legal_moves()))


class _Solver(_User):
    def _step(self) -> None:
        mode, state = self._game.board.puzzle_mode, self._state
        if mode is None or state.phase is Phase.OVER:
            if mode and mode.puzzle.is_answered(state.position):
                self._report("solved", uid=mode.puzzle.id)
            self._window.commands.puzzle.trigger()
        elif self._game.allows(Move):
            played, solution = state.record.main_line(), list(mode.puzzle.solution)
            if played == solution[: len(played)] != solution:
                self._type(solution[len(played)])
            else:
                self._window.commands.puzzle.trigger()


class _Importer(_User):
    def _step(self) -> None:
        name = f"{self._chance.getrandbits(64):x}"
        games = (";".join(self._random_moves()) for _ in range(GAMES_IN_AN_IMPORT))
        path = self._folder / "to import.sgf"
        path.write_text("".join(f"(;GM[4]SZ[15];{moves})" for moves in games), encoding="utf-8")
        self._report("importing", uid=name)
        import_games([path], name, unwatched)
        self._report("imported", uid=name)

    def _random_moves(self) -> list[str]:
        points = self._chance.sample([x + y for x in "acegikmo" for y in "acegikmo"], 30)
        return [f"{'BW'[number % 2]}[{point}]" for number, point in enumerate(points)]
