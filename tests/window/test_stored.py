"""Files that version 1.0 wrote. Every later version must open them whole: never edit or remake them."""

import json
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from gobang_qt.core.clock import TimeControl
from gobang_qt.core.outcome import Ending, Outcome, Side
from gobang_qt.model.opening import Opening
from gobang_qt.model.preferences import Preferences
from gobang_qt.model.setup import FirstMove, SetupModel
from gobang_qt.model.table import Player, Table
from gobang_qt.storage import engines, files
from gobang_qt.storage.database import Database
from gobang_qt.storage.finished_games import FinishedGames
from gobang_qt.study.practice import Practice

STORED = Path(__file__).parents[1] / "stored" / "1.0"
PLAYERS = Player("Ann"), Player("小博")
COMMENT = "A better try. 好棋 ] }"
FINISHED = {
    "game.sgf": ("a1 a2 b1 b2 c1 c2 d1 d2 e1", Outcome(Side.BLACK, Ending.FIVE), "h8"),
    "game.pgn": ("h2e2 h9g7 h0g2", Outcome(Side.RED, Ending.RESIGNATION), "b0c2"),
}
SETTINGS = {
    "language": "zh",
    "theme": "dark",
    "piece_set": "symbols",
    "music_volume": 20,
    "music_file": "/music/琴.ogg",
    "thinking_seconds": 10,
    "analysts": {"gomoku": "greedy"},
    "recent_files": ["/games/game.pgn", "/games/对局.sgf"],
    "game": "xiangqi",
    "last_first_seat": 0,
    **dict.fromkeys(("animation", "music", "effects"), False),
    **dict.fromkeys(("move_numbers", "two_threads", "ai_resigns", "threats", "coach"), True),
    **dict.fromkeys(("welcomed", "confirm_moves"), True),
}


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(STORED / "home", home, dirs_exist_ok=True)
    yield
    assert not list(home.rglob("*damaged*"))


def notes(record):
    return [(node.move, node.comment) for node in record.root.walk() if node.comment]


def check_finished(record, name):
    moves, outcome, variation = FINISHED[name]
    assert (record.main_line(), record.outcome, record.warnings) == (moves.split(), outcome, [])
    assert (list(record.players.values()), notes(record)) == (["Ann", "小博"], [(variation, COMMENT)])
    assert record.root.children[0].seconds_left > 590


def test_preferences():
    owner = QObject()
    preferences = Preferences(owner)
    assert {name: getattr(preferences, name) for name in SETTINGS} == SETTINGS
    assert (bool(preferences.geometry), preferences.running_file["path"]) == (True, "/games/game.pgn")
    gomoku, xiangqi = map(SetupModel(preferences, owner).of, ("gomoku", "xiangqi"))
    assert (gomoku.rule, gomoku.opening, gomoku.players) == ("renju", Opening.SWAP2, PLAYERS)
    assert (gomoku.control, xiangqi.control) == (TimeControl(600, 0, 5), TimeControl(900, 120, 0))
    assert (xiangqi.players[1], xiangqi.first_move) == (
        Player("小博", "xiangqi-master", 5),
        FirstMove.ALTERNATE,
    )


def test_unfinished_games(launch, home):
    (home / "engines.json").unlink()  # those programs are not on this computer
    users = [launch() for _ in range(4)]
    games = {user.game.position.rule: user.game for user in users}
    assert all(game.table.players == PLAYERS for game in games.values())

    renju = games["renju"]
    assert (renju.position.moves, renju.can_redo, renju.table.assisted) == (["h8", "i9", "j10"], True, True)
    assert (renju.table.control, renju.clocks.spent > 1) == (TimeControl(600, 0, 5), True)
    assert 605 < renju.clocks.total_left(Side.BLACK) <= 610

    xiangqi = games[None]
    assert (xiangqi.position.moves, xiangqi.table.control) == (["b2e2", "b9c7"], TimeControl(900, 120, 0))
    assert 110 < xiangqi.clocks.move_left(Side.RED) < 119

    swap = games["standard"]
    assert (swap.position.moves, swap.table.opening) == (["h8", "h9", "j10", "a1", "b2", "c3"], Opening.SWAP2)
    assert swap.player(Side.BLACK).name == "小博"

    study = games["freestyle"]
    assert (study.studying, study.position.size, study.record.main_line()) == (True, 19, ["k10", "l11"])
    assert notes(study.record) == [("j9", COMMENT)]

    user, brought_back = users[0], set()
    for _ in range(3):
        oldest = min((home / "autosave" / "abandoned").iterdir(), key=lambda path: path.stat().st_mtime_ns)
        oldest.touch()
        user.commands.reopen.trigger()
        brought_back.add(user.game.record.main_line()[0])
    assert brought_back == {"g7", "a1", "h2e2"}
    user.models.preferences.language = "en"  # the locale outlives the window


@pytest.mark.parametrize("name", FINISHED)
def test_saved_games(name):
    record = files.load(STORED / name).records[0]
    check_finished(record, name)
    assert Table.from_json(record.headers["Table"]).players == PLAYERS


def test_the_database():
    database = Database()
    games, practice = FinishedGames(database), Practice(database)
    for row, name in zip(games.newest_first(), ("game.pgn", "game.sgf"), strict=True):
        check_finished(files.read(games.as_file([row.uid])).records[0], name)
        assert (games.tally(row.game, "person:Ann"), practice.counts(row.game).solved) == ((1, 0, 0), 1)
    [own] = [puzzle for puzzle, _ in practice.listing("gomoku") if puzzle.own]
    assert (list(own.solution), database.warning) == (["k8", "l8", "g8"], None)
    assert database.run("SELECT failures FROM own_puzzles") == [(1,)]
    database.close()


def test_added_engines():
    tiny, river = engines.load()
    assert (tiny.name, tiny.path, tiny.arguments) == ("小引擎", Path("/engines/pbrain-tiny"), ("--fast",))
    assert (tiny.protocol, tiny.rules, tiny.sizes) == ("gomocup", ("freestyle", "renju"), (15, 20))
    assert (river.id, river.protocol, river.rules, river.sizes) == ("river", "ucci", None, None)


def test_a_table_may_lack_keys_or_have_unknown_ones():
    stored = {"players": [{"name": "Ann", "ai": "", "level": 0}] * 2, "uid": "ab", "later": 1}
    assert Table.from_json(json.dumps(stored)) == Table((PLAYERS[0], PLAYERS[0]), uid="ab")
