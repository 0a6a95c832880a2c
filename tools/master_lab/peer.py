"""Another engine as an opponent, over the Gomocup protocol."""

import re
import subprocess
import time
from pathlib import Path

from gobang_qt.api import GomokuPosition

_RULE_CODES = {"freestyle": 0, "standard": 1, "renju": 4}
_MOVE = re.compile(r"(\d+),(\d+)")
_SETTLE_SECONDS = 0.01  # some engines drop a command that comes just after their move


class Peer:
    def __init__(self, program: Path, seconds: float) -> None:
        self._process = subprocess.Popen(
            [program.resolve()], cwd=program.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._seconds = seconds
        self._stones = 0  # in the last position that it was given

    def __call__(self, position: GomokuPosition) -> str:
        assert self._process.stdout is not None
        time.sleep(_SETTLE_SECONDS)
        stones = position.stones()
        if not 0 < self._stones < len(stones):  # a new game
            self._send(
                f"START {position.size}",
                f"INFO rule {_RULE_CODES[position.rule]}",
                f"INFO timeout_turn {round(self._seconds * 1000)}",
                "INFO timeout_match 100000000",
                "INFO time_left 100000000",
            )
        self._stones = len(stones)
        points = [position.point(move) for move in position.moves]
        rows = (f"{x},{y},{1 if stones[x, y] is position.to_move else 2}" for x, y in points)
        self._send("BOARD", *rows, "DONE")
        for line in self._process.stdout:
            if move := _MOVE.fullmatch(line.strip()):
                return position.move_at(int(move[1]), int(move[2]))
        raise EOFError("the other engine ended without a move")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _send(self, *commands: str) -> None:
        print(*commands, sep="\n", file=self._process.stdin, flush=True)
