"""`gobang convert`: a file's games in another format."""

from pathlib import Path

import click

from gobang_qt.cli.naming import FILE, naming, tell
from gobang_qt.core.collection import Collection
from gobang_qt.core.errors import FileError
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.storage import files
from gobang_qt.storage.failures import as_file_errors


@click.command()
@click.argument("source", metavar="IN", type=FILE)
@click.argument("target", metavar="OUT", type=FILE)
def convert(source: Path, target: Path) -> None:
    """Write the games of IN in the format that OUT's extension names."""
    with naming(source):
        document = files.load(source)
    with naming(target):
        format = files.format_for(target, GAMES[document.records[0].start.game])
        records = Collection(document.records)  # every game is read, so that every fault is told
        for number, record in enumerate(records, 1):
            for warning in record.warnings:
                tell(source, f"Game {number}: {warning}" if len(records) > 1 else warning)
        with as_file_errors():
            if document.damaged and target.exists() and target.samefile(source):
                raise FileError(Text("The file is damaged, so it is not overwritten. Choose another name."))
        files.save(target, records, format)
    for loss in files.losses(records, format):
        tell(target, loss)
