"""Grades every move of a game: a glance at each position, then a second look at the suspects."""

import math
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from statistics import fmean
from typing import TypeVar

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.api import Line
from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.core.reading import Progress, part, unwatched
from gobang_qt.core.record import Node, Record
from gobang_qt.study.analyst import Analyst
from gobang_qt.study.chances import chance
from gobang_qt.study.grades import Grade, Graded, Review
from gobang_qt.study.weighing import LOST, Judge, Weighed, led_to, wins

GLANCE_SECONDS = 0.15
_ANALYSTS = 2
_SECOND_LOOKS = 0.28  # seconds for each move of the game, shared among the suspects
_USUAL_MOVES = 60  # a shorter game may take as long as one of this length
_LONGEST_LOOK = 2.0
_FIRST_SHARE = 0.4  # of the progress
_TICK = 0.05  # seconds between reports of progress
_HALVING_LOSS = 0.12  # a move that loses this much chance is 50% accurate

Job = TypeVar("Job")
Result = TypeVar("Result")


def turns_of(record: Record) -> tuple[list[Node], list[tuple[Position, str]]]:
    """The main line's nodes that hold a move, and those moves with the positions that they were made in."""
    nodes, turns, position = [], [], record.start
    for node in record.root.end().path():
        if node.move is not None:
            nodes.append(node)
            turns.append((node.setup or position, node.move))
        position = node.apply(position)
    return nodes, turns


def review(
    turns: Sequence[tuple[Position, str]],
    info: AIInfo,
    progress: Progress = unwatched,
    cancel: threading.Event | None = None,
) -> Review:
    """`progress` is called in the caller's thread."""
    if not turns:
        return Review([], (100.0, 100.0), None)
    pairs = [_playable(position, move) for position, move in turns]
    with ExitStack() as stack:
        count = min(_ANALYSTS, os.cpu_count() or 1)
        team = [Judge(stack.enter_context(closing(Analyst(info))), cancel) for _ in range(count)]
        positions = {_key(position): position for pair in pairs for position in pair}
        readings = _share(
            team,
            lambda judge, key: judge.read(positions[key], GLANCE_SECONDS),
            list(positions),
            part(progress, 0, _FIRST_SHARE),
        )
        glances = [
            first_look(position, readings[_key(position)], led_to(after, readings[_key(after)][-1]))
            for position, after in pairs
        ]
        suspects = [index for index, glance in enumerate(glances) if glance is None]
        seconds = min(_LONGEST_LOOK, _SECOND_LOOKS * max(len(turns), _USUAL_MOVES) / max(1, len(suspects)))
        looks = _share(
            team,
            lambda judge, index: judge.weigh(*pairs[index], seconds),
            suspects,
            part(progress, _FIRST_SHARE, 1),
        )
    weighed = [glance or looks[index] for index, glance in enumerate(glances)]
    moves = [_graded(position, each) for (position, _), each in zip(turns, weighed, strict=True)]
    first, second = turns[0][0].sides
    return Review(moves, (_accuracy(moves, first), _accuracy(moves, second)), _turning_point(moves))


def first_look(position: Position, depths: Sequence[Line], played: Line) -> Weighed | None:
    """None for a suspect: a move that seems bad, or that the analyst chose and then thought worse of."""
    if not depths[-1].moves:  # the record goes on after the rules have drawn the game
        return Weighed(position, played, played)
    hasty = Weighed(position, depths[-1], played)
    if hasty.grade.blames or (hasty.grade is Grade.BEST and not wins(hasty.best) and hasty.loss > LOST):
        return None
    weighed = Weighed.of(position, depths, played)
    return None if weighed.grade.blames else weighed


def _playable(position: Position, move: str) -> tuple[Position, Position]:
    """Before and after the move. Where a record plays on past a repetition, that is forgotten."""
    if position.outcome is not None:
        position = position.decode(position.encode())
    return position, position.replay(move)


def _key(position: Position) -> tuple[str, str | None]:
    return position.encode(), position.last_move


def _share(
    team: Sequence[Judge], work: Callable[[Judge, Job], Result], jobs: Sequence[Job], progress: Progress
) -> dict[Job, Result]:
    """The last job first, since what an AI has learnt of a later position helps it with an earlier one."""
    pending, lock = list(jobs), threading.Lock()
    results: dict[Job, Result] = {}

    def serve(judge: Judge) -> None:
        while True:
            with lock:
                if not pending:
                    return
                job = pending.pop()
            results[job] = work(judge, job)

    with ThreadPoolExecutor(len(team), "review") as pool:
        try:
            running = {pool.submit(serve, judge) for judge in team}
            while running:
                done, running = wait(running, _TICK)
                for future in done:
                    future.result()
                progress(len(results) / len(jobs) if jobs else 1)
        except BaseException:
            for judge in team:  # or the pool would wait for the others to finish
                judge.analyst.close()
            raise
    return results


def _graded(position: Position, weighed: Weighed) -> Graded:
    best, played = weighed.best, weighed.played
    before, after = chance(position, best), chance(position, played)
    return Graded(position, played.moves[0], best.moves[0], weighed.grade, before, after, best)


def _accuracy(moves: Sequence[Graded], side: Side) -> float:
    """Moves in lost positions are left out: they can lose nothing, and would flatter the loser."""
    losses = [move.loss for move in moves if move.position.to_move is side and move.win_before >= LOST]
    return 100 * fmean(math.exp2(-loss / _HALVING_LOSS) for loss in losses) if losses else 100.0


def _turning_point(moves: Sequence[Graded]) -> int | None:
    """The last grave error of the side that ends up lost; failing that, the greatest of the game."""
    errors = [i for i, move in enumerate(moves) if move.grade.blames and move.grade is not Grade.INACCURACY]
    last = moves[-1]
    if min(last.win_after, 1 - last.win_after) < LOST:
        loser = last.position.to_move if last.win_after < LOST else last.position.waiting
        if own := [index for index in errors if moves[index].position.to_move is loser]:
            return own[-1]
    return max(errors, key=lambda index: moves[index].loss, default=None)
