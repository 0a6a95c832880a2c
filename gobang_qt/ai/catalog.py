"""What is known about plugins and their AIs without loading them."""

import re
from dataclasses import dataclass, field
from typing import Any

from gobang_qt.core.option import Option, Settings
from gobang_qt.core.position import Position
from gobang_qt.core.text import Name, Text
from gobang_qt.games import GAMES
from gobang_qt.storage.engines import Program

AI_ID = re.compile(r"\w[\w.-]*")
# What an AI that names no rules plays. Never extend this: such an AI cannot know a rule added later.
RULES_OF_RELEASE_1_0 = ("freestyle", "standard", "renju")


@dataclass(frozen=True)
class Source:
    """Where a plugin's code is."""

    name: str
    target: str  # an entry point's value, or the path of a drop-in file or of a folder's `__init__.py`
    package: str | None = None  # the name and version of what installed it; None for a drop-in file
    programs: tuple[Program, ...] = ()  # the added engine programs; only the `external` plugin has any
    stamp: int = 0  # of a drop-in's code; it changes when that is edited

    @property
    def is_folder(self) -> bool:
        return self.target.endswith("__init__.py")

    @property
    def origin(self) -> str:
        return self.target if self.package is None else f"{self.package} ({self.target})"


@dataclass(frozen=True)
class AIInfo:
    """What an AI says about itself."""

    id: str
    name: Name
    games: tuple[str, ...]
    rules: tuple[str, ...] | None  # None is `RULES_OF_RELEASE_1_0`
    sizes: tuple[int, ...] | None  # None is every size
    levels: tuple[Name, ...]
    source: Source
    options: tuple[Option[Any], ...] = field(default=(), hash=False)
    settings: Settings = ()  # with which it is to run
    must_compile: bool = field(default=False, compare=False)  # a built-in AI whose first start will be slow

    @property
    def program(self) -> Program | None:
        """If it is someone's engine program."""
        return next((program for program in self.source.programs if program.id == self.id), None)

    def plays_rule(self, rule: str | None) -> bool:
        """None is the rule of a game that has only one, as Xiangqi has."""
        return rule is None or rule in (RULES_OF_RELEASE_1_0 if self.rules is None else self.rules)

    def refusal(self, position: Position) -> Text | None:
        """Why this AI cannot play the game, rule or size of `position`, or None if it can."""
        game, rule, size = GAMES[position.game], position.rule, position.size
        if position.game not in self.games:
            return Text("{ai} does not play {game}.", ai=self.name, game=game.name)
        if rule is not None and not self.plays_rule(rule):
            return Text("{ai} does not play the {rule} rule.", ai=self.name, rule=game.rules[rule].title)
        if size is not None and self.sizes is not None and size not in self.sizes:
            return Text("{ai} does not play on a {size}×{size} board.", ai=self.name, size=size)
        return None


@dataclass(frozen=True)
class PluginInfo:
    """One plugin. It can have both AIs and an error, when only some of its AIs were refused."""

    name: str
    origin: str
    ais: tuple[AIInfo, ...] = ()
    error: Text | None = None
    details: str = ""  # the traceback, and the last of what the plugin printed


@dataclass(frozen=True)
class Catalog:
    plugins: tuple[PluginInfo, ...] = ()

    @property
    def ais(self) -> dict[str, AIInfo]:
        return {ai.id: ai for plugin in self.plugins for ai in plugin.ais}
