"""Let Master play gomoku against itself. The same arguments give the same games."""

import argparse
from pathlib import Path

import numpy as np

from gobang_master.gomoku.engine import Engine
from master_lab.selfplay import play_games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the games")
    parser.add_argument("--rule", choices=("freestyle", "renju"), default="freestyle")
    parser.add_argument("--moves", type=int, default=100_000)
    parser.add_argument("--nodes", type=int, default=2000, help="for each move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    steps = play_games(Engine(), options.rule, options.moves, options.nodes, options.seed)
    np.save(options.folder / f"{options.rule}-{options.seed}.npy", steps)


if __name__ == "__main__":
    main()
