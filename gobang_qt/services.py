"""Wires the controllers that the first picture of the board can do without."""

from contextlib import ExitStack
from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer

from gobang_qt.controller.engines.analysts import Analysts
from gobang_qt.controller.engines.discovery import DiscoveryController
from gobang_qt.controller.engines.log import LogController
from gobang_qt.controller.engines.options import OptionsController
from gobang_qt.controller.engines.pool import EnginePool
from gobang_qt.controller.engines.programs import ProgramsController
from gobang_qt.controller.engines.seats import SeatsController
from gobang_qt.controller.engines.troubles import TroublesController
from gobang_qt.controller.files.my_games import MyGamesController
from gobang_qt.controller.files.opening import FilesController
from gobang_qt.controller.files.printing import PrintingController
from gobang_qt.controller.files.saving import SavingController
from gobang_qt.controller.files.sharing import SharingController
from gobang_qt.controller.files.versions import VersionsController
from gobang_qt.controller.play.new_games import NewGamesController
from gobang_qt.controller.play.opening import OpeningController
from gobang_qt.controller.play.players import PlayersController
from gobang_qt.controller.shell.announcements import AnnouncementsController
from gobang_qt.controller.shell.sound import SoundController
from gobang_qt.controller.study.analysis import AnalysisController
from gobang_qt.controller.study.board import StudyController
from gobang_qt.controller.study.coach import CoachController
from gobang_qt.controller.study.consultant import Consultant
from gobang_qt.controller.study.editing import EditingController
from gobang_qt.controller.study.ghosts import Ghosts
from gobang_qt.controller.study.hints import HintsController
from gobang_qt.controller.study.narrowing import Narrowing
from gobang_qt.controller.study.review import ReviewController
from gobang_qt.controller.study.solving import SolvingController
from gobang_qt.controller.study.threats import ThreatsController
from gobang_qt.model.learner import Learner
from gobang_qt.model.models import Models
from gobang_qt.view.window import MainWindow
from gobang_qt.wiring.friends import start_friends
from gobang_qt.wiring.learn import start_learning
from gobang_qt.wiring.preload import preload
from gobang_qt.wiring.study import start_studying

if TYPE_CHECKING:
    from gobang_qt.controller.engines.tournament import TournamentController

_WARM_UP_MS = 300  # by when the launch is over


def start_services(
    models: Models,
    window: MainWindow,
    closers: ExitStack,
    files: FilesController,
    saving: SavingController,
    players: PlayersController,
    new_games: NewGamesController,
) -> None:
    """What must not outlive the window is added to `closers`."""
    game, boards, notices, marks = models.game, models.boards, models.notices, models.marks
    preferences, opponents, database = models.preferences, models.opponents, models.database
    commands, menus, board, card = window.commands, window.menus, window.board, window.panel.moves

    closers.callback(LogController(commands.log, card).close)
    discovery = DiscoveryController(opponents, notices, commands.plugins, window)
    analysts = Analysts(game, boards, opponents, discovery.pass_on_remark)
    pool = EnginePool(opponents, preferences, discovery.pass_on_remark)
    seats = SeatsController(game, boards, opponents, pool, analysts, window.cover)
    # Queued, so that the seats are filled first: a seated engine may be compiling the same code.
    opponents.catalog_changed.connect(pool.compile_masters, Qt.ConnectionType.QueuedConnection)
    discovery.reloaded.connect(seats.restart_engines)
    TroublesController(game, notices, window.offer_players, commands.log)
    OptionsController(opponents, notices, discovery, menus.options, window)
    programs = ProgramsController(
        game, notices, discovery, commands.add_engine, menus.programs, window, players.play_against
    )
    opponents.catalog_changed.connect(programs.list_programs)
    sound = SoundController(game, notices, preferences, commands, menus.volume, board)
    for close in (analysts.close, discovery.close, seats.close, programs.close, sound.close):
        closers.callback(close)

    def consultant() -> Consultant:
        made = Consultant(analysts, notices)
        closers.callback(made.cancel)
        return made

    def ghosts() -> Ghosts:
        return Ghosts(game, marks, preferences)

    @cache
    def tournaments() -> "TournamentController":
        from gobang_qt.controller.engines.tournament import TournamentController

        made = TournamentController(
            opponents, models.setup, notices, preferences, window, files.loader.open_copy
        )
        closers.callback(made.close)
        return made

    commands.tournament.triggered.connect(lambda: tournaments().ask())
    OpeningController(game, notices)
    learner = Learner(game, database, models.people)
    SharingController(game, models.keeper, notices, commands, window)
    PrintingController(game, models.keeper, notices, preferences, commands, window)
    VersionsController(boards, files.loader, commands.versions, window)
    MyGamesController(boards, database, opponents, commands.my_games, window, files.present)
    study = StudyController(game, boards, commands, card)
    files.loader.work.progressed.connect(study.warm_up)
    if models.keeper.postponed:
        QTimer.singleShot(_WARM_UP_MS, study, study.warm_up)
    editing = EditingController(
        game, boards, notices, preferences, commands, board, card.comment, saving.may_replace
    )
    start_studying(models, window, closers, consultant(), files.present, editing.remake)
    ThreatsController(game, notices, marks, preferences, board)
    HintsController(game, notices, marks, consultant(), ghosts(), commands)
    CoachController(game, notices, preferences, learner, consultant(), ghosts())
    SolvingController(game, notices, marks, consultant(), ghosts(), commands, menus.solve, board)
    narrowing, tools = Narrowing(game, notices, marks, commands, board), (menus.narrow, menus.solve)
    AnalysisController(
        game, marks, preferences, opponents, consultant, ghosts(), narrowing, commands, tools, card
    )
    ReviewController(
        game,
        notices,
        marks,
        learner,
        consultant(),
        commands,
        card,
        partial(new_games.play_on, person_moves=True),
    )
    start_friends(models, window, closers, saving.may_replace)
    boards.changed.connect(lambda: preload(game.board.game_id))
    preload(game.board.game_id)
    AnnouncementsController(game, notices, board)
    closers.callback(start_learning(models, window, learner, consultant, ghosts(), new_games.challenge))
