"""Asking the AI whose turn it is for a move, and playing its answer."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QTimer

from gobang_qt.ai.events import Chosen, Event, Failed, Reported, Thinking, Waiting
from gobang_qt.ai.worker import Worker
from gobang_qt.api import Line
from gobang_qt.controller.base import Controller
from gobang_qt.controller.workers import WorkersController
from gobang_qt.core.outcome import Ending, Outcome
from gobang_qt.core.position import Position
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.model.opening import Duty, Stage
from gobang_qt.model.opponents import Activity
from gobang_qt.view.window import MainWindow

_SHORTEST_TURN = 0.4  # seconds; a quicker reply is hard to follow
_CHOOSING_SECONDS = 1
_EXPLAIN_WAIT_MS = 700


@dataclass(frozen=True)
class _Turn:
    position: Position
    ai: str
    level: int
    stage: Stage


class AITurnsController(Controller):
    def __init__(self, models: Models, window: MainWindow, workers: WorkersController) -> None:
        super().__init__(models, window)
        self._workers, self._opponents = workers, models.opponents
        self._turn: _Turn | None = None
        self._asked: Worker | None = None
        self._tag = 0  # an answer with an older one is for a position that is gone
        self._began = 0.0
        self._answer: Callable[[], None] = lambda: None
        self._line: Line | None = None  # of this turn
        self._single_step: Position | None = None  # may be answered although the game is paused
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(lambda: self._answer())
        self._long_wait = QTimer(self, singleShot=True, interval=_EXPLAIN_WAIT_MS)
        self._long_wait.timeout.connect(self._explain_wait)
        workers.heard.connect(self._on_heard)
        self.game.started.connect(lambda: self._opponents.set_line(None))
        self.game.updated.connect(self._follow_game)
        self._opponents.catalog_changed.connect(self._ask)
        self.bind(self.commands.two_threads, "two_threads")
        self.bind(self.commands.ai_resigns, "ai_resigns")
        self.commands.step.triggered.connect(self._step)
        self._follow_game()

    def close(self) -> None:
        self._drop_request()

    def _follow_game(self) -> None:
        game, position = self.game, self.game.position
        player = game.player(position.to_move)
        if position is not self._single_step:
            self._single_step = None
        self.commands.step.setEnabled(not game.people and game.in_play)
        answers = game.in_play and not game.held and not game.table.puzzle  # a puzzle has its own defender
        due = player.ai and answers and (not game.paused or self._single_step)
        turn = _Turn(position, player.ai, player.level, game.stage) if due else None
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
            self._began, self._line = time.monotonic(), None
            self._think(turn, len(ai.levels))

    def _think(self, turn: _Turn, levels: int) -> None:
        swaps, stage = GAMES[turn.position.game].swaps, turn.stage
        if (
            stage.duty is Duty.PLACE
            and swaps
            and (stones := swaps().fair_stones(turn.position, stage.stones))
        ):
            self._reply(partial(self.game.play, stones[0]))
            return
        self._asked = self._workers.worker(turn.ai)
        if stage.choosing:
            self._asked.think(self._tag, turn.position, seconds=_CHOOSING_SECONDS, lines=1)
            return
        self._asked.think(
            self._tag,
            turn.position,
            seconds=self.game.clocks.budget(self.preferences.thinking_seconds),
            level=turn.level if 1 <= turn.level <= levels else None,
            threads=1 + self.preferences.two_threads,
        )

    def _decision(self, move: str) -> Callable[[], None]:
        """What the AI does, now that its search has ended in `move`."""
        game, line = self.game, self._line
        position, swaps = game.position, GAMES[game.position.game].swaps
        if game.stage.choosing and swaps:
            if line and (score := line.mate or line.score):
                return partial(game.choose, (position.to_move if score > 0 else position.waiting).value)
            return partial(game.choose, swaps().better_side(position).value)
        if self.preferences.ai_resigns and line and (line.mate or 0) < 0:
            return partial(game.conclude, Outcome(position.waiting, Ending.RESIGNATION))
        return partial(game.play, move)

    def _reply(self, answer: Callable[[], None]) -> None:
        self._answer = answer
        self._opponents.set_activity(Activity.ANSWERED)
        self._pace.start(max(0, round(1000 * (self._began + _SHORTEST_TURN - time.monotonic()))))

    def _on_heard(self, event: Event) -> None:
        match event:
            case Waiting(self._tag):
                self._opponents.set_activity(Activity.WAITING)
                self._long_wait.start()
            case Thinking(self._tag):
                self._end_wait()
                self._opponents.set_activity(Activity.THINKING)
            case Reported(self._tag, line):
                self._line = line
                self._opponents.set_line(line)
            case Chosen(self._tag, move):
                self._reply(self._decision(move))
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
