"""Proofs by threats, all defences, and the most balanced move."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from gobang_qt.api import Line
from gobang_qt.controller.study.consultant import Consultant
from gobang_qt.controller.study.ghosts import Ghosts
from gobang_qt.core.errors import GobangError
from gobang_qt.core.insight import move_name, own_moves
from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.game import GameModel
from gobang_qt.model.language import tr
from gobang_qt.model.marks import Mark, Marks, Style
from gobang_qt.model.notices import Choice, Notice, Notices, Tone, Topic
from gobang_qt.play.actions import AddProof, NoteHelp, Study
from gobang_qt.study import solving
from gobang_qt.study.analyst import Analyst
from gobang_qt.view.actions import Actions
from gobang_qt.view.board.view import BoardView
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.panel.analysis import worth
from gobang_qt.view.player_menus import SolveMenu

T = TypeVar("T")

_PROOF_SECONDS, _DEFENCE_SECONDS = 30, 120
_REDRAW_MS = 120
_MOST_ARROWS = 6


class SolvingController(QObject):
    """One question at a time. Its answer lasts until the position changes, or its notice is closed."""

    def __init__(
        self,
        game: GameModel,
        notices: Notices,
        marks: Marks,
        consultant: Consultant,
        ghosts: Ghosts,
        commands: Actions,
        menu: SolveMenu,
        board: BoardView,
    ) -> None:
        super().__init__(game)
        self._game, self._notices, self._marks, self._board = game, notices, marks, board
        self._consultant, self._ghosts = consultant, ghosts
        self._defences: solving.Defences | None = None
        self._defended: Position | None = None
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_defences)
        menu.proof_wanted.connect(self._prove)
        commands.defences.triggered.connect(self._sort_defences)
        commands.balance.triggered.connect(self._balance)
        board.pointer_moved.connect(lambda: self._mark_defences() if self._pieces_move else None)
        notices.dismissed.connect(lambda topic: self._clear() if topic is Topic.SOLVING else None)
        consultant.failed.connect(self._clear)
        game.outdated.connect(self._forget)

    @property
    def _position(self) -> Position:
        return self._game.state.shown_step.position

    @property
    def _pieces_move(self) -> bool:
        return LOOKS[self._game.board.game_id].two_sided

    def _forget(self) -> None:
        self._consultant.cancel()
        self._defences = None

    def _clear(self) -> None:
        self._forget()
        self._notices.withdraw(Topic.SOLVING)
        self._marks.show(self, [])
        self._ghosts.play_out([])

    def _say(self, title: Text, *body: object, choices: tuple[Choice, ...] = ()) -> None:
        self._notices.post(Topic.SOLVING, Notice(title, body, Tone.GOOD if choices else Tone.PLAIN, choices))

    def _ask(
        self, title: Text, question: Callable[[Analyst, threading.Event], T], done: Callable[[T], object]
    ) -> None:
        """Master answers, whichever analyst is chosen."""
        self._clear()
        if self._position.outcome:
            self._say(Text("The game is over."))
        elif self._consultant.require_analyst():
            self._game.submit(NoteHelp())
            self._say(title)
            self._consultant.ask(question, done, ai=self._consultant.analysts.master(), role="solving")

    def _prove(self, method: str, opponent: bool) -> None:
        game = self._game.state.game
        try:
            position = game.after_pass(self._position) if opponent else self._position
        except GobangError as error:
            self._clear()
            self._say(error.text)
            return
        self._ask(
            Text("Looking for a forced win…"),
            lambda master, cancel: solving.prove(master, position, method, _PROOF_SECONDS, cancel),
            partial(self._show_proof, position, game.methods[method]),
        )

    def _show_proof(self, position: Position, method: Text, proof: solving.Proof) -> None:
        side, passed = SIDE_NAMES[position.to_move], position is not self._position
        if not proof.lines:
            unsettled = Text(
                "None was found in up to {seconds} s of search. There may still be one.",
                seconds=_PROOF_SECONDS,
            )
            body = Text("{side} has no such win.", side=side) if proof.settled else unsettled
            self._say(method, body)
            return
        count = own_moves(max(map(len, proof.lines)))
        words = Text("{side} wins by force in {count} moves.", side=side, count=count)
        if count == 1:
            words = Text("{side} wins at once.", side=side)
        if passed:
            words = Text("If it were its move: {win}", win=words)
        if not proof.settled:
            words = Text("{win} Only {count} of its lines are listed.", win=words, count=len(proof.lines))
        action = AddProof(
            proof.lines, tr(Text("{method}. {win}", method=method, win=words)), position if passed else None
        )
        self._say(method, words, choices=(Choice(Text("Walk the proof"), partial(self._walk, action)),))
        self._ghosts.play_out(proof.lines[0], passed=passed)

    def _walk(self, proof: AddProof) -> None:
        self._game.submit(Study())
        self._game.submit(proof)

    def _sort_defences(self) -> None:
        position = self._defended = self._position

        def sort(master: Analyst, cancel: threading.Event) -> solving.Defences:
            def report(found: solving.Defences) -> None:
                self._consultant.post(cancel, partial(self._note_defences, found))

            return solving.defences(master, position, _DEFENCE_SECONDS, cancel, report)

        self._ask(Text("All defences"), sort, self._note_defences)

    def _note_defences(self, found: solving.Defences) -> None:
        self._defences = found
        if not self._redraw.isActive():
            self._redraw.start()

    def _show_defences(self) -> None:
        if found := self._defences:
            losing, holding, unknown = map(len, found)
            body = [Text("{holding} hold, {losing} lose.", holding=holding, losing=losing)]
            body += [Text("{count} not known yet.", count=unknown)] * bool(unknown)
            body += [Text("A number is the moves that the opponent then needs, at most.")] * bool(losing)
            body += [Text("Point at a piece to see its moves.")] * self._pieces_move
            progress = (
                1 - unknown / (losing + holding + unknown) if unknown and self._consultant.busy else None
            )
            self._notices.post(Topic.SOLVING, Notice(Text("All defences"), tuple(body), progress=progress))
            self._mark_defences()

    def _mark_defences(self) -> None:
        # The pointer may move over a new board before the game has told of it.
        if not (found := self._defences) or self._position is not self._defended:
            return
        marks = [
            *(Mark(move, Style.LOSING, str(count)) for move, count in found.losing.items()),
            *(Mark(move, Style.UNKNOWN) for move in found.unknown),
            *(Mark(move, Style.HOLDING) for move in found.holding),
        ]
        if self._pieces_move:  # an arrow for every move could not be read
            scene = self._board.board
            own = [mark for mark in marks if scene.locate(mark.where)[0] == scene.pointed]
            targets = [mark._replace(where=scene.name(scene.locate(mark.where)[-1])) for mark in own]
            few = ([mark for mark in marks if mark.style is style] for style in (Style.HOLDING, Style.LOSING))
            marks = targets or next((each for each in few if 0 < len(each) <= _MOST_ARROWS), [])
        self._marks.show(self, marks)

    def _balance(self) -> None:
        position = self._position
        self._ask(
            Text("Looking for the most balanced move…"),
            lambda master, cancel: solving.most_balanced(master, position, cancel),
            partial(self._show_balanced, position),
        )

    def _show_balanced(self, position: Position, line: Line) -> None:
        title = Text("Most balanced: {move}", move=move_name(position, line.moves[0]))
        if line.mate:
            self._say(Text("No move keeps the balance: the result is forced."))
            return
        self._say(
            title, Text("{side}: {name}", side=SIDE_NAMES[position.to_move], name=worth(position, line))
        )
        self._marks.show(self, [Mark(line.moves[0], Style.BEST, "=")])
