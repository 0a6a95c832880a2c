import json
import subprocess

import pytest

from ai.plugin_kit import GOBANG, trial
from cli.console import gobang
from external import fakes
from gobang_qt.ai.statistics import Sprt, elo, elo_interval
from gobang_qt.api import GomokuPosition, Side, XiangqiPosition
from gobang_qt.core.errors import FileError
from gobang_qt.play.match import openings
from gobang_qt.storage import files


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def match(*arguments):
    done = gobang("match", *arguments, "--json", "--seed", "1")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_openings_are_paired_and_every_game_is_saved(tmp_path):
    facts = match(
        "greedy",
        str(fakes.program(tmp_path, fakes.gomocup())),
        "--games",
        "4",
        "--parallel",
        "2",
        "--margin",
        "20",
    )
    records = files.load(tmp_path / facts["file"]).records
    assert [record.players[Side.BLACK] for record in records] == ["greedy", "Fake"] * 2
    starts = [record.main_line()[:3] for record in records]
    assert starts[0] == starts[1] != starts[2] == starts[3]
    assert [record.players[record.outcome.winner] for record in records].count("greedy") == facts["wins"] == 4
    assert not any(record.warnings for record in records)


@pytest.mark.parametrize(
    ("choose", "fault"),
    [("time.sleep(60)", "timeouts"), ("os._exit(3)", "crashes"), ("return 'a0i9'", "illegal")],
)
def test_faults_lose_and_are_counted_apart(tmp_path, choose, fault):
    trial(extra='Trial.games = ["xiangqi"]', choose=f"if search.level == 1 and search.seed: {choose}")
    margin = "0.3" if fault == "timeouts" else "20"
    facts = match(
        "trial:1", "trial:2", "--games", "2", "--parallel", "2", "--time", "0.01,20", "--margin", margin
    )
    a, b = (
        {key: one[key] for key in ("timeouts", "crashes", "illegal") if one[key]} for one in facts["players"]
    )
    assert (a, b, facts["losses"], facts["elo"]) == ({fault: 2}, {}, 2, None)
    records = files.load(tmp_path / facts["file"]).records
    assert [(record.outcome.winner, record.warnings) for record in records] == [
        (Side.BLACK, []),
        (Side.RED, []),
    ]


def test_the_sequential_test_stops_a_clear_match():
    trial()
    facts = match("trial", "greedy", "--sprt", "0", "200", "--margin", "20")
    assert facts["sprt"]["verdict"] == "H0"
    assert facts["games"] < 100


def test_ctrl_c_keeps_the_games_played(tmp_path):
    out = tmp_path / "games.sgf"
    # Windows cannot send Ctrl+C to one process, so this one gives it to itself.
    press = f"""
import os, signal, threading, time
def press():
    while not (os.path.exists({str(out)!r}) and os.path.getsize({str(out)!r})): time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)
threading.Thread(target=press).start()
{GOBANG[-1]}"""
    command = [*GOBANG[:-1], press, "match", "greedy", "greedy", "--games", "10000", "--out", out]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        report = running.communicate()[0]
    counts = report.splitlines()[0].split(": ")[1].split(",")[0].split()
    assert running.returncode == 130
    assert len(files.load(out).records) == sum(int(count[1:]) for count in counts)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("greedy greedy --games 3", "even"),
        ("greedy greedy --time nan", "not a time"),
        ("greedy greedy --time 1,2s", "'2s' is not a time"),
        ("greedy greedy --size 9", "one of 10"),
        ("greedy:2 greedy", "no levels"),
        ("greedy xiangqi-master", "no game in common"),
        ("./missing greedy", "does not exist"),
        ("greedy greedy --games 2 --out kept.sgf", "exists already"),
    ],
)
def test_a_wrong_request_names_its_cause(tmp_path, arguments, cause):
    (tmp_path / "kept.sgf").write_text("mine")
    done = gobang("match", *arguments.split())
    assert done.returncode
    assert cause in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_openings_come_from_files_by_rule(tmp_path):
    lines, games = tmp_path / "book.jsonl", tmp_path / "book.sgf"
    lines.write_text('{"rule": "renju", "moves": ["a1"]}\n\n{"moves": ["h8"]}\n')
    games.write_text("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[20];B[hh])")
    for path in (lines, games):
        assert [one.moves for one in openings.from_file(path, GomokuPosition())] == [["h8"]]
    lines.write_text('{"moves": ["h8"]}\n{"moves": ["h8", "h8"]}')
    with pytest.raises(FileError, match="Opening 2"):
        openings.from_file(lines, GomokuPosition())


def test_the_xiangqi_openings_are_legal_and_distinct():
    found = openings.built_in(XiangqiPosition())
    assert len({position.encode() for position in found}) == len(found) >= 50


def test_statistics():
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    # Independent fair games give a deviation of 0.5 / sqrt(games), which is 34 Elo at 95% for 400.
    assert elo_interval([0, 0.5, 0.5, 1] * 50) == pytest.approx((-34.3, 34.3), abs=0.3)
    assert Sprt(0, 10).verdict([1, 1]) is None
    assert Sprt(0, 10).verdict([0.5, 1] * 100) == "H1"


def test_damage_in_the_file_of_openings_is_told(tmp_path):
    book = tmp_path / "book.sgf"
    book.write_text("(;GM[4]SZ[19];B[hh];W[hh])")
    done = gobang("match", "greedy", "greedy", "--openings", book)
    warning, failure = done.stderr.splitlines()
    assert warning == f"gobang: {book}: {files.load(book).records[0].warnings[0]}"
    assert "There is no opening" in failure
