"""The console tool `gobang`. Each subcommand has a module of its own."""

import io
import sys
from pathlib import Path

import click

from gobang_qt.ai.gomocup import GOMOCUP
from gobang_qt.cli import (
    convert,
    db,
    engine,
    info,
    match,
    plugins,
    remote,
    review,
    shortcuts,
    solve,
    tournament,
)
from gobang_qt.core.errors import GobangError
from gobang_qt.games import GAMES

_INTERRUPTED = 130  # as a shell reports Ctrl+C


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gobang-qt", message="%(prog)s %(version)s")
@click.pass_context
def gobang(context: click.Context) -> None:
    """Gobang from the console. The command gobang-qt opens the window."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


for _command in (
    convert.convert,
    db.db,
    engine.engine,
    info.info,
    match.match,
    plugins.plugins,
    remote.host,
    remote.join,
    review.review,
    shortcuts.shortcuts,
    solve.solve,
    tournament.ladder,
    tournament.tournament,
):
    gobang.add_command(_command)


def _arguments() -> list[str]:
    """Yixin-Board starts a program named `engine`, and Piskvork one named `pbrain-*`, with no arguments."""
    program, *arguments = sys.argv
    name = Path(program).stem.lower()
    if not arguments and (name == "engine" or name.startswith("pbrain-")):
        return ["engine", GAMES[GOMOCUP.game].master, "--impatient"]
    return arguments


def main() -> None:
    """Run the tool. Any failure is one line on standard error, and a non-zero exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe would get the local code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        # Click would expand wildcards on Windows, and take game[1].sgf for game1.sgf.
        sys.exit(
            gobang.main(_arguments(), prog_name="gobang", standalone_mode=False, windows_expand_args=False)
        )
    except click.Abort:
        sys.exit(_INTERRUPTED)
    except click.ClickException as error:
        cause, code = error.format_message(), error.exit_code
    except (GobangError, OSError) as error:
        cause, code = str(error), 1
    except Exception as error:
        cause, code = f"Unexpected {type(error).__name__}: {error}", 1
    click.echo("gobang: " + " ".join(cause.splitlines()), err=True)
    sys.exit(code)
