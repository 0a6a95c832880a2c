"""Measure the window's longest stall while it saves a very large file, and how soon a save is cancelled."""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from gobang_qt.app import Gobang
from gobang_qt.controller.files.job import Job
from gobang_qt.controller.files.saving import SavingController
from gobang_qt.games import GAMES
from gobang_qt.storage import files
from gobang_qt.view.dialogs.save_questions import Reply
from tools.benchmarks.bench_files import collection, library
from tools.benchmarks.heart import pause, run_until

_AFTERWARDS = 3  # seconds, in which a save's copy of the tree is freed
_CASES: dict[str, Callable[[], bytes]] = {
    "tree.sgf": lambda: files.encode(files.read(library(1_000_000)).records, GAMES["gomoku"].formats[0]),
    "collection.pgn": lambda: collection(12_500),
}


def _make(path: Path) -> None:
    path.write_bytes(_CASES[path.name]())


def _measure(path: Path) -> None:
    os.environ["GOBANG_HOME"] = str(path.with_suffix(""))
    gobang = Gobang(QApplication([]), path)
    beats: list[tuple[float, float]] = []

    def beat() -> None:
        beats.append((time.perf_counter(), time.process_time()))
        if isinstance(dialog := QApplication.activeModalWidget(), QMessageBox):
            dialog.button(Reply.ADD.value).click()
        elif dialog:
            dialog.close()  # the list of the file's games

    heart = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(beat)
    heart.start()
    boards = gobang.models.boards
    run_until(lambda: boards.front.document.path)
    pause(_AFTERWARDS)
    [job] = boards.findChildren(SavingController)[0].findChildren(Job)
    for action in ("save", "cancel", "add"):
        if action == "add":
            path.touch()  # as if another program had saved it
        stamp = path.stat().st_mtime_ns
        beats.clear()
        beat()
        gobang.window.commands.save.trigger()
        if action == "cancel":
            pause(0.02)
            job.cancel()
        run_until(lambda: not job.busy)
        seconds, written = time.perf_counter() - beats[0][0], path.stat().st_mtime_ns != stamp
        pause(_AFTERWARDS)
        stall, work = (1000 * max(b - a for a, b in pairwise(clock)) for clock in zip(*beats, strict=True))
        print(
            f"{path.name:15}{action:7}{seconds:5.1f} s, {'written' if written else 'not written'}; "
            f"longest stall {stall:.0f} ms, or {work:.0f} ms of processor time",
            flush=True,
        )
    gobang.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", choices=_CASES, help="both by default")
    case = parser.parse_args().case
    with tempfile.TemporaryDirectory() as folder:
        for name in [case] if case else _CASES:
            for stage in (_make, _measure):  # each with a fresh heap
                process = get_context("spawn").Process(target=stage, args=(Path(folder, name),))
                process.start()
                process.join()


if __name__ == "__main__":
    main()
