"""Checks that a bundle works: `check_bundle [FOLDER]`, by default the one in dist/."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from gobang_qt.cli.desktop import APP, NAME
from tools import ROOT
from tools.checks.check_wheel import TIMEOUT, Failure, check_match, check_plugins, check_window, run
from tools.launcher.environment import WINDOWS, Environment

BUILT = ROOT / "dist" / (f"{NAME.en}.app/Contents/MacOS" if sys.platform == "darwin" else APP)
SEARCHES = {
    ("pbrain-gobang",): ("START 15\nINFO max_node 999\nTURN 7,7\nEND\n", ","),
    ("gobang", "engine", "xiangqi-master"): (
        "uci\nisready\nposition startpos moves h2e2\ngo nodes 999\nquit\n",
        "bestmove",
    ),
}
DROP_IN = """
import asyncio, concurrent.futures, ctypes, decimal, fractions, os, sqlite3, tomllib, unittest.mock
import wave, xml.dom.minidom, zoneinfo
import numpy.fft, numpy.linalg, numpy.ma, numpy.polynomial, numpy.random, numpy.typing
from gobang_qt.api import AI, hookimpl

assert "_internal" not in os.environ.get("LD_LIBRARY_PATH", ""), "engines would get the bundle's libraries"

class Dice(AI):
    id = name = "dice"

    def choose(self, position, search):
        return numpy.random.default_rng(1).choice(position.legal_moves())

@hookimpl
def gobang_ais():
    return [Dice()]
"""


class Bundle(Environment):
    def __init__(self, folder: Path, scratch: Path) -> None:
        super().__init__(scratch)
        self.folder = folder

    def program(self, name: str) -> Path:
        return self.folder / (f"{name}.exe" if WINDOWS else name)


def check_drop_in(bundle: Bundle) -> None:
    (bundle.root / "plugins" / "dice.py").write_text(DROP_IN, encoding="utf-8")
    run(bundle.program("gobang"), "match", "dice", "greedy", "--games", "2", cwd=bundle.root)


def check_reads_files(bundle: Bundle) -> None:
    """Telling GBK needs chardet's compiled modules and its data files."""
    (bundle.root / "old.sgf").write_bytes("(;GM[4]SZ[15]PB[张三]PW[李四];B[hh])".encode("gbk"))
    run(bundle.program("gobang"), "convert", "old.sgf", "new.sgf", cwd=bundle.root)
    if "PB[张三]" not in (bundle.root / "new.sgf").read_text(encoding="utf-8"):
        raise Failure("A file in GBK was misread.")


def check_never_compiles(bundle: Bundle) -> None:
    """It compiles into the user's cache, so nothing new may appear there."""
    cache = platformdirs.user_cache_path(APP, appauthor=False)
    before = set(cache.rglob("*.code"))
    for (program, *arguments), (commands, answer) in SEARCHES.items():
        command = [str(bundle.program(program)), *arguments]
        done = subprocess.run(
            command, input=commands, cwd=bundle.root, capture_output=True, text=True, timeout=TIMEOUT
        )
        if done.returncode or answer not in done.stdout:
            raise Failure(f"{' '.join(command)} made no move.\n{done.stdout}{done.stderr}")
    if set(cache.rglob("*.code")) != before:
        raise Failure("The engines were compiled, though the bundle should have their code.")


def main() -> None:
    folder = Path(sys.argv[1]).absolute() if sys.argv[1:] else BUILT
    with tempfile.TemporaryDirectory(prefix="gobang 棋-", ignore_cleanup_errors=True) as scratch:
        os.environ.update(
            GOBANG_HOME=scratch,
            XDG_CACHE_HOME=scratch,
            WIN_PD_OVERRIDE_LOCAL_APPDATA=scratch,
            QT_QPA_PLATFORM="offscreen",
        )
        bundle = Bundle(folder, Path(scratch))
        for check in (
            check_never_compiles,
            check_plugins,
            check_match,
            check_drop_in,
            check_reads_files,
            check_window,
        ):
            check(bundle)
    print(f"{folder}: the plugins, a drop-in, a GBK file and the window work, and nothing is compiled.")


if __name__ == "__main__":
    try:
        main()
    except (Failure, OSError, subprocess.TimeoutExpired) as error:
        sys.exit(str(error))
