"""Moves, undo, and looking back through the game."""

from collections.abc import Callable

from gobang_qt.controller.base import Controller
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import PASS
from gobang_qt.core.text import Text
from gobang_qt.model.game import GameModel
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.model.opening import Duty
from gobang_qt.model.study import Study
from gobang_qt.view.window import MainWindow
from gobang_qt.view.wording import move_title


class PlayController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        game, commands = self.game, self.commands
        window.board.move_requested.connect(self._on_move_requested)
        window.panel.moves.list.step_chosen.connect(game.show)
        commands.pass_turn.triggered.connect(lambda: self._on_move_requested(PASS))
        commands.undo.triggered.connect(lambda: self._history.undo())
        commands.redo.triggered.connect(lambda: self._history.redo())
        commands.to_start.triggered.connect(lambda: game.show(0))
        commands.back.triggered.connect(lambda: game.show(game.shown - 1))
        commands.forward.triggered.connect(lambda: game.show(game.shown + 1))
        commands.to_end.triggered.connect(lambda: game.show(len(game.line) if game.studying else game.head))
        for signal in (game.started, game.edited):
            signal.connect(lambda: self.notices.withdraw(Topic.PASSING))
        game.moved.connect(self._on_moved)
        game.updated.connect(self._on_updated)

    @property
    def _history(self) -> GameModel | Study:
        return self.models.study if self.game.studying else self.game

    def _on_move_requested(self, text: str) -> None:
        game = self.game
        if game.studying:
            self._try(self.models.study.play, text)
        elif game.looking_back:
            self.notices.withdraw(Topic.PASSING)
            self._offer_return(Text("This is an earlier position"))
        elif game.outcome:
            self.notices.withdraw(Topic.PASSING)  # the result says it all
        elif game.held:
            self.notices.withdraw(Topic.PASSING)  # the coach has the word
        elif not game.awaits_person:
            words = Text("It is not your turn.") if game.people else Text("Two AIs are playing this game.")
            self.notices.post(Topic.PASSING, Notice(words))
        elif game.stage.choosing:
            self.notices.withdraw(Topic.PASSING)
            game.set_paused(False)  # so that the question shows
        elif self._try(game.play, text):
            game.set_paused(False)

    def _try(self, play: Callable[[str], None], text: str) -> bool:
        self.notices.withdraw(Topic.PASSING)
        try:
            play(self.game.position.parse(text))
        except GobangError as error:
            self.notices.warn(Topic.PASSING, error.text)
            return False
        return True

    def _on_moved(self) -> None:
        position = self.game.position
        if position.last_move == PASS and not position.outcome:
            title = Text("{name} passed", name=self.models.name(position.waiting))
            self.notices.post(Topic.PASSING, Notice(title, (Text("Another pass now would draw the game."),)))

    def _on_updated(self) -> None:
        game, commands = self.game, self.commands
        if game.in_play and (caution := game.position.caution):
            self.notices.warn(Topic.CAUTION, Text("The position is repeating"), caution)
        else:
            self.notices.withdraw(Topic.CAUTION)
        commands.undo.setEnabled(self._history.can_undo)
        commands.redo.setEnabled(self._history.can_redo)
        commands.pass_turn.setEnabled(
            game.awaits_person and game.position.may_pass and game.stage.duty is Duty.MOVE
        )
        for action in (commands.to_start, commands.back):
            action.setEnabled(game.shown > 0)
        commands.forward.setEnabled(game.shown < len(game.line) - 1)
        commands.to_end.setEnabled(commands.forward.isEnabled() if game.studying else game.looking_back)
        if game.looking_back:
            plies = game.shown_step.number
            move = move_title(game.line[0].position, plies)
            self._offer_return(
                Text("Looking at {move}", move=move) if plies else Text("Looking at the start")
            )
        else:
            self.notices.withdraw(Topic.LOOKING_BACK)

    def _offer_return(self, title: Text) -> None:
        choices = (
            Choice(Text("Back to the game"), self.commands.to_end.trigger),
            Choice(Text("Play from here"), lambda: self.game.return_to(self.game.shown)),
        )
        self.notices.post(Topic.LOOKING_BACK, Notice(title, choices=choices, dismissible=False))
