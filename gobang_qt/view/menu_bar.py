"""The menu bar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QMenuBar, QSlider, QWidget, QWidgetAction

from gobang_qt.core.text import Text
from gobang_qt.model.models import Models
from gobang_qt.model.preferences import Preferences
from gobang_qt.view.actions import Actions
from gobang_qt.view.menu import ListMenu, LiveMenu, Menu, SettingMenu
from gobang_qt.view.player_menus import AnalystMenu, FirstMoveMenu, GamesMenu, SeatMenu, SolveMenu
from gobang_qt.view.widgets import Label, menu_text


class RecentMenu(LiveMenu):
    """Signals: `chosen(Path)`."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent, Text("Open recent"))
        self._preferences = preferences
        preferences.watch(self.invalidate, "recent_files")

    def fill(self) -> None:
        paths = [Path(str(name)) for name in self._preferences.recent_files]
        for path in paths:
            action = self.addAction(menu_text(f"{path.name} — {path.parent.name}"))
            action.triggered.connect(partial(self._choose, path))
        if not paths:
            self.addAction(menu_text(Text("No files yet"))).setEnabled(False)

    def _choose(self, path: Path, _checked: bool = False) -> None:
        self.chosen.emit(path)


class MenuBar(QMenuBar):
    def __init__(self, models: Models, actions: Actions) -> None:
        super().__init__()
        preferences = models.preferences
        system = {"system": Text("As the system")}
        self.settings = thinking, pieces, theme, language = [
            SettingMenu(self, title, preferences, setting, dict(values.items()))
            for title, setting, values in (
                (
                    Text("Longest thought"),
                    "thinking_seconds",
                    {n: Text("{n} s", n=n) for n in (1, 3, 10, 30)},
                ),
                (
                    Text("Xiangqi pieces"),
                    "piece_set",
                    {"characters": Text("Chinese characters"), "symbols": Text("Pictures")},
                ),
                (Text("Theme"), "theme", {**system, "light": Text("Light"), "dark": Text("Dark")}),
                (
                    Text("Language"),
                    "language",
                    {**system, "zh": "简体中文", "zh-Hant": "繁體中文", "en": "English"},
                ),
            )
        ]
        self.recent = RecentMenu(self, preferences)
        self.games = GamesMenu(self, models)
        self.first_move = FirstMoveMenu(self, models)
        self.own_seat = SeatMenu(self, Text("Your seat"), models, 0)
        self.programs = ListMenu(self, Text("Remove engine"))
        self.options = ListMenu(self, Text("Options"))
        seats = None, actions.follow, self.own_seat, actions.names
        manner = None, thinking, actions.two_threads, actions.ponder, actions.ai_resigns, actions.book
        sources = (
            None,
            actions.add_engine,
            self.programs,
            self.options,
            actions.plugins,
            actions.log,
            actions.tournament,
        )
        self.opponent = SeatMenu(self, Text("&Opponent"), models, 1, *seats, *manner, *sources)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setMinimumWidth(120)

        self.phrases = ListMenu(self, Text("Say"))
        friend = Menu(self, Text("Play a friend"), actions.invite, actions.join, None, self.phrases)
        friend.add_entries(actions.ask_for_help, actions.disconnect_friend)
        game = Menu(
            self, Text("&Game"), actions.new, friend, self.games, actions.restart, self.first_move, None
        )
        game.add_entries(actions.open, self.recent, actions.choose_game, actions.my_games)
        game.add_entries(actions.database, actions.reopen, None)
        game.add_entries(actions.save, actions.save_as, actions.versions, None)
        game.add_entries(actions.export_picture, actions.diagram, actions.export_pdf, None)
        game.add_entries(actions.copy_game, actions.copy_position, actions.copy_picture, actions.paste)
        game.add_entries(None, actions.close_board, actions.quit)
        self._game, self._before_people = game, actions.close_board
        study = Menu(self, Text("S&tudy"), actions.study, actions.edit_position, actions.play_on, None)
        library = Menu(self, Text("Library"), actions.drill, actions.grow, None, actions.search_comments)
        library.add_entries(actions.merge, actions.export_branch)
        study.add_entries(actions.explorer, library, actions.previous_game, actions.next_game, None)
        study.add_entries(actions.previous_variation, actions.next_variation, actions.replay, None)
        study.add_entries(actions.promote, actions.delete, actions.label, actions.headers, None)
        study.add_entries(
            actions.rotate, actions.mirror, Menu(self, Text("Shift the game"), *actions.shifts.values())
        )
        self.analyst = AnalystMenu(self, models)
        coach = Menu(self, Text("&Coach"), actions.hint, actions.threats, actions.coach, None)
        self.narrow = Menu(
            self, Text("Candidates"), actions.search_only, actions.leave_out, actions.search_all
        )
        self.solve = SolveMenu(self, models, actions.defences, actions.balance)
        coach.add_entries(actions.analysis, self.narrow, actions.analysis_settings, None)
        coach.add_entries(actions.find_win, self.solve, None, actions.review, actions.deep_review)
        coach.add_entries(self.analyst, None, actions.puzzle)
        play = Menu(self, Text("&Play"), actions.undo, actions.redo, None, actions.pause, actions.step, None)
        play.add_entries(actions.pass_turn, actions.swap_sides, actions.draw, actions.resign, None)
        play.add_entries(actions.to_start, actions.back, actions.forward, actions.to_end)
        play.add_entries(None, actions.confirm_moves)
        pages = Menu(self, Text("Pages of Learn"), *actions.pages.values())
        view = Menu(self, Text("&View"), *actions.sections.values(), pages, None)
        view.add_entries(actions.move_numbers, actions.flip, actions.animation, None)
        view.add_entries(pieces, theme, language)
        sound = Menu(self, Text("&Sound"), actions.music, self._volume_entry(), actions.music_file)
        sound.add_entries(actions.built_in_music, None, actions.effects)
        for menu in (
            game,
            play,
            self.opponent,
            study,
            coach,
            view,
            sound,
            Menu(self, Text("&Help"), actions.rules, actions.manual, actions.about),
        ):
            self.addMenu(menu)

    def offer_people(self, menu: QMenu) -> None:
        self._game.insertMenu(self._before_people, menu)

    def _volume_entry(self) -> QWidgetAction:
        row = QWidget()
        row.setFocusProxy(self.volume)
        row.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = QHBoxLayout(row)
        layout.setContentsMargins(26, 4, 12, 4)
        label = Label(Text("Volume"))
        label.setBuddy(self.volume)
        layout.addWidget(label)
        layout.addWidget(self.volume)
        entry = QWidgetAction(self)
        entry.setDefaultWidget(row)
        return entry
