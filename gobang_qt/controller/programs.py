"""Adding and removing other people's engine programs."""

from functools import partial

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.programs import add_program, added_programs, remove_program
from gobang_qt.controller.background import Background
from gobang_qt.controller.base import Controller
from gobang_qt.controller.workers import WorkersController
from gobang_qt.core.errors import GobangError
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.table import Player
from gobang_qt.view.window import MainWindow


class ProgramsController(Controller):
    def __init__(self, models: Models, window: MainWindow, workers: WorkersController) -> None:
        super().__init__(models, window)
        self._workers, self._trial = workers, Background(self)
        self.commands.add_engine.triggered.connect(self._add)
        window.menus.programs.chosen.connect(self._remove)
        models.opponents.catalog_changed.connect(self._list)
        for signal in (self.game.started, self.game.moved):
            signal.connect(lambda: None if self._trial.busy else self.notices.withdraw(Topic.ENGINE))

    def close(self) -> None:
        self._trial.cancel()

    def _list(self) -> None:
        self.window.menus.programs.offer({program.id: program.name for program in added_programs()})

    def _add(self) -> None:
        from gobang_qt.view.dialogs.files import ask_program

        if path := ask_program(self.window):
            failure = Text("“{name}” could not be added", name=path.name)
            choices = (Choice(Text("Cancel"), self._cancel),)
            title = Text("Trying “{name}”…", name=path.name)
            self.notices.post(Topic.ENGINE, Notice(title, choices=choices, dismissible=False))
            self._trial.start(
                lambda cancel: add_program(path, cancel=cancel),
                self._on_added,
                lambda error: self.notices.warn(Topic.ENGINE, failure, error.text),
            )

    def _cancel(self) -> None:
        self._trial.cancel()
        self.notices.withdraw(Topic.ENGINE)

    def _on_added(self, ai: AIInfo) -> None:
        self._workers.discover(then=partial(self._offer, ai))

    def _offer(self, ai: AIInfo) -> None:
        choices = (Choice(Text("Play against it"), partial(self._seat, ai)),)
        self.notices.post(Topic.ENGINE, Notice(Text("{ai} was added", ai=ai.name), (), Tone.GOOD, choices))

    def _seat(self, ai: AIInfo) -> None:
        self.notices.withdraw(Topic.ENGINE)
        if self.game.position.game not in ai.games:
            self.window.menus.games.chosen.emit(ai.games[0])
        if self.game.position.game in ai.games:
            self.window.menus.opponent.chosen.emit(1, Player(self.game.table.players[1].name, ai.id))

    def _remove(self, ai: str) -> None:
        try:
            remove_program(ai)
        except GobangError as error:
            self.notices.warn(Topic.ENGINE, Text("The engine could not be removed"), error.text)
        self._workers.discover()
