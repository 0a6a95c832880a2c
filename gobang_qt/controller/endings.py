"""Resignations, draw offers, the result and the tally."""

from functools import partial

from gobang_qt.controller.base import Controller
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.view.window import MainWindow
from gobang_qt.view.wording import ENDINGS, move_title

_PLIES_BEFORE_AN_AI_DRAWS = 30


class EndingsController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self.commands.resign.triggered.connect(self._resign)
        self.commands.draw.triggered.connect(self._offer_draw)
        self.game.ended.connect(self._on_ended)
        self.game.updated.connect(self._on_updated)

    def _acting_side(self) -> Side:
        """The only person, or else the one to move."""
        people = self.game.people
        return people[0] if len(people) == 1 else self.game.position.to_move

    def _resign(self) -> None:
        self.game.conclude(Outcome(self.game.position.other(self._acting_side()), Ending.RESIGNATION))

    def _offer_draw(self) -> None:
        game, side = self.game, self._acting_side()
        other = game.position.other(side)
        agree = partial(game.conclude, Outcome(None, Ending.AGREEMENT))
        if other in game.people:
            choices = (Choice(Text("Accept"), agree), Choice(Text("Decline"), self.notices.dismiss))
            title = Text("{name} offers a draw", name=self.models.name(side))
            self.notices.post(Topic.PASSING, Notice(title, choices=choices))
        elif reason := self._why_ai_plays_on():
            title = Text("{name} declines the draw", name=self.models.name(other))
            self.notices.post(Topic.PASSING, Notice(title, (reason,)))
        else:
            agree()

    def _why_ai_plays_on(self) -> Text | None:
        line = self.models.opponents.line
        if line and (line.mate or line.score) > 0:
            return Text("It thinks that it is ahead.")
        if self.game.line[self.game.head].number < _PLIES_BEFORE_AN_AI_DRAWS:
            move = move_title(self.game.line[0].position, _PLIES_BEFORE_AN_AI_DRAWS)
            return Text("It is too early. Ask again after {move}.", move=move)
        return None

    def _on_ended(self) -> None:
        game = self.game
        keys = {side: game.player(side).key(game.seat_of(side)) for side in game.position.sides}
        if game.played and not game.table.puzzle:
            self.models.tallies.keep(self.models.snapshot(), game.table, keys)

    def _on_updated(self) -> None:
        for action in (self.commands.resign, self.commands.draw):
            action.setEnabled(self.game.in_play and bool(self.game.people) and not self.game.table.puzzle)
        if self.game.outcome and not self.game.studying:
            self._show_result(self.game.outcome)
        else:
            self.notices.withdraw(Topic.RESULT)

    def _show_result(self, outcome: Outcome) -> None:
        game = self.game
        if outcome.winner is None:
            title = Text("A draw")
        elif game.people == [outcome.winner] and not game.player(outcome.winner).name:
            title = Text("You win!")
        else:
            title = Text("{name} wins", name=self._winner_name(outcome.winner))
        body = [ENDINGS[outcome.ending]]
        if game.table.assisted:
            body.append(Text("This game was assisted."))
        # A key of its own, away from the board: no double press on the last move can reach it.
        choices = (
            Choice(Text("Next game (F2)"), self.commands.restart.trigger),
            Choice(Text("Review"), self.commands.review.trigger),
        )
        tone = Tone.GOOD if outcome.winner in game.people else Tone.PLAIN
        self.notices.post(Topic.RESULT, Notice(title, tuple(body), tone, choices, dismissible=False))

    def _winner_name(self, side: Side) -> object:
        known = self.models.opponents.catalog or side in self.game.people
        return self.models.name(side) if known else self.game.record.players.get(side, "")
