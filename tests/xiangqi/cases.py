"""The reference cases, and short ways to reach a position."""

import json
from pathlib import Path

from gobang_qt.api import XiangqiPosition
from gobang_qt.xiangqi.fen import START


def reference(name):
    path = Path(__file__).parents[1] / "reference" / f"xiangqi_{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def after(moves, fen=START):
    position = XiangqiPosition(fen)
    for move in moves.split():
        position = position.play(move)
    return position


def random_game(random, plies):
    position = XiangqiPosition()
    for _ in range(plies):
        if position.outcome:
            return
        yield position
        position = position.play(random.choice(position.legal_moves()))
