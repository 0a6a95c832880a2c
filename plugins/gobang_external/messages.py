"""Reads the progress that Gomocup engines print. The protocol gives it no form, so each has its own."""

import re
from dataclasses import replace

from gobang_qt.api import PASS, GomokuPosition, Line

_DEPTH = re.compile(r"\b(?:depth|dep)[ :=]+([0-9]{1,3})", re.IGNORECASE)
_SCORE = re.compile(r"\b(?:evaluation|eval|ev|score)[ :=]+([+-]?M?[0-9]{1,9})\b", re.IGNORECASE)
_NODES = re.compile(r"\b(?:nodes?|nd)[ :=]+([0-9]{1,15})([km]?)\b", re.IGNORECASE)
_UNITS = {"": 1, "k": 1000, "m": 1_000_000}
# Only in the form of `gobang engine` is it known which way the rows count.
_OWN_FORM = re.compile(r"MESSAGE depth \d+ eval \S+ nodes \d+ nps \d+ pv (.*)")
_RAPFI_FACT = re.compile(r"INFO (PV|DEPTH|TOTALNODES|EVAL|BESTLINE) (.*)")
_POINT = re.compile(r"(-?[0-9]{1,2}),(-?[0-9]{1,2})")


def move_at(position: GomokuPosition, x: int, y: int) -> str:
    """A point off the board stays as it was written, for the referee to refuse."""
    if (x, y) == (-1, -1):
        return PASS
    return position.move_at(x, y) if 0 <= x < position.size and 0 <= y < position.size else f"{x},{y}"


class Messages:
    """Follows one search."""

    def __init__(self, position: GomokuPosition) -> None:
        self._position = position
        self._facts: dict[str, str] = {}
        self._has_lines = False
        self.without_moves: Line | None = None  # the last score of an engine that prints no line

    def hear(self, text: str) -> Line | None:
        line = None
        if text == "INFO PV DONE":
            line = self._rapfi_line()
        elif fact := _RAPFI_FACT.fullmatch(text):
            self._facts[fact[1]] = fact[2]
        elif scored := _scored(text):  # in any line: PentaZen writes its depth as a byte, at times a line end
            if own := _OWN_FORM.fullmatch(text):
                line = replace(scored, moves=own[1].split())
            elif not self._has_lines:
                self.without_moves = scored
        if line is not None:
            self._has_lines, self.without_moves = True, None
        return line

    def _rapfi_line(self) -> Line | None:
        facts, self._facts = self._facts, {}
        line = _scored(f"depth {facts.get('DEPTH')} eval {facts.get('EVAL')} nodes {facts.get('TOTALNODES')}")
        if line is None or not re.fullmatch("[0-9]{1,3}", facts.get("PV", "")):
            return None
        moves = [
            move_at(self._position, int(x), int(y)) for x, y in _POINT.findall(facts.get("BESTLINE", ""))
        ]
        return replace(line, moves=moves, rank=int(facts["PV"]) + 1)


def _scored(text: str) -> Line | None:
    score, depth, nodes = _SCORE.search(text), _DEPTH.search(text), _NODES.search(text)
    if score is None:
        return None
    written = score[1].upper()
    value = int(written.replace("M", ""))
    return Line(
        moves=(),
        depth=int(depth[1]) if depth else 0,
        score=0 if "M" in written else value,
        mate=value if "M" in written else None,
        nodes=int(nodes[1]) * _UNITS[nodes[2].lower()] if nodes else 0,
    )
