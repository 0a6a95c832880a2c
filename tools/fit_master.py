"""Fit Master's gomoku weights to its own games. The same arguments give the same games."""

import argparse
import random
from collections import deque
from pathlib import Path

from gobang_master.gomoku.engine import Engine
from gobang_master.gomoku.weights import WEIGHTS_FILE, Weights
from master_lab.fitting import fit_priorities, fit_values
from master_lab.selfplay import Sample, play_game

_ROUNDS_REMEMBERED = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=Path, default=WEIGHTS_FILE, help="the weights to improve")
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE, help="written after each round")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=500, help="in each round")
    parser.add_argument("--nodes", type=int, default=5000, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    rng = random.Random(options.seed)
    weights = Weights.load(options.start)
    recent: deque[list[Sample]] = deque(maxlen=_ROUNDS_REMEMBERED)
    for number in range(1, options.rounds + 1):
        engine = Engine(weights)
        recent.append(
            [sample for _ in range(options.games) for sample in play_game(engine, options.nodes, rng)]
        )
        samples = [sample for batch in recent for sample in batch]
        weights, loss = fit_values(weights, samples)
        weights, hits = fit_priorities(weights, samples)
        weights.save(options.out)
        print(f"round {number}: {len(samples)} positions, value loss {loss:.4f}, best move first {hits:.1%}")


if __name__ == "__main__":
    main()
