"""Writes records as PGN. Moves are in ICCS, which every program reads the same way."""

from collections.abc import Iterator, Sequence

from gobang_qt.core.outcome import Ending, result_text
from gobang_qt.core.record import Node, Record
from gobang_qt.xiangqi.fen import START
from gobang_qt.xiangqi.formats.common import half_moves_before, move_number, xiangqi
from gobang_qt.xiangqi.formats.pgn import values


def write(records: Sequence[Record]) -> bytes:
    # "replace" is for half of a surrogate pair, which no encoding can hold.
    return "\n".join(map(_game, records)).encode("utf-8", "replace")


def _game(record: Record) -> str:
    start = xiangqi(record.root.setup or record.start)
    result = result_text(record.result, start.sides)
    tags = "".join(
        f'[{name} "{values.tag_text(text)}"]\n' for name, text in _tags(record, start.encode(), result)
    )
    moves = "".join(_moves(record.root, half_moves_before(start)))
    return f"{tags}\n{(_notes(record.root) + moves).lstrip()}\n{result}\n"


def _tags(record: Record, fen: str, result: str) -> Iterator[tuple[str, str]]:
    yield "Game", "Chinese Chess"
    yield from ((name, record.headers[name]) for name in values.HEADERS if record.headers.get(name))
    yield from ((name, record.players.get(side, "")) for name, side in values.PLAYERS.items())
    yield "Result", result
    if record.result and record.result.ending is not Ending.UNSTATED:
        yield "Ending", record.result.ending.value
    yield from ((name, text) for name, texts in (record.root.unknown or {}).items() for text in texts)
    if fen != START:
        yield "FEN", fen
    yield "Format", "ICCS"


def _moves(root: Node, first: int) -> Iterator[str]:
    """A task is text to write, or a node whose children are to be written, with its count of half-moves."""
    pending: list[str | tuple[Node, int, bool]] = [(root, first, True)]
    while pending:
        task = pending.pop()
        if isinstance(task, str):
            yield task
            continue
        node, half_moves, interrupted = task
        if node.children:
            main, *others = node.children
            yield (" " if half_moves % 2 else "\n") + _step(main, half_moves, numbered=interrupted)
            pending.append((main, half_moves + bool(main.move), bool(others) or not main.move))
            for other in reversed(others):
                opening = " (" + _step(other, half_moves, numbered=True)
                pending += [")", (other, half_moves + bool(other.move), not other.move), opening]


def _step(node: Node, half_moves: int, *, numbered: bool) -> str:
    setup = f"{{{values.command_text('setup', node.setup.encode())}}} " if node.setup else ""
    if node.move is None:
        return f"{setup}{{{values.command_text('node')}}}{_notes(node)}"
    number = move_number(half_moves) + " " if numbered or half_moves % 2 == 0 else ""
    glyphs = "".join(" " + glyph for glyph in (node.unknown or {}).get(values.GLYPHS, ()))
    return f"{setup}{number}{node.move[:2].upper()}-{node.move[2:].upper()}{glyphs}{_notes(node)}"


def _notes(node: Node) -> str:
    notes = [values.command_text("label", point, label) for point, label in (node.labels or {}).items()]
    if node.seconds_left is not None:
        notes.append(values.command_text("clk", values.clock_text(node.seconds_left)))
    if node.comment:
        notes.append(values.comment_text(node.comment))
    return f" {{{' '.join(notes)}}}" if notes else ""
