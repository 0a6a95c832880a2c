"""Importing games into a collection, on several cores once there are many."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gobang_qt.core.reading import Progress, part
from gobang_qt.storage.collections.changes import Batch, sum_popular
from gobang_qt.storage.collections.file import connected
from gobang_qt.storage.collections.sources import Outcome, Refusal, Task, tasks_in, work

_CHUNK = 200  # tasks for one process at a time. The first chunk starts none
_BATCH = 20_000  # games in one transaction
_MOST_PROCESSES = 6


class Report(NamedTuple):
    imported: int
    duplicates: int
    refused: list[Refusal]
    games: set[str]  # the kinds that were found


def import_games(paths: Sequence[Path], name: str, progress: Progress) -> Report:
    """If it is cancelled or killed, whole batches stay, and importing again adds the rest."""
    refused, games = [], set()
    with connected() as connection, closing(_outcomes(tasks_in(paths, part(progress, 0, 0.95)))) as outcomes:
        batch = Batch(connection, name)
        for outcome in outcomes:
            if isinstance(outcome, Refusal):
                refused.append(outcome)
            else:
                batch.add(outcome)
                games.add(outcome.game)
            if len(batch) >= _BATCH:
                batch.store()
        batch.store()
        if batch.added:
            sum_popular(connection)
    return Report(batch.added, batch.duplicates, sorted(refused, key=lambda each: each[:2]), games)


def default_name(paths: Sequence[Path]) -> str:
    first = paths[0].absolute()
    return (first.parent.name if len(paths) > 1 else first.stem) or str(first)


def _chunks(items: Iterator[Task | Outcome]) -> Iterable[tuple[list[Task], list[Outcome]]]:
    while chunk := list(islice(items, _CHUNK)):
        yield (
            [each for each in chunk if isinstance(each, Task)],
            [each for each in chunk if not isinstance(each, Task)],
        )


def _outcomes(items: Iterator[Task | Outcome]) -> Generator[Outcome, None, None]:
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    pool: ProcessPoolExecutor | None = None
    pending: deque[Future[list[Outcome]]] = deque()
    try:
        for number, (tasks, done) in enumerate(_chunks(items)):
            yield from done
            if number == 0:
                yield from work(tasks)
            else:
                pool = pool or ProcessPoolExecutor(
                    count, multiprocessing.get_context("spawn"), _end_with_parent
                )
                pending.append(pool.submit(work, tasks))
            if len(pending) > 4 * count:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """In a worker. Ctrl+C is for the parent, and a killed parent must leave no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
