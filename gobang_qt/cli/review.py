"""`gobang review`: a grade for each move of a game."""

import json
from pathlib import Path

import click

from gobang_qt.ai.programs import resolve_ais
from gobang_qt.cli.naming import FILE, naming, warn
from gobang_qt.cli.saving import save_games, would_overwrite
from gobang_qt.core.errors import FileError, GobangError
from gobang_qt.core.outcome import SIDE_NAMES
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.storage import files
from gobang_qt.study import review as study
from gobang_qt.study.annotation import annotate
from gobang_qt.study.effort import DEEP, USUAL
from gobang_qt.study.grades import Review


@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
@click.option("--analyst", metavar="AI", help="An AI's id or an engine program's path. Master by default.")
@click.option("--out", type=FILE, metavar="FILE", help="Write the game with comments and variations.")
@click.option("--deep", is_flag=True, help="Search six times as long.")
def review(file: Path, as_json: bool, analyst: str | None, out: Path | None, deep: bool) -> None:
    """Grade each move of the main line of FILE's first game."""
    from tqdm import tqdm  # the other commands start without it

    with naming(file):
        document = files.load(file)
        record = document.records[0]
    game, several = GAMES[record.start.game], len(document.records) > 1
    for warning in record.warnings:
        warn(file, warning)
    if several:
        warn(file, "Only the first game is reviewed.")
    if out:
        with naming(out):
            format = files.format_for(out, game)
            if (document.damaged or several) and would_overwrite(out, file):
                raise FileError(Text("Overwriting the file would lose part of it. Choose another name."))
    [info] = resolve_ais([analyst or game.master])
    nodes, turns = study.turns_of(record)
    with naming(file), tqdm(total=100, bar_format="{l_bar}{bar}|", leave=False, disable=None) as bar:

        def show(done: float) -> None:
            bar.update(round(100 * done) - bar.n)

        try:
            found = study.review(turns, info, show, effort=DEEP if deep else USUAL)
        except GobangError as error:
            raise FileError(error.text) from error
    click.echo(json.dumps(_facts(found)) if as_json else _table(record, found))
    if out:
        annotate(nodes, found, str)
        save_games(file, out, [record], format)


def _facts(found: Review) -> dict[str, object]:
    return {
        "accuracy": [round(accuracy, 1) for accuracy in found.accuracy],
        "moves": [
            {
                "move": each.move,
                "best": each.best,
                "grade": each.grade,
                "win_before": round(each.win_before, 3),
                "win_after": round(each.win_after, 3),
                "reason": str(each.reason.words) if each.reason else None,
            }
            for each in found.moves
        ],
    }


def _table(record: Record, found: Review) -> str:
    rows = []
    for index, each in enumerate(found.moves):
        grade = "lost" if each.in_lost_position else each.grade
        row = f"{index + 1:3}  {SIDE_NAMES[each.position.to_move]!s:5}  {each.move:4}  {grade:10}"
        row += f"  {each.win_before:4.0%} -> {each.win_after:4.0%}"
        row += f"  better: {each.best}" if each.grade.is_error else ""
        rows.append(row + ("  (turning point)" if index == found.turning_point else ""))
        rows += [f"     {each.reason.words}"] if each.reason else []
    sides = zip(record.start.sides, found.accuracy, strict=True)
    return "\n".join([*rows, "Accuracy: " + ", ".join(f"{SIDE_NAMES[side]} {a:.0f}%" for side, a in sides)])
