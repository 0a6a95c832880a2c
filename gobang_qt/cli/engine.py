"""`gobang engine`: any AI as an engine program."""

import click

from gobang_qt.ai import gomocup
from gobang_qt.ai.discovery import find_ai

PROTOCOLS = {"gomoku": gomocup.serve}  # by game


@click.command()
@click.argument("ai_id", metavar="ID")
@click.option("--level", type=int, metavar="N", help="Count from 1, the weakest. Full strength by default.")
@click.option("--seed", type=int, metavar="N", help="Make the AI's random choices repeatable.")
def engine(ai_id: str, level: int | None, seed: int | None) -> None:
    """Serve an AI by the Gomocup protocol, on standard input and output."""
    info = find_ai(ai_id)
    if level is not None and not 1 <= level <= len(info.levels):
        offer = f"levels 1 to {len(info.levels)}" if info.levels else "no levels"
        raise click.ClickException(f"There is no level {level}: {ai_id} has {offer}.")
    serve = next((PROTOCOLS[game] for game in info.games if game in PROTOCOLS), None)
    if serve is None:
        raise click.ClickException(f"{ai_id} plays no game that has an engine protocol.")
    serve(info, level, seed)
