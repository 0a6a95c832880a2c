"""Asking the AI whose turn it is for a move, and playing its answer."""

import time
from dataclasses import dataclass

from PySide6.QtCore import QTimer

from gobang_qt.ai.events import Chosen, Event, Failed, Reported, Thinking, Waiting
from gobang_qt.ai.worker import Worker
from gobang_qt.controller.base import Controller
from gobang_qt.controller.workers import WorkersController
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.opponents import Activity
from gobang_qt.view.window import MainWindow

_SHORTEST_TURN = 0.4  # seconds; a quicker reply is hard to follow
_EXPLAIN_WAIT_MS = 700


@dataclass(frozen=True)
class _Turn:
    position: Position
    ai: str
    level: int


class AITurnsController(Controller):
    def __init__(self, models: Models, window: MainWindow, workers: WorkersController) -> None:
        super().__init__(models, window)
        self._workers, self._opponents = workers, models.opponents
        self._turn: _Turn | None = None
        self._asked: Worker | None = None
        self._tag = 0  # an answer with an older one is for a position that is gone
        self._began = 0.0
        self._answer = ""
        self._single_step: Position | None = None  # may be answered although the game is paused
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(lambda: self.game.play(self._answer))
        self._long_wait = QTimer(self, singleShot=True, interval=_EXPLAIN_WAIT_MS)
        self._long_wait.timeout.connect(self._explain_wait)
        workers.heard.connect(self._on_heard)
        self.game.started.connect(lambda: self._opponents.set_line(None))
        self.game.updated.connect(self._follow_game)
        self._opponents.catalog_changed.connect(self._ask)
        self.commands.step.triggered.connect(self._step)
        self._follow_game()

    def close(self) -> None:
        self._drop_request()

    def _follow_game(self) -> None:
        game, position = self.game, self.game.position
        player = game.player(position.to_move)
        if position is not self._single_step:
            self._single_step = None
        self.commands.step.setEnabled(not game.people and game.outcome is None)
        due = player.ai and game.outcome is None and (not game.paused or self._single_step)
        turn = _Turn(position, player.ai, player.level) if due else None
        if turn != self._turn:
            self._turn = turn
            self._ask()

    def _step(self) -> None:
        self._single_step = self.game.position
        self.game.set_paused(True)

    def _drop_request(self) -> None:
        self._tag += 1
        self._pace.stop()
        self._end_wait()
        if self._asked:
            self._asked.cancel()
            self._asked = None

    def _ask(self) -> None:
        self._drop_request()
        turn = self._turn
        self._opponents.set_activity(Activity.WAITING if turn else Activity.IDLE)
        if turn is None or self._opponents.catalog is None:
            return
        ai = self._opponents.ais.get(turn.ai)
        if ai is None:
            self._fail(Text("It is not installed, or could not be loaded."))
        elif refusal := ai.refusal(turn.position):
            self._fail(refusal)
        else:
            self._began = time.monotonic()
            self._asked = self._workers.worker(ai.id)
            self._asked.think(
                self._tag,
                turn.position,
                seconds=self.game.clocks.budget(self.preferences.thinking_seconds),
                level=turn.level if 1 <= turn.level <= len(ai.levels) else None,
            )

    def _on_heard(self, event: Event) -> None:
        match event:
            case Waiting(self._tag):
                self._opponents.set_activity(Activity.WAITING)
                self._long_wait.start()
            case Thinking(self._tag):
                self._end_wait()
                self._opponents.set_activity(Activity.THINKING)
            case Reported(self._tag, line):
                self._opponents.set_line(line)
            case Chosen(self._tag, move):
                self._answer = move
                self._opponents.set_activity(Activity.ANSWERED)
                self._pace.start(max(0, round(1000 * (self._began + _SHORTEST_TURN - time.monotonic()))))
            case Failed(self._tag, reason):
                self._fail(reason)

    def _end_wait(self) -> None:
        self._long_wait.stop()
        self.notices.withdraw(Topic.OPPONENT)

    def _explain_wait(self) -> None:
        title = Text("{name} is getting ready", name=self.models.name(self.game.position.to_move))
        body = [
            Text(
                "The first time, an engine has to be compiled for this computer. That can take half a minute."
            )
        ]
        if self.game.table.control:
            body.append(Text("The clocks stand still meanwhile."))
        self.notices.post(Topic.OPPONENT, Notice(title, tuple(body)))

    def _fail(self, reason: Text) -> None:
        self._end_wait()
        self._opponents.set_activity(Activity.FAILED)
        side = self.game.position.to_move
        choices = (
            Choice(Text("Try again"), self._ask),
            Choice(Text("Pick another"), lambda: self.window.offer_players(self.game.seat_of(side))),
        )
        title = Text("{name} could not move", name=self.models.name(side))
        self.notices.post(Topic.OPPONENT, Notice(title, (reason,), Tone.WARNING, choices, dismissible=False))
