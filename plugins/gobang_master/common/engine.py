"""The part of an engine that knows no game: its limits, its hash table, its threads and its reports."""

import copy
import gc
import random
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from typing import Generic, Self, TypeVar

from gobang_master.common.clock import halting
from gobang_master.common.deepening import MAX_DEPTH, deepen
from gobang_master.common.jit import copy_record, new_record
from gobang_master.common.levels import Level, tightest
from gobang_master.common.scores import INFINITE, MATE, PROVEN
from gobang_master.common.table import new_table
from gobang_qt.api import Line, Position, Search

HASH_MEGABYTES = 32
MAX_THREADS = 16  # each has a record of a few megabytes
_NODES_PER_MEGABYTE = 100_000
_NO_LIMIT = 2**62
_FULL_SIGHT = 30
_FORCED_NODES = 5_000  # a forced move is searched only so that it can be reported with a score
_ENDING_NODES = 2_000_000  # for following one proven line to its end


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
Board = TypeVar("Board", bound=Position)


class BaseEngine(ABC, Generic[Record, Board]):
    depths_per_mating_ply = 0  # how long to look for a quicker win, which reductions may have hidden

    def __init__(self, layout: type[Record], megabytes: int) -> None:
        self.state = new_record(layout)
        self._usual_megabytes = self._lasting_megabytes = megabytes
        self._table = new_table(megabytes)
        self._twins: list[Self] = []
        gc.freeze()  # a collection that walks Numba's objects would hold up the clock for a whole move

    @abstractmethod
    def load(self, position: Board) -> None:
        """Make `position` the root."""

    @abstractmethod
    def aim(self, barred: Collection[str] = (), first: str | None = None) -> bool:
        """Search only the moves not `barred`, expecting `first` to be best. False if none is left."""

    @abstractmethod
    def search(self, depth: int, alpha: int, beta: int) -> int:
        """The root's score, or a bound on it outside the window."""

    @abstractmethod
    def best_line(self) -> list[str]:
        """The line that last raised alpha at the root; before there is one, the move aimed at."""

    @property
    def nodes(self) -> int:
        return int(self.state.nodes) + sum(twin.nodes for twin in self._twins)

    @property
    def halted(self) -> bool:
        """Whether `halt` was called or the nodes ran out. The last score then means nothing."""
        return bool(self.state.halted)

    def halt(self) -> None:
        """May be called from another thread."""
        self.state.halted = 1
        for twin in tuple(self._twins):
            twin.halt()

    def begin(
        self,
        level: Level,
        rng: random.Random,
        nodes: int | None,
        *,
        repeatable: bool,
        megabytes: int | None = None,
    ) -> None:
        """Set the limits. A repeatable search starts with an empty table, and leaves none behind."""
        s = self.state
        s.nodes, s.halted, s.age = 0, 0, s.age + 1
        s.node_limit = _NO_LIMIT if nodes is None else min(nodes, _NO_LIMIT)
        s.breadth = _NO_LIMIT if level.breadth is None else level.breadth
        s.sight = _FULL_SIGHT if level.sight is None else level.sight
        s.noise, s.salt = level.noise, rng.getrandbits(62)
        allowed = self._usual_megabytes if megabytes is None else megabytes
        size = max(1, min(1 + int(s.node_limit) // _NODES_PER_MEGABYTE, allowed))
        if repeatable or size != self._lasting_megabytes:
            self._table = new_table(size)  # it takes no memory until the old one has gone
        self._lasting_megabytes = 0 if repeatable else size

    def take_up(self, position: Board, search: Search, level: Level) -> bool:
        """Load the root and the limits of `search`. Returns whether it is repeatable."""
        self.load(position)
        nodes = tightest(search.nodes, level.nodes)
        repeatable = tightest(nodes, search.depth, level.depth) is not None
        self.begin(level, search.random, nodes, repeatable=repeatable, megabytes=search.megabytes)
        return repeatable

    def think(self, position: Board, search: Search, depth: int | None, *, forced: bool) -> str:
        """The best move at the root aimed at, within the limits. Each finished depth is reported."""
        if forced and search.lines <= 0:
            self.state.node_limit = min(self.state.node_limit, _FORCED_NODES)
        last = MAX_DEPTH if depth is None else max(1, min(depth, MAX_DEPTH))
        with halting(search, self.halt), self._helped(search, last):
            depths = deepen(self, range(1, last + 1), search.lines)
            return self._analyse(position, search, depths) if search.lines > 0 else self._play(search, depths)

    def _play(self, search: Search, depths: Iterator[list[Line]]) -> str:
        win = None
        for [line] in depths:
            search.report(line)
            win = line.moves[0] if line.score >= PROVEN else None
        return win or self.best_line()[0]  # an unfinished depth may have found a better move

    def _analyse(self, position: Board, search: Search, depths: Iterator[list[Line]]) -> str:
        unsearched = Line(moves=self.best_line()[:1])
        reported: list[Line] = []
        endings: dict[tuple[str, ...], list[str]] = {}
        for lines in depths:
            for line in lines:
                if line.mate is not None and tuple(line.moves) not in endings:
                    endings[tuple(line.moves)] = self._played_out(position, list(line.moves), line.mate)
            if self.halted and reported:  # an ending may have been cut short
                break
            reported = [replace(line, moves=endings.get(tuple(line.moves), line.moves)) for line in lines]
            for line in reported:
                search.report(line)
        if not reported:
            search.report(unsearched)
        return (reported[0] if reported else unsearched).moves[0]

    def _played_out(self, root: Board, moves: list[str], mate: int) -> list[str]:
        """A proven line up to the end of the game: the search leaves off where the rest is plain to it."""
        position = reduce(type(root).play, moves, root)
        if position.outcome is not None or self.halted:
            return moves
        with self._twinned(1) as [scout]:
            scout.state.node_limit = _ENDING_NODES
            while position.outcome is None:
                winning = (mate > 0) == (position.to_move is root.to_move)
                more = scout._proven_line(position, abs(mate) - len(moves), winning=winning)
                if not more:
                    break
                position, moves = reduce(type(root).play, more, position), moves + more
        return moves

    def _proven_line(self, position: Board, plies: int, *, winning: bool) -> list[str]:
        """The next moves of a game that ends within `plies`; none if they are not found."""
        self.load(position)
        for depth in range(1, MAX_DEPTH + 1) if self.aim() else ():
            score = self.search(depth, -INFINITE, INFINITE)
            if self.halted:
                break
            if (score if winning else -score) >= MATE - plies:
                return self.best_line()
            if not winning and depth >= plies:  # every defence is known to lose
                return self.best_line()[:1]
        return []

    @contextmanager
    def _helped(self, search: Search, last: int) -> Iterator[None]:
        """Further threads search the same root, for what they leave in the table.

        A search limited by nodes has none, since they would change its strength from run to run.
        """
        count = min(search.threads, MAX_THREADS) - 1 if self.state.node_limit == _NO_LIMIT else 0
        with self._twinned(count) as helpers:
            # Each takes every other depth, so that it runs ahead of this thread and not beside it.
            threads = [
                threading.Thread(
                    target=deque,
                    args=(deepen(helper, range(1 + number % 2, last + 1, 2), search.lines), 0),
                    name="master-helper",
                    daemon=True,
                )
                for number, helper in enumerate(helpers, 1)
            ]
            for thread in threads:
                thread.start()
            try:
                yield
            finally:
                for helper in helpers:
                    helper.halt()
                for thread in threads:
                    thread.join()

    @contextmanager
    def _twinned(self, count: int) -> Iterator[list[Self]]:
        """Copies of this engine that share its table, halt with it, and add to its nodes."""
        twins = [copy.copy(self) for _ in range(count)]
        for twin in twins:
            twin.state, twin._twins = copy_record(self.state), []
            twin.state.nodes = 0
            self._twins.append(twin)
            if self.halted:  # the clock may have struck during the copying
                twin.halt()
        try:
            yield twins
        finally:
            for twin in twins:
                self._twins.remove(twin)
                self.state.nodes += twin.nodes
                self.state.node_limit += twin.nodes
