"""Suggesting the level that would give an even game."""

from dataclasses import replace
from functools import partial

from gobang_qt.controller.base import Controller
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.table import Player
from gobang_qt.study.levels import suggest_level
from gobang_qt.view.window import MainWindow


class LevelsController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self.commands.suggest_level.triggered.connect(self._suggest)

    def _suggest(self) -> None:
        game = GAMES[self.game.position.game]
        own, opponent = self.models.setup.of(game.id).players
        key = Player(own.name).key(0)
        found = self.models.tallies.consult(lambda database: suggest_level(database, game.id, key))
        if found is None:
            body = Text("Finish a few games against Master without an undo, a hint or the coach.")
            self.notices.post(Topic.PASSING, Notice(Text("It is too early to say"), (body,)))
            return
        even = replace(opponent, ai=game.master, level=found.level)
        title = Text("{name} would give an even game", name=self.models.opponents.name((own, even), 1))
        body = Text("This is judged from {count} games without help.", count=found.games)
        choices = (Choice(Text("Play against it"), partial(self._seat, even)),)
        self.notices.post(Topic.PASSING, Notice(title, (body,), Tone.GOOD, choices))

    def _seat(self, player: Player) -> None:
        self.notices.withdraw(Topic.PASSING)
        self.window.menus.opponent.chosen.emit(1, player)
