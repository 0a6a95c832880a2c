"""The controllers that the first picture of the board can do without."""

from gobang_qt.controller.ai_turns import AITurnsController
from gobang_qt.controller.analysis import AnalysisController
from gobang_qt.controller.announcements import AnnouncementsController
from gobang_qt.controller.base import Controller
from gobang_qt.controller.coach import CoachController
from gobang_qt.controller.coaching import Analysts
from gobang_qt.controller.files import FilesController
from gobang_qt.controller.hints import HintsController
from gobang_qt.controller.levels import LevelsController
from gobang_qt.controller.my_games import MyGamesController
from gobang_qt.controller.opening import OpeningController
from gobang_qt.controller.programs import ProgramsController
from gobang_qt.controller.puzzles import PuzzlesController
from gobang_qt.controller.review import ReviewController
from gobang_qt.controller.sharing import SharingController
from gobang_qt.controller.sound import SoundController
from gobang_qt.controller.study import StudyController
from gobang_qt.controller.threats import ThreatsController
from gobang_qt.controller.workers import WorkersController
from gobang_qt.model.models import Models
from gobang_qt.view.window import MainWindow


def start(models: Models, window: MainWindow, files: FilesController) -> list[Controller]:
    """In the order in which they are to be closed."""
    workers = WorkersController(models, window)
    analysts = Analysts(models, window, workers)
    return [
        AITurnsController(models, window, workers),
        OpeningController(models, window),
        ProgramsController(models, window, workers),
        SoundController(models, window),
        SharingController(models, window, files),
        StudyController(models, window, files.may_leave),
        MyGamesController(models, window, files),
        ThreatsController(models, window),
        HintsController(models, window, analysts),
        CoachController(models, window, analysts),
        AnalysisController(models, window, analysts),
        ReviewController(models, window, analysts),
        PuzzlesController(models, window, analysts, files.may_leave),
        LevelsController(models, window),
        AnnouncementsController(models, window),
        workers,
        analysts,
    ]
