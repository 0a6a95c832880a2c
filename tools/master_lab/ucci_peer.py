"""Another Xiangqi engine as an opponent, over UCCI."""

import subprocess
from pathlib import Path

from gobang_qt.api import XiangqiPosition


class UcciPeer:
    """The engine must take `go movetime` in milliseconds, as Fairy-Stockfish does."""

    def __init__(self, program: Path, seconds: float) -> None:
        self._process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._seconds = seconds
        self._ask("ucci", "ucciok")

    def __call__(self, position: XiangqiPosition) -> str:
        setting = f"position fen {position.start.encode()} moves {' '.join(position.moves)}"
        return self._ask(f"{setting}\ngo movetime {round(self._seconds * 1000)}", "bestmove")[1]

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()

    def _ask(self, commands: str, answer: str) -> list[str]:
        assert self._process.stdout is not None
        print(commands, file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            if line.startswith(answer):
                return line.split()
        raise EOFError(f"the other engine ended without {answer}")
