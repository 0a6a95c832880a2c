"""Guiding the players through a swap opening."""

from functools import partial

from gobang_qt.controller.base import Controller
from gobang_qt.core.outcome import SIDE_NAMES, Side
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.opening import PLACE_MORE, Duty, choice_in
from gobang_qt.view.window import MainWindow

_TAKING = {Side.BLACK: Text("Be Black"), Side.WHITE: Text("Be White")}


class OpeningController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self.game.updated.connect(self._guide)
        self._guide()

    def _guide(self) -> None:
        if notice := self._notice():
            self.notices.post(Topic.OPENING, notice)
        else:
            self.notices.withdraw(Topic.OPENING)

    def _notice(self) -> Notice | None:
        game = self.game
        if not game.in_play:
            return None
        if game.stage.duty is Duty.MOVE:
            recent = game.line[max(0, game.head - 1) : game.head + 1]
            return self._colours() if any(choice_in(step.node) for step in recent) else None
        if not game.awaits_person:
            name = self.models.name(game.position.to_move)
            doing = Text("{name} is choosing a colour", name=name)
            return Notice(doing if game.stage.choosing else Text("{name} is setting the opening", name=name))
        return self._ask_for_colour() if game.stage.choosing else self._ask_for_stone()

    def _ask_for_stone(self) -> Notice:
        game = self.game
        title = Text(
            "Place stone {number} of {count}", number=game.line[game.head].number + 1, count=game.stage.stones
        )
        body = Text("Make the position even: your opponent then chooses a colour.")
        return Notice(title, (body,), Tone.GOOD, dismissible=False)

    def _ask_for_colour(self) -> Notice:
        game = self.game
        choices = [Choice(_TAKING[side], partial(game.choose, side.value)) for side in game.position.sides]
        body = [Text("{side} moves next.", side=SIDE_NAMES[game.position.to_move])]
        if game.stage.duty is Duty.CHOOSE_OR_PLACE:
            choices.append(Choice(Text("Add two"), partial(game.choose, PLACE_MORE)))
            body.append(Text("Or add two stones, and let your opponent choose."))
        return Notice(
            Text("Choose your colour"),
            tuple(body),
            Tone.GOOD,
            tuple(choices),
            neutral=True,
            dismissible=False,
        )

    def _colours(self) -> Notice:
        sides = self.game.position.sides
        holders = (
            Text("{side}: {name}", side=SIDE_NAMES[side], name=self.models.name(side)) for side in sides
        )
        return Notice(Text("The colours are settled"), tuple(holders))
