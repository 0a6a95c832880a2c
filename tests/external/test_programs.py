import subprocess
import threading

import pytest

from ai.plugin_kit import GOBANG, TIMEOUT, running, wait_until
from cli.console import gobang
from external import fakes
from gobang_qt.ai.discovery import discover
from gobang_qt.ai.programs import add_program, added_programs, remove_program
from gobang_qt.core.errors import GobangError


def test_programs_are_added_once_listed_and_removed(tmp_path):
    first, second = (fakes.program(tmp_path / name, fakes.UCCI) for name in "ab")
    add_program(first), add_program(first)
    added = add_program(second, ["an argument"])
    assert [(one.id, one.path, one.protocol) for one in added_programs()] == [
        ("engine-elephanteye", first, "ucci"),
        ("engine-elephanteye-2", second, "ucci"),
    ]
    remove_program("engine-elephanteye")
    ais = discover(TIMEOUT).ais
    assert ais[added.id] == added
    assert "engine-elephanteye" not in ais


def test_a_cancelled_trial_leaves_nothing(tmp_path):
    path, cancel = fakes.program(tmp_path, "time.sleep(60)"), threading.Event()
    threading.Thread(target=lambda: (wait_until(path.with_name("log").exists), cancel.set())).start()
    with pytest.raises(GobangError, match="not added"):
        add_program(path, cancel=cancel)
    wait_until(lambda: not running(fakes.pid(path)))
    assert added_programs() == []


def test_a_thinking_engine_ends_when_we_are_killed(tmp_path):
    path = fakes.program(tmp_path, fakes.gomocup("word == 'BEGIN' and time.sleep(60)"))
    with subprocess.Popen([*GOBANG, "engine", add_program(path).id], stdin=subprocess.PIPE) as server:
        server.stdin.write(b"START 15\nBEGIN\n")
        server.stdin.flush()
        wait_until(lambda: "BEGIN" in fakes.told(path))
        server.kill()
    wait_until(lambda: not running(fakes.pid(path)))


def test_the_words_of_an_engine_that_has_lost_its_network_reach_the_user(tmp_path):
    lost = "if word == 'go' and os.path.exists('lost'): sys.exit('Cannot open big.nnue\\nThe engine ends.')"
    path = fakes.program(tmp_path, lost + fakes.UCI)
    added = add_program(path)
    path.with_name("lost").touch()
    (tmp_path / "game.txt").write_text("h2e2 h9g7")
    done = gobang("review", tmp_path / "game.txt", "--analyst", added.id)
    assert "exited with code 1. It said: Cannot open big.nnue The engine ends." in done.stderr


def test_a_damaged_list_is_set_aside_and_a_newer_one_is_left(home):
    stored = home / "engines.json"
    stored.write_text('{"version": 1, "engines": [3]}')
    assert added_programs() == []
    assert "engines.damaged.json" in gobang("plugins").stderr
    assert (home / "engines.damaged.json").read_text().endswith("[3]}")
    stored.write_text('{"version": 2}')
    with pytest.raises(GobangError, match="newer version"):
        remove_program("any")
    assert stored.read_text() == '{"version": 2}'
