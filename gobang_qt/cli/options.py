"""Kinds of value on the command line."""

from collections.abc import Callable
from typing import TypeVar

import click

from gobang_qt.ai.catalog import AIInfo

T = TypeVar("T")

_LONGEST = 3600.0  # seconds


def check_level(info: AIInfo, level: int | None) -> None:
    if level is not None and not 1 <= level <= len(info.levels):
        offer = f"levels 1 to {len(info.levels)}" if info.levels else "no levels"
        raise click.ClickException(f"There is no level {level}: {info.id} has {offer}.")


def duration(text: str) -> float:
    value = float(text)
    if not 0 < value <= _LONGEST:
        raise ValueError(f"{text} is not a time above 0 and up to {_LONGEST:g} seconds.")
    return value


def each(kind: Callable[[str], T]) -> Callable[[str], tuple[T, T]]:
    """One value for both sides, or two with a comma between them."""

    def both(text: str) -> tuple[T, T]:
        first, comma, second = text.partition(",")
        return kind(first), kind(second if comma else first)

    return both
