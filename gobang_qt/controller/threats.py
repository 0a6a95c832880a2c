"""Threats on the board, and why a point is forbidden or only looks it."""

from gobang_qt.controller.base import Controller
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.marks import Mark, Style
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Notice, Topic
from gobang_qt.view.window import MainWindow

_MOST_LINES = 3


class ThreatsController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self.bind(self.commands.threats, "threats")
        self.preferences.watch(self._show_threats, "threats")
        self.game.updated.connect(self._show_threats)
        for signal in (self.game.updated, window.board.pointer_moved):
            signal.connect(self._explain)
        self._show_threats()

    def _show_threats(self) -> None:
        game, position = self.game, self.game.shown_step.position
        wanted = self.preferences.threats and position.outcome is None
        threats = GAMES[position.game].insight().threats(position) if wanted else []
        if threats and game.people:
            game.assist()
        styles = {position.to_move: Style.CHANCE, position.waiting: Style.DANGER}
        self.models.marks.show(Topic.THREATS, [Mark(each.where, styles[each.side]) for each in threats])
        if distinct := list(dict.fromkeys(each.words for each in threats)):
            self.notices.post(Topic.THREATS, Notice(Text("Threats"), tuple(distinct[:_MOST_LINES])))
        else:
            self.notices.withdraw(Topic.THREATS)

    def _explain(self) -> None:
        board, position = self.window.board.board, self.game.shown_step.position
        point = board.name(board.pointed) if board.pointed and position.outcome is None else None
        explanation = GAMES[position.game].insight().explain(position, point) if point else None
        marks = []
        if explanation:
            marks += [Mark(line, Style.DANGER) for line in explanation.lines]
            marks += [Mark(line, Style.FALSE) for line in explanation.false_lines]
            title, *body = explanation.words
            self.notices.post(Topic.EXPLANATION, Notice(title, tuple(body), dismissible=False))
        else:
            self.notices.withdraw(Topic.EXPLANATION)
        self.models.marks.show(Topic.EXPLANATION, marks)
