"""`gobang engine`: any AI as an engine program."""

import click

from gobang_qt.ai.discovery import find_ai
from gobang_qt.ai.gomocup import GOMOCUP
from gobang_qt.ai.session import serve
from gobang_qt.ai.uci import UCI
from gobang_qt.cli.options import check_level

PROTOCOLS = (GOMOCUP, UCI)


@click.command()
@click.argument("ai_id", metavar="ID")
@click.option("--level", type=int, metavar="N", help="Count from 1, the weakest. Full strength by default.")
@click.option("--seed", type=int, metavar="N", help="Make the AI's random choices repeatable.")
def engine(ai_id: str, level: int | None, seed: int | None) -> None:
    """Serve an AI on standard input and output: Gomocup for Gobang, UCI for Xiangqi."""
    info = find_ai(ai_id)
    check_level(info, level)
    protocols = [protocol for protocol in PROTOCOLS if protocol.game in info.games]
    if not protocols:
        raise click.ClickException(f"{ai_id} plays no game that has an engine protocol.")
    serve(info, level, seed, protocols)
