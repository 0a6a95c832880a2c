"""Kills the real program again and again, and checks that no move that was shown is lost and no file damaged.

All rounds share one home, so each launch has to recover from the kill before it.
"""

import argparse
import configparser
import functools
import json
import multiprocessing
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.model.board import Place
from gobang_qt.storage import files
from tools.checks.kill_player import GAMES_IN_AN_IMPORT, Report, play

# The report after which a round kills, and the longest further wait in seconds.
MOMENTS = {
    "shown": 0.1,
    "saving": 0.006,
    "ending": 0.012,
    "switching": 0.02,
    "": 0.4,
    "hosted": 0.05,
    "studied": 0.05,
    "solved": 0.1,
    "importing": 0.04,
}
# What the program is doing after a report, where the report's own name does not say it.
_DOING = {
    "launched": "playing",
    "shown": "playing",
    "saved": "playing",
    "asked": "saving",
    "hosted": "hosting",
    "studied": "studying",
    "solved": "solving",
    "imported": "importing",
}
_PATIENCE = 60
_COLLECTION_SIZES = "SELECT name, count(*) FROM collections JOIN members ON collection = id GROUP BY id"


class Ledger:
    """What the user has seen, and what the disk must therefore hold."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.shown: dict[str, Report] = {}
        self.saved: dict[str, Report] = {}
        self.solved: set[str] = set()
        self.imported: set[str] = set()
        self._running: dict[tuple[str, Place], Report] = {}  # the unfinished boards

    def follow(self, reports: list[Report]) -> Iterator[str]:
        for report in reports:
            if report.event == "solved":
                self.solved.add(report.uid)
            elif report.event == "imported":
                self.imported.add(report.uid)
            elif report.event != "importing":
                yield from self._follow_board(report)

    def _follow_board(self, report: Report) -> Iterator[str]:
        due = self._running.pop((report.game, report.place), None)
        if due and (report.uid != due.uid or report.moves[: len(due.moves)] != due.moves):
            yield f"the program did not bring back {due}"
        if report.event == "saved":
            self.saved[report.uid] = report
        if report.event in ("launched", "shown") and report.moves:
            self.shown[report.uid] = report
        # A game that was ending may be in the database already.
        if report.moves and not report.over and report.event != "ending":
            self._running[report.game, report.place] = report

    def faults(self) -> Iterator[str]:
        for path in (*self.home.rglob("*damaged*"), *self.home.glob("errors.log")):
            yield f"{path.name} exists"
        preferences = configparser.RawConfigParser()
        preferences.read(self.home / "preferences.ini")  # raises if it is damaged
        kept = _by_uid(self.home.glob("autosave/[0-9a-f]*.[sp]g?"))
        games, solves = self._rows("games", "SELECT uid, record FROM games", "SELECT id FROM puzzle_solves")
        kept |= {uid: _whole(data) for uid, data in games}
        yield from (f"puzzle {id} is not solved" for id in self.solved - {id for (id,) in solves})
        [sizes] = self._rows("collections", _COLLECTION_SIZES)
        whole = {name for name, size in sizes if size == GAMES_IN_AN_IMPORT}
        yield from (f"collection {name} is not whole" for name in self.imported - whole)
        named = _by_uid(self.home.glob("named/[0-9a-f]*"))
        for wanted, found, place in ((self.shown, kept, "the program"), (self.saved, named, "its file")):
            for uid, report in wanted.items():
                if uid not in found or not _holds(found[uid], report):
                    yield f"{place} has lost some of {report}"
        self.shown = {uid: report for uid, report in self.shown.items() if uid in kept}

    def _rows(self, name: str, *queries: str) -> list[list[Any]]:
        """Read from a copy, so that it is the program that recovers the original."""
        with tempfile.TemporaryDirectory() as folder:
            for path in self.home.glob(f"{name}.sqlite*"):
                shutil.copy(path, folder)
            with closing(sqlite3.connect(Path(folder, f"{name}.sqlite"))) as database:
                if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise SystemExit(f"{name}.sqlite is damaged.")
                made = database.execute("PRAGMA user_version").fetchone()[0]
                return [database.execute(query).fetchall() if made else [] for query in queries]


@functools.cache
def _whole(data: bytes) -> Record:
    with suppress(FileError):
        if not (record := files.read(data).records[0]).warnings:
            return record
    raise SystemExit(f"This game is damaged: {data!r}")


def _by_uid(paths: Iterator[Path]) -> dict[str, Record]:
    records = (_whole(path.read_bytes()) for path in paths)
    return {json.loads(record.headers["Table"])["uid"]: record for record in records}


def _holds(record: Record, report: Report) -> bool:
    return record.main_line()[: len(report.moves)] == report.moves and bool(record.result or not report.over)


def kill_once(home: Path, moment: str, chance: random.Random) -> list[Report]:
    if sys.platform == "win32":
        context = multiprocessing.get_context("spawn")
    else:  # importing would take most of a round
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tools.checks.kill_player", "gobang_qt.services"])
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=play, args=(moment, chance.getrandbits(32), home / "named", sender))
    process.start()
    sender.close()
    reports: list[Report] = []
    most = 20 if moment in ("shown", "studied") else 2
    try:
        for _ in range(chance.randint(1, most) if moment else 0):
            while True:
                if not receiver.poll(_PATIENCE):
                    raise SystemExit(f"The program hangs before “{moment}”, after {reports[-3:]}.")
                reports.append(receiver.recv())
                if reports[-1].event == moment:
                    break
        time.sleep(chance.uniform(0, MOMENTS[moment]))
        if not process.is_alive():
            raise SystemExit("The program ended by itself.")
    except EOFError:
        raise SystemExit("The program ended by itself.") from None
    finally:
        process.kill()
        process.join()
    with receiver, suppress(EOFError, BrokenPipeError):
        while receiver.poll():
            reports.append(receiver.recv())
    return reports


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, landed, faults, asked = random.Random(options.seed), Counter[str](), 0, 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(GOBANG_HOME=home, QT_QPA_PLATFORM="offscreen")
        ledger = Ledger(Path(home))
        (ledger.home / "named").mkdir()
        for number in range(options.rounds):
            reports = kill_once(ledger.home, list(MOMENTS)[number % len(MOMENTS)], chance)
            last = reports[-1].event if reports else "launching"
            asked += sum(report.event == "asked" for report in reports)
            landed[_DOING.get(last, last)] += 1
            for fault in (*ledger.follow(reports), *ledger.faults()):
                faults += 1
                print(f"kill {number + 1}: {fault}", flush=True)
    moves = sum(len(report.moves) for report in ledger.shown.values())
    print(f"{options.rounds} kills: " + ", ".join(f"{count} while {what}" for what, count in landed.items()))
    print(
        f"{moves} moves in {len(ledger.shown)} games, {len(ledger.saved)} named files,",
        f"{len(ledger.solved)} puzzles, {len(ledger.imported)} imports, {asked} questions: {faults} faults",
    )
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
