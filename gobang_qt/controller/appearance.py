"""The window's own settings, its messages and its help."""

from PySide6.QtCore import QByteArray

from gobang_qt.controller.base import Controller
from gobang_qt.core.text import Text
from gobang_qt.model.language import current_language
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.view.looks import LOOKS
from gobang_qt.view.window import MainWindow


class AppearanceController(Controller):
    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        commands, card = self.commands, window.panel.message
        self.bind(commands.move_numbers, "move_numbers")
        self.bind(commands.confirm_moves, "confirm_moves")
        self.bind(commands.animation, "animation")
        for menu in window.menus.settings:
            menu.chosen.connect(lambda setting, value: setattr(self.preferences, setting, value))
        commands.other_language.triggered.connect(self._switch_language)
        commands.flip.triggered.connect(self.game.flip)
        self.game.started.connect(self._on_started)
        commands.rules.triggered.connect(self._show_rules)
        commands.about.triggered.connect(self._show_about)
        commands.quit.triggered.connect(window.close)
        card.chosen.connect(self._on_chosen)
        for signal in (card.dismissed, window.board.escaped):
            signal.connect(self.notices.dismiss)
        self.notices.dismissed.connect(self._on_dismissed)
        window.restoreGeometry(QByteArray.fromBase64(self.preferences.geometry.encode(errors="replace")))
        self.game.ended.connect(lambda: self._on_dismissed(Topic.WELCOME))

    def close(self) -> None:
        self.preferences.geometry = bytes(self.window.saveGeometry().toBase64().data()).decode()

    def _on_started(self) -> None:
        two_sided = LOOKS[self.game.position.game].two_sided
        self.commands.flip.setEnabled(two_sided)
        self.commands.move_numbers.setEnabled(not two_sided)  # pieces that move cannot carry them
        self.notices.withdraw(Topic.WELCOME)
        if self.game.people and not self.game.studying and not self.preferences.welcomed:
            self._welcome()

    def _show_rules(self) -> None:
        from gobang_qt.view.dialogs.help import RulesDialog

        RulesDialog(self.window, self.models, self.commands).open()

    def _show_about(self) -> None:
        from gobang_qt.view.dialogs.help import AboutDialog

        AboutDialog(self.window).open()

    def _switch_language(self) -> None:
        self.preferences.language = "en" if current_language() == "zh" else "zh"

    def _on_chosen(self, choice: Choice) -> None:
        self.window.board.setFocus()
        choice.action()

    def _welcome(self) -> None:
        body = LOOKS[self.game.position.game].welcome
        choices = (
            Choice(Text("Got it"), self.notices.dismiss),
            Choice(Text("Rules"), self.commands.rules.trigger),
        )
        self.notices.post(Topic.WELCOME, Notice(Text("Welcome"), (body,), Tone.GOOD, choices))

    def _on_dismissed(self, topic: Topic) -> None:
        self.window.board.setFocus()
        if topic is Topic.WELCOME:
            self.notices.withdraw(topic)
            self.preferences.welcomed = True
