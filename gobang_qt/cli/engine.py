"""`gobang engine`: any AI as an engine program."""

import time

import click

from gobang_qt.ai.gomocup import GOMOCUP
from gobang_qt.ai.seating import level_of, seat
from gobang_qt.ai.session import serve
from gobang_qt.ai.uci import UCI
from gobang_qt.cli.contest import verbose_option

PROTOCOLS = (GOMOCUP, UCI)
_START_SECONDS = 1.0  # with the launch before it, this stays within 2 s


@click.command()
@click.argument("ai_id", metavar="ID")
@click.option("--level", type=int, metavar="N", help="Count from 1, the weakest. Full strength by default.")
@click.option("--seed", type=int, metavar="N", help="Make the AI's random choices repeatable.")
@click.option("--impatient", is_flag=True, hidden=True)  # the manager would give up on a slow start
@verbose_option
def engine(ai_id: str, level: int | None, seed: int | None, impatient: bool) -> None:
    """Serve an AI on standard input and output: Gomocup for Gobang, UCI for Xiangqi."""
    began = time.monotonic()
    [(_, info, named_level)] = seat([ai_id])
    level = named_level if level is None else level_of(info, str(level))
    protocols = [protocol for protocol in PROTOCOLS if protocol.game in info.games]
    if not protocols:
        raise click.ClickException(f"{ai_id} plays no game that has an engine protocol.")
    start_by = began + _START_SECONDS if impatient and not info.must_compile else None
    serve(info, level, seed, protocols, start_by)
