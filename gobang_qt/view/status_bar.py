"""The status bar: what is being played, what is being prepared, and whether it is saved."""

from PySide6.QtWidgets import QProgressBar, QStatusBar

from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.view.widgets import Label, ShortLabel
from gobang_qt.view.wording import move_title, variant


class StatusBar(QStatusBar):
    def __init__(self, models: Models) -> None:
        super().__init__()
        self._models = models
        self.setSizeGripEnabled(False)
        self.setContentsMargins(18, 0, 18, 2)
        self.game, self.preparing = ShortLabel(role="muted"), ShortLabel(role="muted")
        self.saved = Label(role="muted")
        self._progress = QProgressBar(maximum=0, textVisible=False)
        self._progress.setMaximumWidth(60)
        self.addPermanentWidget(self.game, 1)
        for widget in (self.preparing, self._progress, self.saved):
            self.addPermanentWidget(widget)
        for signal in (models.game.updated, models.opponents.activity_changed, models.document.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        game, opponents, document = self._models.game, self._models.opponents, self._models.document
        words = variant(game.position)
        if plies := game.shown_step.number:
            words = Text("{game} · {move}", game=words, move=move_title(game.line[0].position, plies))
        if game.studying:
            words = Text("{game} · studying", game=words)
        elif game.table.assisted:
            words = Text("{game} · assisted", game=words)
        self.game.say(words)

        preparing = [ai.name for ai in opponents.ais.values() if ai.id in opponents.preparing]
        self.preparing.say(*(Text("Preparing {ai}…", ai=name) for name in preparing[:1]))
        self._progress.setVisible(bool(preparing))

        if document.path:
            self.saved.say(Text("Not saved to the file") if document.modified else Text("Saved"))
        else:
            self.saved.say(Text("Saved automatically") if document.autosaved else "")
