"""Plays the games of a match, several at a time."""

import queue
import random
import threading
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date

from gobang_qt.ai.match.player import Abandoned, Entrant, Fault, Forfeit, Player
from gobang_qt.core.outcome import Ending, Outcome
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record

_GLANCE = 0.2  # seconds; Windows delivers Ctrl+C only between waits


@dataclass(frozen=True)
class Pairing:
    """Games 0 and 1 share an opening, as do 2 and 3. A has the first colour in the even ones."""

    number: int
    opening: Position
    seed: int


@dataclass
class Played:
    """Whatever is indexed by 0 and 1 here is A's and B's."""

    number: int
    record: Record
    score: float = 0.5  # A's
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))  # for each move
    forfeit: tuple[int, Fault] | None = None


def pairings(openings: Sequence[Position], games: int, seed: int) -> list[Pairing]:
    """No opening comes twice until all have been used."""
    chance = random.Random(seed)
    shuffled = chance.sample(openings, len(openings))
    return [
        Pairing(number, shuffled[number // 2 % len(shuffled)], chance.getrandbits(30))
        for number in range(games)
    ]


def play_all(
    entrants: Sequence[Entrant], games: Sequence[Pairing], at_once: int, stop: threading.Event
) -> Generator[Played, None, None]:
    """Each game as it ends, until all have or `stop` is set. Raises `GobangError` if an AI cannot start."""
    waiting, turn = iter(games), threading.Lock()
    finished: queue.SimpleQueue[Played] = queue.SimpleQueue()

    def next_game() -> Pairing | None:
        with turn:
            return next(waiting, None)

    def run_table() -> None:
        with closing(Player(entrants[0], stop)) as a, closing(Player(entrants[1], stop)) as b:
            try:
                for pairing in iter(next_game, None):
                    finished.put(_play((a, b), pairing))
            except Abandoned:
                pass
            except Exception as error:
                stop.set()
                failures.append(error)

    failures: list[Exception] = []
    tables = [threading.Thread(target=run_table, daemon=True) for _ in range(min(at_once, len(games)))]
    for table in tables:
        table.start()
    try:
        while any(table.is_alive() for table in tables) or not finished.empty():
            with suppress(queue.Empty):
                yield finished.get(timeout=_GLANCE)
    finally:
        stop.set()
        for table in tables:
            table.join()
    if failures:
        raise failures[0]


def _play(players: Sequence[Player], pairing: Pairing) -> Played:
    position = pairing.opening
    for player in players:
        player.get_ready(position)
    seats = {side: (index + pairing.number) % 2 for index, side in enumerate(position.sides)}
    record = Record(
        position.start,
        players={side: players[seat].entrant.name for side, seat in seats.items()},
        headers={
            "Event": " vs ".join(player.entrant.name for player in players),
            "Date": date.today().isoformat(),
            "Round": str(pairing.number + 1),
        },
    )
    played, node = Played(pairing.number, record), record.root
    for move in position.moves:
        node = node.add(move)
    chance = random.Random(pairing.seed)
    outcome = None
    while outcome is None:
        seat = seats[position.to_move]
        try:
            move, seconds = players[seat].move(position, chance.getrandbits(30))
        except Forfeit as forfeit:
            played.forfeit = seat, forfeit.fault
            node.comment = f"{players[seat].entrant.name} forfeits. {forfeit}"
            outcome = Outcome(
                position.waiting, Ending.TIME if forfeit.fault is Fault.TIME else Ending.UNSTATED
            )
        else:
            played.seconds[seat].append(seconds)
            position, node = position.play(move), node.add(move)
            outcome = position.outcome
    record.result = outcome
    if outcome.winner is not None:
        played.score = 1 - seats[outcome.winner]
    return played
