"""Drives the real window with random clicks, keys and commands, and checks it after every step.

The seed fixes the choices, though not when an AI's answer falls between them.
"""

import argparse
import gc
import os
import sys
import tempfile
import threading
import time
import traceback
from collections import deque
from pathlib import Path

import psutil
from PySide6.QtCore import QEvent, Qt, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gobang_qt.app import Gobang
from tools.checks.soak_boards import BoardLedger, check_relaunch
from tools.checks.soak_invariants import check
from tools.checks.soak_monkey import Monkey

_OFFSCREEN_NOISE = "This plugin does not support"
_SAMPLES = 10
_MOST_GROWTH = 1.1  # of memory, from the middle of a run to its end
_STEPS_TO_SETTLE = 20_000  # a shorter run is still filling its caches
_EXIT_SECONDS = 10


def watch_for_faults() -> list[str]:
    faults: list[str] = []

    def on_message(kind: QtMsgType, _context: object, message: str) -> None:
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and _OFFSCREEN_NOISE not in message:
            faults.append(f"Qt: {message}\n{''.join(traceback.format_stack(limit=6))}")

    qInstallMessageHandler(on_message)
    sys.excepthook = lambda _kind, error, _trace: faults.append("".join(traceback.format_exception(error)))
    threading.excepthook = lambda case: faults.append("".join(traceback.format_exception(case.exc_value)))
    return faults


def own_megabytes() -> float:
    """Without the pages of libraries and fonts, which Linux drops and reads again as it likes."""
    memory = psutil.Process().memory_info()
    return (memory.rss - getattr(memory, "shared", 0)) / 1e6


def soak(folder: Path, steps: int, seed: int) -> list[str]:
    """What went wrong, if anything."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application = QApplication(["soak", "-style", "Fusion"])
    gobang = Gobang(application)
    faults = watch_for_faults()
    gobang.window.resize(800, 600)
    gobang.models.preferences.thinking_seconds = 1
    while gobang.models.opponents.catalog is None:
        QTest.qWait(20)
    monkey, recent, megabytes = Monkey(gobang, folder, seed), deque[str](maxlen=25), []
    ledger = BoardLedger(gobang.models.boards)
    found: set[str] = set()
    for number in range(1, steps + 1):
        try:
            recent.append(monkey.step())
            application.processEvents()
            application.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the event loop would
            ledger.check()
            check(gobang)
        except Exception:
            faults.append(traceback.format_exc())
        for fault in set(faults) - found:
            print(f"{fault}At step {number}, after: {'; '.join(recent)}", flush=True)
        found.update(faults)
        faults.clear()
        if number % max(1, steps // _SAMPLES) == 0:
            gc.collect()
            megabytes.append(own_megabytes())
            print(f"{number} steps, {megabytes[-1]:.0f} MB, {len(gc.get_objects())} objects", flush=True)
    print("Steps:", ", ".join(f"{count} {deed}" for deed, count in monkey.deeds.most_common()))
    if steps >= _STEPS_TO_SETTLE and megabytes[-1] > _MOST_GROWTH * megabytes[len(megabytes) // 2 - 1]:
        faults.append("Memory is still growing.")
    return [f"{len(found)} different faults, shown above."] * bool(found) + close(gobang) + faults


def close(gobang: Gobang) -> list[str]:
    while (dialog := QApplication.activeModalWidget() or QApplication.activePopupWidget()) and dialog.close():
        pass
    while not gobang.window.close():  # the monkey may answer a question with Cancel
        pass
    deadline = time.monotonic() + _EXIT_SECONDS
    while (left := psutil.Process().children(recursive=True)) and time.monotonic() < deadline:
        QTest.qWait(50)
    faults = [f"Processes were left: {left}"] if left else []
    try:
        check_relaunch(gobang.models.boards)
    except Exception:
        faults.append(traceback.format_exc())
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["GOBANG_HOME"] = folder
        try:
            faults = soak(Path(folder), options.steps, options.seed)
        except Exception:  # the hook that collects faults would swallow it
            faults = [traceback.format_exc()]
    print(*faults or ["No exception, Qt warning, lost board or leftover process."], sep="\n", flush=True)
    os._exit(bool(faults))  # after a fault, the window may be in no state to be taken down


if __name__ == "__main__":
    main()
