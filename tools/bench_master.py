"""Measure Master: start-up, speed, stopping, tactics, and games. With no arguments, every part."""

import argparse
import os
import platform
import random
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import gobang_greedy
from gobang_master.gomoku.ai import LEVELS, GomokuMaster
from gobang_qt.api import AI, GomokuPosition, Line, Search
from master_lab.games import Player, balanced_openings, play_match, reference_cases
from master_lab.peer import Peer

_POSITIONS = 10
_START = """
import pathlib, sys, time
began = time.perf_counter(), time.process_time()
import gobang_master, platformdirs
platformdirs.user_cache_path = lambda *_, **__: pathlib.Path(sys.argv[1])
gobang_master.gobang_ais()[0].prepare()
print(f"{time.perf_counter() - began[0]:.2f} s ({time.process_time() - began[1]:.2f} s of processor time)")
"""


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._rng = random.Random(1)
        self._master = GomokuMaster()
        self._master.prepare()
        self._greedy = gobang_greedy.gobang_ais()[0]
        self._openings = balanced_openings(options.rule)

    def start(self) -> None:
        with tempfile.TemporaryDirectory() as cache:
            for name in ("cold compile", "warm start"):
                print(
                    f"{name}:",
                    subprocess.check_output([sys.executable, "-c", _START, cache], text=True),
                    end="",
                )

    def speed(self) -> None:
        nodes = depths = 0
        began = time.process_time()
        for position in self._openings[:_POSITIONS]:
            lines: list[Line] = []
            self._master.choose(position, Search(seconds=1, report=lines.append))
            nodes, depths = nodes + self._master.engine.nodes, depths + lines[-1].depth
        rate = nodes / (time.process_time() - began)
        print(f"speed: {rate / 1e6:.2f} M nodes per processor second, depth {depths / _POSITIONS:.1f} in 1 s")

    def stop(self) -> None:
        delays = []
        for position in self._openings[:_POSITIONS]:
            search = Search(seconds=60)
            thinker = threading.Thread(target=self._master.choose, args=(position, search))
            thinker.start()
            thinker.join(0.1)
            asked = time.perf_counter()
            search.stop.set()
            thinker.join()
            delays.append(time.perf_counter() - asked)
        print(f"stop: at most {max(delays) * 1000:.1f} ms")

    def tactics(self) -> None:
        found = []
        for position, _ in reference_cases("gomoku_tactics.jsonl"):
            lines: list[Line] = []
            self._master.choose(position, Search(seconds=1, report=lines.append))
            found.append((lines[-1].mate or 0) > 0)
        print(f"tactics: {sum(found)} of {len(found)} wins proven in 1 s each")

    def greedy(self) -> None:
        empty = [GomokuPosition(self._options.rule)]
        for level in (None, 1, 2, 3):
            tally = play_match(
                self._player(self._master, level), self._player(self._greedy), empty, self._options.games
            )
            print(f"{f'level {level}' if level else 'full strength'} against greedy: {tally}")

    def levels(self) -> None:
        for level in range(2, len(LEVELS) + 1):
            upper, lower = (self._player(self._master, number) for number in (level, level - 1))
            tally = play_match(upper, lower, self._openings, self._options.games)
            print(f"level {level} against {level - 1}: {tally}")

    def peer(self) -> None:
        program = self._options.program
        with closing(Peer(program, self._options.seconds)) as peer:
            tally = play_match(self._player(self._master), peer, self._openings, self._options.games)
        print(f"full strength against {program.name}: {tally}")

    def _player(self, ai: AI, level: int | None = None) -> Player[GomokuPosition]:
        seconds = self._options.seconds if level in (None, len(LEVELS)) else 60
        return lambda position: ai.choose(
            position, Search(seconds=seconds, level=level, seed=self._rng.getrandbits(32))
        )


def main() -> None:
    parts = {
        part.__name__: part
        for part in (Bench.start, Bench.speed, Bench.stop, Bench.tactics, Bench.greedy, Bench.levels)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--peer", dest="program", type=Path, help="play this Gomocup engine")
    parser.add_argument("--games", type=int, default=100, help="in each match")
    parser.add_argument("--seconds", type=float, default=0.1, help="for each move at full strength")
    parser.add_argument("--rule", choices=("freestyle", "renju"), default="freestyle")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")

    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    bench = Bench(options)
    for name in options.parts or ([] if options.program else parts):
        parts[name](bench)
    if options.program:
        bench.peer()


if __name__ == "__main__":
    main()
