"""`gobang engine`: any AI as an engine program."""

import click

from gobang_qt.ai.discovery import find_ai
from gobang_qt.ai.gomocup import GOMOCUP
from gobang_qt.ai.session import serve
from gobang_qt.ai.uci import UCI

PROTOCOLS = (GOMOCUP, UCI)


@click.command()
@click.argument("ai_id", metavar="ID")
@click.option("--level", type=int, metavar="N", help="Count from 1, the weakest. Full strength by default.")
@click.option("--seed", type=int, metavar="N", help="Make the AI's random choices repeatable.")
def engine(ai_id: str, level: int | None, seed: int | None) -> None:
    """Serve an AI on standard input and output: Gomocup for Gobang, UCI for Xiangqi."""
    info = find_ai(ai_id)
    if level is not None and not 1 <= level <= len(info.levels):
        offer = f"levels 1 to {len(info.levels)}" if info.levels else "no levels"
        raise click.ClickException(f"There is no level {level}: {ai_id} has {offer}.")
    protocols = [protocol for protocol in PROTOCOLS if protocol.game in info.games]
    if not protocols:
        raise click.ClickException(f"{ai_id} plays no game that has an engine protocol.")
    serve(info, level, seed, protocols)
