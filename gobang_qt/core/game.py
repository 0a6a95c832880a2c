"""How a game and its file formats announce themselves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from gobang_qt.core.outcome import Side
from gobang_qt.core.position import Position
from gobang_qt.core.record import Record
from gobang_qt.core.text import Text


@dataclass(frozen=True)
class Format:
    """A kind of file. `read` and `write` raise `FileError`."""

    name: Text
    extension: str  # lower case, with its dot
    recognises: Callable[[bytes], bool]
    read: Callable[[bytes], list[Record]]
    write: Callable[[Sequence[Record]], bytes] | None = None
    position_only: bool = False  # it holds the end of the main line, and no moves


class Swaps(Protocol):
    """What a game must know to be started by a swap rule."""

    def fair_stones(self, position: Position, stones: int) -> list[str]: ...

    def better_side(self, position: Position) -> Side: ...


@dataclass(frozen=True)
class Game:
    name: Text
    position: type[Position]
    rules: Mapping[str, Text]  # the default first; empty if there is no choice
    sizes: Sequence[int]  # empty if there is no choice
    default_size: int | None
    starters: Callable[[str | None], Sequence[Side]]  # the sides that may move first under a rule
    start: Callable[[str | None, int | None, Side], Position]  # from rule, size and starter
    master: str  # the id of its built-in engine
    load_formats: Callable[[], Sequence[Format]]  # a function, since the window starts without them
    openings: Callable[[str | None, int | None], Sequence[Sequence[str]]]  # balanced ones, by rule and size
    swaps: Callable[[], Swaps] | None = None

    @property
    def formats(self) -> Sequence[Format]:
        """First our own, which keeps everything."""
        return self.load_formats()

    @property
    def id(self) -> str:
        return self.position.game
