"""The numbers that judge positions and order moves. `tools/fit_master.py` fits them to self-play."""

import json
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from gobang_master.gomoku.patterns import PATTERNS, SHAPES

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SCORE_PER_LOGIT = 200
PRIORITY_PER_LOGIT = 100
VALUE_SHIFT = 7  # a point's values are finer than a score by this many bits
FARTHEST = 5  # `nearness` treats all longer distances as this one

Table = NDArray[np.int64]


@dataclass(frozen=True)
class Weights:
    """The first four are symmetric tables by pattern. A shape is worth its six pairs of lines."""

    mover: Table  # the value of each empty point's shape for the side to move
    waiter: Table  # the same for the other side's shape, from the mover's view
    attack: Table  # a move's priority by the shape that it makes: one table when calm, one under threat
    defence: Table  # and by the shape that it denies
    nearness: Table  # and by |dy| and |dx| from the mover's last stone, and from the waiter's
    initiative: Table  # the value of each threat flag anywhere on the board, for mover and waiter

    @classmethod
    def load(cls, path: Path = WEIGHTS_FILE) -> Self:
        return cls(**{name: np.array(rows) for name, rows in json.loads(path.read_bytes()).items()})

    def save(self, path: Path) -> None:
        tables = (
            f'"{name}": [\n' + ",\n".join(json.dumps(row) for row in table.tolist()) + "\n]"
            for name, table in vars(self).items()
        )
        path.write_text("{\n" + ",\n".join(tables) + "\n}\n", encoding="ascii")


def by_shape(pairs: NDArray[Any]) -> NDArray[Any]:
    """The worth of every shape. Shape 0 is also that of an occupied point, and is worth nothing."""
    lead = pairs.shape[:-2]
    worth = np.zeros(lead + (PATTERNS,) * 4, pairs.dtype)
    for lines in combinations(range(4), 2):
        worth += pairs.reshape(lead + tuple(PATTERNS if line in lines else 1 for line in range(4)))
    worth[..., 0, 0, 0, 0] = 0
    return worth.reshape(*lead, SHAPES)
