"""Measure the window's longest stall while it edits, copies, rotates and restores a very large study.

The first process is killed, and the second must come back with the same game.
"""

import argparse
import os
import tempfile
import time
import zlib
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gobang_qt.app import Gobang
from gobang_qt.view.dialogs.waiting import WaitingDialog
from tools.benchmarks.bench_files import library
from tools.benchmarks.heart import Heart, pause, run_until

_AFTERWARDS = 2  # seconds, in which copies are freed and files are rewritten


class _Meter:
    def __init__(self) -> None:
        self.cancelling = self._awaiting_dialog = False
        self._heart = Heart()
        self._heart.timeout.connect(self._watch_dialog)

    def measure(self, name: str, act: Callable[[], object], *, from_dialog: bool = False) -> None:
        self._awaiting_dialog, began = from_dialog, time.perf_counter()
        self._heart.reset()
        act()
        seconds = time.perf_counter() - began
        pause(_AFTERWARDS)
        stall, work = self._heart.longest()
        print(
            f"{name:16}{seconds:5.1f} s; longest stall {stall:4.0f} ms, or {work:4.0f} ms of processor time",
            flush=True,
        )

    def _watch_dialog(self) -> None:
        if isinstance(dialog := QApplication.activeModalWidget(), WaitingDialog):
            if self._awaiting_dialog:
                self._awaiting_dialog = False
                self._heart.reset()
            if self.cancelling and dialog.bar.value() > 20:
                dialog.reject()


def _fingerprint(gobang: Gobang) -> str:
    checksum = count = 0
    for node in gobang.models.game.state.record.root.walk():
        checksum, count = (
            zlib.crc32(f"{node.move}{len(node.children)}{node.comment}".encode(), checksum),
            count + 1,
        )
    return f"{count:,} nodes, checksum {checksum:08x}"


def _make(path: Path, moves: int) -> None:
    path.write_bytes(library(moves))


def _work(path: Path, moves: int) -> None:
    gobang, meter = Gobang(QApplication([])), _Meter()
    window, game, commands = gobang.window, gobang.models.game, gobang.window.commands
    pause(_AFTERWARDS)

    def open_file() -> None:
        gobang.open(path)
        run_until(lambda: game.board.document.path and game.board.autosave.current)

    def edit() -> None:
        for letter in "a note":
            QTest.keyClicks(window.panel.moves.comment, letter)
            pause(0.05)
        window.board.move_requested.emit(game.state.position.legal_moves()[0])

    meter.measure("open", open_file)
    meter.measure("edit", edit)
    meter.measure("copy", commands.copy_game.trigger)
    meter.measure("rotate", commands.rotate.trigger)
    meter.measure("undo", commands.undo.trigger)
    meter.measure("redo", commands.redo.trigger)
    meter.cancelling = True
    meter.measure("cancel a copy", commands.copy_game.trigger)
    meter.measure("cancel a turn", commands.rotate.trigger)
    meter.measure("edit", edit)
    path.with_suffix(".txt").write_text(_fingerprint(gobang))
    os._exit(0)  # like a kill, it saves nothing


def _restore(path: Path, moves: int) -> None:
    gobang, meter = Gobang(QApplication([])), _Meter()
    game, boards = gobang.models.game, gobang.models.boards
    # What a launch does before the dialog opens is measured by `bench_window.py`.
    meter.measure("restore", lambda: run_until(lambda: game.board.document.path), from_dialog=True)
    found, expected = _fingerprint(gobang), path.with_suffix(".txt").read_text()
    print(f"It came back whole: {found}" if found == expected else f"LOST: {found} in place of {expected}")
    meter.measure("close", lambda: boards.close(boards.front))
    gobang.close()
    raise SystemExit(found != expected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000)
    moves = parser.parse_args().moves
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GOBANG_HOME"] = str(Path(folder, "home"))
        for stage in (_make, _work, _restore):  # each with a fresh heap
            process = get_context("spawn").Process(target=stage, args=(Path(folder, "tree.lib"), moves))
            process.start()
            process.join()
            if process.exitcode:
                raise SystemExit(process.exitcode)


if __name__ == "__main__":
    main()
