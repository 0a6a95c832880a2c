import subprocess
import sys
from pathlib import Path

from tools.checks import kill_test
from tools.checks.kill_player import Report


def test_a_few_kills_lose_nothing():
    command = [sys.executable, Path(kill_test.__file__), "--rounds", str(len(kill_test.MOMENTS))]
    assert subprocess.check_output(command, text=True).endswith(": 0 faults\n")


def test_a_lost_move_is_noticed(home):
    ledger = kill_test.Ledger(home)
    (home / "autosave").mkdir()
    (home / "autosave" / "ab.sgf").write_text('(;GM[4]TABLE[{"uid":"ab"}];B[hh])')
    assert not [*ledger.follow([Report("shown", "gomoku", "ab", ["h8"], False)]), *ledger.faults()]
    assert not [*ledger.follow([Report("shown", "gomoku", "ab", ["h8", "i9"], False)])]
    assert "has lost" in next(ledger.faults())
    assert "did not bring back" in next(ledger.follow([Report("launched", "gomoku", "ab", ["h8"], False)]))
