"""Running and pausing the clocks, and losing on time."""

from PySide6.QtCore import Qt, QTimer

from gobang_qt.controller.base import Controller
from gobang_qt.core.outcome import Ending, Outcome
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.model.opening import Duty
from gobang_qt.model.opponents import Activity
from gobang_qt.view.window import MainWindow


class ClockController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self._next_second = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_second.timeout.connect(self._tick)
        self._paused: bool | None = None
        self.commands.pause.triggered.connect(lambda: self.game.set_paused(not self.game.paused))
        self.game.started.connect(self._forget_pause)
        self.game.updated.connect(self._show_pause)
        for signal in (self.game.updated, models.opponents.activity_changed, window.covered_changed):
            signal.connect(self._run)

    def close(self) -> None:
        self._next_second.stop()

    def _run(self) -> None:
        game, activity = self.game, self.models.opponents.activity
        # A person cannot move from behind a dialog.
        thinking = not self.window.covered if game.awaits_person else activity is Activity.THINKING
        timed = bool(game.table.control) and game.stage.duty is Duty.MOVE
        game.clocks.set_running(timed and thinking and not game.paused and game.in_play)
        self._next_second.stop()
        if game.clocks.running:
            side = game.position.to_move
            lefts = (game.clocks.move_left(side), game.clocks.total_left(side))
            wait = 0 if game.clocks.slept else min(left % 1 for left in lefts if left < float("inf"))
            self._next_second.start(int(1000 * wait) + 1)

    def _tick(self) -> None:
        position, clocks = self.game.position, self.game.clocks
        left = clocks.move_left(position.to_move)
        slept, clocks.slept = clocks.slept, False
        if slept and self.game.people:
            self.game.set_paused(True)  # they may still be looking at a lock screen
        elif left > 0:
            self.game.ticked.emit()
            self._run()
        else:
            self.game.conclude(Outcome(position.waiting, Ending.TIME))

    def _forget_pause(self) -> None:
        self._paused = None

    def _show_pause(self) -> None:
        game, pause = self.game, self.commands.pause
        paused = game.paused and game.in_play
        pause.setEnabled(game.in_play)
        if paused == self._paused:
            return
        self._paused = paused
        pause.relabel(Text("Continue") if paused else Text("Pause"))
        if paused and game.people:
            begun = game.head > 0 or game.clocks.spent > 0
            title = Text("The game is paused") if begun else Text("Ready when you are")
            choices = (Choice(Text("Continue") if begun else Text("Begin"), pause.trigger),)
            self.notices.post(Topic.PAUSE, Notice(title, choices=choices))
        else:
            self.notices.withdraw(Topic.PAUSE)
