"""Coach mode, which stops a person's move that loses by force or throws a forced win away."""

from gobang_qt.controller.coaching import Analysts, Coaching
from gobang_qt.core.errors import GobangError
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.opening import Duty
from gobang_qt.study.coach import Objection, objection
from gobang_qt.view.window import MainWindow


class CoachController(Coaching):
    """The move stands on the board, and the game is held until it has been judged."""

    def __init__(self, models: Models, window: MainWindow, analysts: Analysts) -> None:
        super().__init__(models, window, analysts)
        self._judging = False
        self._objection: Objection | None = None
        self.bind(self.commands.coach, "coach")
        self.preferences.watch(self.game.release, "coach")
        self.game.moved.connect(self._on_moved)
        self.game.updated.connect(self._on_updated)
        for signal in (self.game.started, models.opponents.catalog_changed, self.commands.coach.toggled):
            signal.connect(self._get_ready)

    def fail(self, error: GobangError) -> None:
        self.game.release()
        super().fail(error)

    def _get_ready(self) -> None:
        """So that the first move is judged as quickly as the rest."""
        if self.commands.coach.isChecked() and (info := self.models.analyst()):
            self.analysts.get(info, live=False)

    def _on_moved(self, position: Position) -> None:
        game, before, move = self.game, position.previous, position.last_move
        if not (self.preferences.coach and game.in_play and before and move) or game.table.puzzle:
            return
        if before.to_move in game.people and game.line[game.head - 1].stage.duty is Duty.MOVE:
            self._judging = True
            game.hold()
            self.ask(lambda analyst, cancel: objection(analyst, before, move, cancel), self._on_judged)

    def _on_judged(self, found: Objection | None) -> None:
        game = self.game
        if found is None:
            game.release()
            return
        if found.missed:
            self.remember_missed_win(game.line[game.head - 1].position, found.missed)
        choices = (
            Choice(Text("Try again"), lambda: game.return_to(game.head - 1)),
            Choice(Text("Play it anyway"), game.release),
        )
        self.notices.post(
            Topic.COACH, Notice(found.title, (found.words,), Tone.WARNING, choices, dismissible=False)
        )
        self._objection = found
        game.show(game.head)

    def _on_updated(self) -> None:
        if self._judging and not self.game.held:
            self._judging, self._objection = False, None
            self.work.cancel()
            self.notices.withdraw(Topic.COACH)
        self.play_out(self._objection.moves if self._objection and not self.game.looking_back else [])
