"""`gobang plugins`: the AIs on offer."""

import json

import click

from gobang_qt.ai.discovery import discover


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
@click.option("--verbose", "-v", is_flag=True, help="Add tracebacks, and what plugins printed.")
def plugins(as_json: bool, verbose: bool) -> None:
    """List the AIs. Plugins that failed to load go to standard error."""
    catalog = discover()
    for plugin in catalog.plugins:
        if plugin.error:
            click.echo(f"{plugin.origin}: {plugin.error}", err=True)
        if verbose and plugin.details:
            click.echo(plugin.details, err=True)
    ais = [(ai.id, ai.name.en, ai.games, [level.en for level in ai.levels]) for ai in catalog.ais.values()]
    keys = ("id", "name", "games", "levels")
    if as_json:
        click.echo(json.dumps([dict(zip(keys, ai, strict=True)) for ai in ais], indent=2))
        return
    rows = [[key.upper() for key in keys]]
    for ai_id, name, games, levels in ais:
        numbered = ", ".join(f"{number} {level}" for number, level in enumerate(levels, 1))
        rows.append([ai_id, name, ", ".join(games), numbered or "-"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
