"""Starting games, and choosing their players and who moves first."""

from collections.abc import Callable
from dataclasses import replace

from gobang_qt.controller.base import Controller
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Topic
from gobang_qt.model.setup import Setup
from gobang_qt.model.table import SEATS, Player, Players, Table, with_player
from gobang_qt.view.window import MainWindow


class NewGamesController(Controller):
    """`may_leave` asks whatever must be asked before the game on the board is replaced."""

    def __init__(self, models: Models, window: MainWindow, may_leave: Callable[[], bool]) -> None:
        super().__init__(models, window)
        self._may_leave, self._setup = may_leave, models.setup
        menus = window.menus
        self.commands.new.triggered.connect(self._ask_for_setup)
        self.commands.restart.triggered.connect(self._restart)
        self.commands.names.triggered.connect(self._ask_for_names)
        for card in window.panel.players:
            card.rename_requested.connect(self.commands.names.trigger)
        for menu in (menus.own_seat, menus.opponent):
            menu.chosen.connect(self._seat)
        menus.games.chosen.connect(self._switch)
        menus.first_move.first_move_chosen.connect(lambda choice: self._change(first_move=choice))
        menus.first_move.starter_chosen.connect(lambda side: self._change(starter=side))
        self.game.updated.connect(lambda: self.commands.names.setEnabled(bool(self.game.people)))

    def start_at_launch(self) -> None:
        """Nobody asked for this game, so neither its clocks nor two AIs start by themselves."""
        record, table = self._setup.deal(self._setup.current)
        self.game.start(
            record, table, paused=bool(table.control) or all(player.ai for player in table.players)
        )

    def _start(self, setup: Setup) -> None:
        if self._may_leave():
            self._carry_tallies(setup.players)
            self._setup.choose(setup)
            self._deal(setup)

    def _switch(self, game: str) -> None:
        if game != self.game.position.game:
            self._start(self._setup.of(game))

    def _restart(self) -> None:
        """On the terms of the game on the board, which may have come from a file."""
        position, table = self.game.position, self.game.table
        if not self._may_leave():
            return
        if table.practice and not any(player.ai for player in table.players):
            table = replace(table, players=self._setup.current.players)  # not the names from someone's file
        start = self.game.line[0].position
        setup = replace(self._setup.current, rule=position.rule, size=position.size, starter=start.to_move)
        if table.practice and start.encode() != setup.start().encode():
            self.models.document.clear()
            self.game.start(
                Record(start),
                Table(table.players, table.swapped, table.control, practice=True, puzzle=table.puzzle),
            )
        else:
            setup = replace(setup, starter=self._setup.current.starter)
            self._deal(replace(setup, players=table.players, control=table.control, opening=table.opening))

    def _deal(self, setup: Setup) -> None:
        self.models.document.clear()
        self.game.start(*self._setup.deal(setup))

    def _ask_for_setup(self) -> None:
        from gobang_qt.view.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self.window, self.models)
        dialog.accepted.connect(lambda: self._start(dialog.setup()))
        dialog.open()

    def _change(self, **choices: object) -> None:
        self._setup.change(**choices)
        if not self.game.begun and self.models.document.path is None and not self.game.studying:
            self._restart()
        else:
            restart = Choice(Text("Restart now"), self.commands.restart.trigger)
            self.notices.post(
                Topic.PASSING, Notice(Text("This applies from the next game"), choices=(restart,))
            )

    def _seat(self, seat: int, player: Player) -> None:
        # The remembered name stays: the one at the table may have come from a file.
        remembered = self._setup.current.players
        self.game.seat(with_player(self.game.table.players, seat, player))
        self._setup.change(players=with_player(remembered, seat, replace(player, name=remembered[seat].name)))

    def _ask_for_names(self) -> None:
        from gobang_qt.view.dialogs.names import NamesDialog

        dialog = NamesDialog(self.window, self.models)
        dialog.accepted.connect(lambda: self._rename(dialog.players()))
        dialog.open()

    def _rename(self, players: Players) -> None:
        own_game = self.game.table.players == self._setup.current.players
        self.game.seat(players)
        if own_game:
            self._carry_tallies(players)
            self._setup.change(players=players)

    def _carry_tallies(self, players: Players) -> None:
        """Someone who gives their name for the first time keeps the results that they had without one."""
        for seat, old, new in zip(SEATS, self._setup.current.players, players, strict=True):
            tallies = (self.models.tallies.of(game, new.key(seat)) or () for game in GAMES)
            if new.name and not old.name and not any(map(any, tallies)):
                self.models.tallies.rename(Player().key(seat), Player(new.name).key(seat))
