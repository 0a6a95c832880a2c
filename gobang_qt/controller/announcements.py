"""What a screen reader is told: moves, messages, and what lies under the cursor."""

from gobang_qt.controller.base import Controller
from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Notice
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.window import MainWindow
from gobang_qt.view.wording import move_name


class AnnouncementsController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self._board = window.board
        self._notice: Notice | None = None
        self._position = self.game.shown_step.position
        self.game.updated.connect(self._on_updated)
        self.notices.changed.connect(self._on_notice)
        window.board.cursor_moved.connect(self._on_cursor_moved)

    def _on_updated(self) -> None:
        position = self.game.shown_step.position
        if position is not self._position and position.previous and position.last_move:
            name, move = self.models.name(position.waiting), move_name(position.previous, position.last_move)
            self._board.announce(
                Text("{name} plays {move}.", name=name, move=move), LOOKS[position.game].alert(position)
            )
        self._position = position

    def _on_notice(self) -> None:
        notice, before = self.notices.current, self._notice
        self._notice = notice
        if notice and (before is None or (notice.title, notice.body) != (before.title, before.body)):
            self._board.announce(notice.title, *notice.body)

    def _on_cursor_moved(self) -> None:
        scene, position = self._board.board, self.game.shown_step.position
        kit, name = LOOKS[position.game].kit(), scene.name(scene.cursor_point)
        empty = Text("Forbidden") if name in position.forbidden_moves() else Text("Empty")
        self._board.announce(
            name.upper(), kit.tokens().get(kit.contents(position).get(scene.cursor_point), empty)
        )
