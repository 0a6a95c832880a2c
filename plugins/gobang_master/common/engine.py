"""The part of an engine that knows no game: its limits, its hash tables, and halting."""

import random
from typing import Generic, TypeVar

from gobang_master.common.jit import new_record
from gobang_master.common.levels import Level
from gobang_master.common.table import new_table

HASH_MEGABYTES = 32
_NODES_PER_MEGABYTE = 100_000
_NO_LIMIT = 2**62
_FULL_SIGHT = 30


class Limits:
    """The first fields of every search record. They fill one cache line."""

    nodes: int
    node_limit: int
    halted: int
    age: int
    breadth: int
    sight: int
    noise: int
    salt: int


Record = TypeVar("Record", bound=Limits)


class BaseEngine(Generic[Record]):
    def __init__(self, layout: type[Record], megabytes: int) -> None:
        self.state = new_record(layout)
        self._megabytes = megabytes
        self._lasting_table = self._table = new_table(megabytes)

    @property
    def nodes(self) -> int:
        return int(self.state.nodes)

    @property
    def halted(self) -> bool:
        return bool(self.state.halted)

    def halt(self) -> None:
        self.state.halted = 1

    def begin(self, level: Level, rng: random.Random, nodes: int | None, *, repeatable: bool) -> None:
        """Set the limits. A repeatable search gets a table of its own, which no earlier one has filled."""
        s = self.state
        s.nodes, s.halted, s.age = 0, 0, s.age + 1
        s.node_limit = _NO_LIMIT if nodes is None else min(nodes, _NO_LIMIT)
        s.breadth = _NO_LIMIT if level.breadth is None else level.breadth
        s.sight = _FULL_SIGHT if level.sight is None else level.sight
        s.noise, s.salt = level.noise, rng.getrandbits(62)
        megabytes = min(1 + s.node_limit // _NODES_PER_MEGABYTE, self._megabytes)
        self._table = new_table(int(megabytes)) if repeatable else self._lasting_table
