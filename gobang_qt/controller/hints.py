"""Hints, and the search for a forced win."""

from functools import partial

from gobang_qt.controller.coaching import Analysts, Coaching
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.study.hints import Hint, Win, find_win, hint
from gobang_qt.view.window import MainWindow
from gobang_qt.view.wording import move_name

_WIN_SECONDS = 10


class HintsController(Coaching):
    def __init__(self, models: Models, window: MainWindow, analysts: Analysts) -> None:
        super().__init__(models, window, analysts)
        self._position: Position | None = None  # that the answer is about
        self._hint: Hint | None = None
        self.commands.hint.triggered.connect(self._ask_for_hint)
        self.commands.find_win.triggered.connect(self._find_win)
        self.notices.dismissed.connect(lambda topic: self._clear() if topic is Topic.ADVICE else None)
        self.game.started.connect(self._clear)
        self.game.updated.connect(self._on_updated)
        self._on_updated()

    def fail(self, error: GobangError) -> None:
        self._clear()
        super().fail(error)

    def _on_updated(self) -> None:
        game, position = self.game, self.game.shown_step.position
        self.commands.hint.setEnabled(
            game.awaits_person and not game.looking_back and not game.stage.choosing
        )
        self.commands.find_win.setEnabled(position.outcome is None)
        if self._position and position is not self._position:
            self._clear()

    def _clear(self) -> None:
        self.work.cancel()
        self._position = self._hint = None
        self.notices.withdraw(Topic.ADVICE)
        self.models.marks.show(self, [])
        self.play_out([])

    def _begin(self, title: Text) -> Position:
        self._clear()
        self.game.assist()
        self._position = self.game.shown_step.position
        self.notices.post(Topic.ADVICE, Notice(title))
        return self._position

    def _ask_for_hint(self) -> None:
        if self._hint:
            self._show_move(self._hint)
        else:
            position = self._begin(Text("Looking for a hint…"))
            self.ask(lambda analyst, cancel: hint(analyst, position, cancel), self._show_idea)

    def _show_idea(self, found: Hint) -> None:
        self._hint = found
        choices = (Choice(Text("Show the move"), partial(self._show_move, found)),)
        self.notices.post(Topic.ADVICE, Notice(Text("Hint"), (found.idea,), Tone.GOOD, choices))

    def _show_move(self, found: Hint) -> None:
        move = move_name(self.game.position, found.move)
        self.notices.post(Topic.ADVICE, Notice(Text("Try {move}", move=move), (found.idea,), Tone.GOOD))
        self.models.marks.show(self, [Mark(found.move, Style.BEST)])

    def _find_win(self) -> None:
        position = self._begin(Text("Looking for a forced win…"))
        self.ask(lambda analyst, cancel: find_win(analyst, position, _WIN_SECONDS, cancel), self._show_win)

    def _show_win(self, win: Win | None) -> None:
        if win is None:
            body = Text(
                "None was found in up to {seconds} s of search. There may still be one.", seconds=_WIN_SECONDS
            )
            self.notices.post(Topic.ADVICE, Notice(Text("No forced win found"), (body,)))
            return
        choices = (Choice(Text("Step through it"), partial(self.add_variation, win.moves)),)
        self.notices.post(
            Topic.ADVICE, Notice(Text("There is a forced win"), (win.words,), Tone.GOOD, choices)
        )
        self.play_out(win.moves)
