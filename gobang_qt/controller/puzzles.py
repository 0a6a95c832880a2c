"""Puzzles, which the engine defends."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from gobang_qt.controller.coaching import Analysts, Coaching
from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.table import Player
from gobang_qt.study.practice import Practice
from gobang_qt.study.puzzles import Puzzle, Verdict, check
from gobang_qt.view.window import MainWindow
from gobang_qt.view.wording import variant

_DEFENCE_MS = 350  # a quicker reply is hard to follow


def _task(puzzle: Puzzle) -> Text:
    return Text("{side} wins in {moves}", side=SIDE_NAMES[puzzle.position.to_move], moves=puzzle.moves)


class PuzzlesController(Coaching):
    """`may_leave` asks whatever must be asked before the game on the board is replaced."""

    def __init__(
        self, models: Models, window: MainWindow, analysts: Analysts, may_leave: Callable[[], bool]
    ) -> None:
        super().__init__(models, window, analysts)
        self._may_leave = may_leave
        self._puzzle: Puzzle | None = None
        self._position: Position | None = None  # that has been dealt with
        self._slipped_at: Position | None = None  # after the move that let the win go
        self._spent: set[str] = set()  # puzzles that have had their first attempt, which alone counts
        self._defence = ""
        self._pace = QTimer(self, singleShot=True, interval=_DEFENCE_MS)
        self._pace.timeout.connect(lambda: self.game.play(self._defence))
        self.commands.puzzle.triggered.connect(self._next)
        self.commands.choose_puzzle.triggered.connect(self._ask_for_puzzle)
        self.game.started.connect(self._on_started)
        self.game.updated.connect(self._follow)

    def close(self) -> None:
        super().close()
        self._pace.stop()

    def _on_started(self) -> None:
        self.close()
        self._position = None
        self.play_out([])
        self.notices.withdraw(Topic.PUZZLE)

    def _next(self) -> None:
        game, last = self.game.position.game, self._puzzle
        if puzzle := self.models.tallies.consult(lambda database: Practice(database).next(game, last)):
            self._start(puzzle)
        else:
            choices = (Choice(Text("Choose…"), self._ask_for_puzzle),)
            self.notices.post(Topic.PASSING, Notice(Text("No puzzle is waiting"), choices=choices))

    def _ask_for_puzzle(self) -> None:
        from gobang_qt.view.dialogs.list_dialog import ListDialog

        game = self.game.position.game
        if listing := self.models.tallies.consult(lambda database: Practice(database).listing(game)):
            rows = [
                [
                    _task(puzzle),
                    variant(puzzle.position),
                    *[Text("From your game")] * puzzle.own,
                    *[Text("Solved")] * solved,
                ]
                for puzzle, solved in listing
            ]
            first_open = next((index for index, (_, solved) in enumerate(listing) if not solved), 0)
            dialog = ListDialog(self.window, Text("Puzzles"), rows, first_open)
            dialog.accepted.connect(lambda: self._start(listing[dialog.index()][0]))
            dialog.open()

    def _start(self, puzzle: Puzzle) -> None:
        if self._may_leave():
            self._puzzle = puzzle
            table = self.models.practice_table(puzzle.position)
            players = table.players[0], Player(ai=GAMES[puzzle.position.game].master)
            self.models.document.clear()
            self.game.start(Record(puzzle.position), replace(table, players=players, puzzle=True))

    def _follow(self) -> None:
        game, puzzle = self.game, self._puzzle
        if puzzle and game.table.puzzle and game.table.assisted:
            self._count(puzzle, solved=False)
        position = game.position if puzzle and game.table.puzzle and not game.studying else None
        if position is self._position and not (position and game.outcome):
            return
        self._position = position
        self.work.cancel()
        self._pace.stop()
        self.play_out([])
        if puzzle is None or position is None:
            self.notices.withdraw(Topic.PUZZLE)
            return
        if all(step.position is not self._slipped_at for step in game.line[: game.head + 1]):
            self._slipped_at = None
        solver = puzzle.position.to_move
        if game.outcome:
            self._conclude(puzzle, game.outcome.winner is solver)
        elif position.to_move is not solver:
            master = self.models.opponents.ais.get(GAMES[position.game].master)
            self.ask(
                lambda analyst, cancel: check(analyst, position, cancel, puzzle),
                partial(self._answer, puzzle),
                ai=master,
            )
        elif not self._slipped_at:
            self._set_task(puzzle)

    def _set_task(self, puzzle: Puzzle) -> None:
        game = puzzle.position.game
        counts = self.models.tallies.consult(lambda database: Practice(database).counts(game))
        if self.game.head:
            body = [Text("Right so far. Go on.")]
        elif puzzle.own:
            body = [Text("You missed this win in one of your games.")]
        else:
            body = (
                [Text("{solved} of {total} solved", solved=counts.solved, total=counts.total)]
                if counts
                else []
            )
        choices = (
            Choice(Text("Skip"), self._next),
            Choice(Text("Solution"), partial(self._show_solution, puzzle)),
        )
        self.notices.post(
            Topic.PUZZLE,
            Notice(_task(puzzle), tuple(body), Tone.PLAIN, choices, neutral=True, dismissible=False),
        )

    def _answer(self, puzzle: Puzzle, verdict: Verdict) -> None:
        if not verdict.keeps and not self._slipped_at:
            self._slipped_at = self.game.position
            self._miss(puzzle, Text("After this defence, no forced win can be found."))
        if verdict.defence:
            self._defence = verdict.defence
            self._pace.start()

    def _conclude(self, puzzle: Puzzle, won: bool) -> None:
        if not won:
            self._miss(puzzle, Text("The game is over."))
            return
        self._count(puzzle, solved=True)
        choices = (Choice(Text("Next puzzle"), self._next),)
        self.notices.post(Topic.PUZZLE, Notice(Text("Solved"), (), Tone.GOOD, choices, dismissible=False))

    def _miss(self, puzzle: Puzzle, words: Text) -> None:
        self._count(puzzle, solved=False)
        choices = (
            Choice(Text("Try again"), partial(self._start, puzzle)),
            Choice(Text("Solution"), partial(self._show_solution, puzzle)),
            Choice(Text("Skip"), self._next),
        )
        self.notices.post(
            Topic.PUZZLE, Notice(Text("Not that way"), (words,), Tone.WARNING, choices, dismissible=False)
        )

    def _show_solution(self, puzzle: Puzzle) -> None:
        self._count(puzzle, solved=False)
        self._start(puzzle)
        self.play_out(puzzle.solution)

    def _count(self, puzzle: Puzzle, *, solved: bool) -> None:
        if puzzle.id not in self._spent:
            self._spent.add(puzzle.id)
            self.models.tallies.consult(lambda database: Practice(database).record(puzzle, solved))
