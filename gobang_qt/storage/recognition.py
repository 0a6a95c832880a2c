"""Tells a file's format from its content."""

from bisect import bisect_left

from gobang_qt.core.game import Evidence, Format
from gobang_qt.games import GAMES

_SAMPLE = 1 << 16


def candidates(data: bytes, *, pasted: bool) -> list[Format]:
    """The formats with the strongest claim. There are several only if nothing but replaying can decide."""
    formats = [format for game in GAMES.values() for format in game.formats]
    for evidence in Evidence:
        if pasted and evidence is Evidence.BINARY:
            continue
        found = [format for format in formats if format.evidence is evidence and format.recognises(data)]
        if len(found) > 1 and evidence is Evidence.MARKUP:  # the other is quoted in a comment
            return [min(found, key=lambda format: _first_sign(format, data))]
        if found:
            return found
    return []


def _first_sign(format: Format, data: bytes) -> int:
    return bisect_left(range(0, _SAMPLE, 4), True, key=lambda length: format.recognises(data[:length]))
