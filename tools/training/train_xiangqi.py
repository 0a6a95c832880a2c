"""Train Master's Xiangqi network, from nothing or from another. A rerun continues the last one."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gobang_master.xiangqi.engine import Engine
from gobang_master.xiangqi.layers import NETWORK_FILE, Network
from tools.training.generations import training_parser, write_shard
from tools.training.xiangqi_learning import in_floats, learn, mean_loss, quantised, write_network
from tools.training.xiangqi_samples import read_samples
from tools.training.xiangqi_selfplay import play_shard


class Generation(NamedTuple):
    """The last network plays new games, and a new one is fitted to the latest of all the games."""

    shards: int
    nodes: int  # for each move; after these, no new depth is begun
    epochs: int = 4


SCHEDULE = (Generation(10, 600), Generation(30, 120), Generation(80, 120), Generation(120, 120, 12))
_WINDOW = 200  # shards


def _play(
    folder: Path, network: Network | None, plan: Generation, positions: int, seed: tuple[int, int]
) -> None:
    """Write the shards that are missing. With no network, the handcrafted evaluation plays."""
    engine = Engine(network=network or Network.blank(), megabytes=1)
    engine.use_classic(network is None)
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(plan.shards):
        if not (path := folder / f"{number:03}.npy").exists():
            write_shard(path, play_shard(engine, positions, plan.nodes, (*seed, number)))


def _fit(shards: Sequence[Path], plan: Generation, seed: tuple[int, int], start: Network | None) -> Network:
    samples = read_samples(Engine(network=Network.blank(), megabytes=1).state, shards)
    network = learn(samples, plan.epochs, np.random.default_rng(seed), start and in_floats(start))
    before, after = (mean_loss(each, samples[-100_000:]) for each in (Network.blank(), network))
    print(f"{len(samples)} quiet positions, loss {before:.5f} without the network and {after:.5f} with it")
    return quantised(network)


def train(
    folder: Path, schedule: Sequence[Generation], positions: int, seed: int, start: Network | None = None
) -> Network:
    """With a `start`, it plays the first games, and every fit refines it instead of beginning afresh."""
    shards: list[Path] = []
    network = start
    for number, plan in enumerate(schedule):
        began, games = time.process_time(), folder / f"seed{seed}-generation{number:02}"
        if not (fitted := games / "network.npz").exists():
            _play(games, network, plan, positions, (seed, number))
        shards += sorted(games.glob("*.npy"))
        if not fitted.exists():
            write_network(fitted, _fit(shards[-_WINDOW:], plan, (seed, number), start))
            print(f"{fitted}: {time.process_time() - began:.0f} s of processor time", flush=True)
        network = Network.load(fitted)
    return network or Network.blank()


def main(arguments: Sequence[str] | None = None) -> None:
    options = training_parser(__doc__, NETWORK_FILE, len(SCHEDULE), 100_000).parse_args(arguments)
    start = Network.load(options.start) if options.start else None
    schedule = [SCHEDULE[min(number, len(SCHEDULE) - 1)] for number in range(options.generations)]
    write_network(options.out, train(options.folder, schedule, options.positions, options.seed, start))


if __name__ == "__main__":
    main()
