"""Imports one plugin and checks the AIs that it offers. This runs in the plugin's process only."""

import importlib.util
import operator
import pkgutil
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from gobang_qt.ai import hookspecs
from gobang_qt.ai.catalog import AI_ID, AIInfo, Source
from gobang_qt.api import AI, AIError, Program, hookimpl
from gobang_qt.core.errors import GobangError
from gobang_qt.core.option import Option, Settings, value_from
from gobang_qt.core.text import Name, Text

T = TypeVar("T")


class PluginError(GobangError):
    """A plugin does not keep to the interface."""


def list_ais(source: Source) -> list[object]:
    """Whatever the plugin's hook lists. Raises what the plugin raises, or `PluginError`."""
    manager = _manager(source)
    if not manager.hook.gobang_ais.get_hookimpls():
        raise PluginError(Text("The plugin has no gobang_ais function marked with @hookimpl."))
    match manager.hook.gobang_ais(programs=source.programs):
        case [Iterable() as ais] if not isinstance(ais, str):
            return list(ais)
    raise PluginError(Text("The plugin's gobang_ais function must return a list of AI objects."))


def identify_program(source: Source, program: Program) -> AIInfo:
    """Have the plugin try a new engine program, and describe it as an AI. Raises `PluginError`."""
    try:
        source = replace(source, programs=(_manager(source).hook.gobang_identify(program=program),))
    except AIError as error:
        text = Text(
            "{file} cannot be used as an engine. {cause}",
            file=program.path.name,
            cause=shortened(error.cause),
        )
        raise PluginError(text) from error
    return describe(list_ais(source)[0], source)


def shortened(words: Name) -> Name:
    """A plugin's message, cut to one line that the window has room for."""
    return Name(one_line(words.en, 450), one_line(words.zh, 450))


def describe(ai: object, source: Source) -> AIInfo:
    """The facts about `ai`, in built-in types only. Raises `PluginError` if any is malformed."""
    if not isinstance(ai, AI):
        raise PluginError(
            Text("The plugin announced {value}, which is not an AI object.", value=short_repr(ai))
        )

    def read(field: str, convert: Callable[[Any], T]) -> T:
        try:
            return convert(getattr(ai, field))
        except GobangError as error:
            raise PluginError(error.text) from error
        except (AttributeError, TypeError, ValueError) as error:
            text = Text("The “{field}” of {ai} is missing or malformed.", field=field, ai=type(ai).__name__)
            raise PluginError(text) from error

    info = AIInfo(
        id=read("id", _id),
        name=read("name", _name),
        games=read("games", lambda games: _each(games, plain_str)),
        rules=read("rules", lambda rules: None if rules is None else _each(rules, plain_str)),
        sizes=read("sizes", lambda sizes: None if sizes is None else _each(sizes, operator.index)),
        levels=read("levels", lambda levels: _each(levels, _name)),
        source=source,
        must_compile=getattr(ai, "_must_compile", bool)() is True,
    )
    declared = {
        id: each
        for kind in reversed(type(ai).__mro__)
        for id, each in vars(kind).items()
        if isinstance(each, Option)
    }
    options = [read(id, partial(_option, option)) for id, option in declared.items()]
    return replace(info, options=info.program.options if info.program else tuple(options))


def apply_settings(ai: AI, info: AIInfo, settings: Settings) -> None:
    """One that does not fit was stored for an earlier version of the plugin, and is passed over."""
    for option in info.options if info.program is None else ():
        if isinstance(option.default, Path) and option.default.name and info.source.package is None:
            setattr(ai, option.id, Path(info.source.target).parent / option.default)
        with suppress(GobangError, KeyError):
            setattr(ai, option.id, value_from(option, dict(settings)[option.id]))


def plain_str(text: object) -> str:
    """`text` as a true `str` that can be printed, even if it was a NumPy string or an enum member."""
    if not isinstance(text, str):
        raise TypeError(f"{short_repr(text)} is not a string")
    return text.encode(errors="replace").decode()


def short_repr(value: object, limit: int = 60) -> str:
    return one_line(repr(value), limit)


def one_line(text: str, limit: int) -> str:
    text = " ".join(plain_str(text).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _manager(source: Source) -> pluggy.PluginManager:
    manager = pluggy.PluginManager(hookimpl.project_name)
    manager.add_hookspecs(hookspecs)
    manager.register(pkgutil.resolve_name(source.target) if source.package else _import(Path(source.target)))
    return manager


def _import(path: Path) -> object:
    # The folder goes last on the path and the module's name gets a prefix, so that a plugin called
    # random.py does not hide the standard module.
    name = path.parent.name if path.name == "__init__.py" else path.stem
    sys.path += map(str, path.parents[: 1 + (path.name == "__init__.py")])
    sys.dont_write_bytecode = path.name == "__init__.py"  # for its other modules, as below
    spec = importlib.util.spec_from_file_location(f"gobang_plugin_{name.replace('.', '_')}", path)
    assert spec
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # Python's bytecode cache compares only size and whole seconds, so it could miss a quick edit.
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def _option(option: Option[Any], _value: object) -> Option[Any]:
    kind: Any = next(
        (kind for kind in (bool, int, float, str, Path) if isinstance(option.default, kind)), None
    )
    if kind is None:
        raise TypeError("not a switch, a number, a text or a file")
    least, most = (None if limit is None else float(limit) for limit in (option.least, option.most))
    name, choices = _name(option.name or option.id), _each(option.choices, str)
    plain = Option(kind(option.default), name=name, least=least, most=most, choices=choices, id=option.id)
    value_from(plain, str(plain.default))
    return plain


def _id(value: object) -> str:
    if not AI_ID.fullmatch(text := plain_str(value)):
        raise ValueError("an id is made of letters, digits, dots and dashes")
    return text


def _name(value: object) -> Name:
    en, zh = (value.en, value.zh) if isinstance(value, Name) else (value, "")
    name = Name(one_line(plain_str(en), 60), one_line(plain_str(zh), 60))
    if not name.en:
        raise ValueError("the name is empty")
    return name


def _each(values: Iterable[Any], convert: Callable[[Any], T]) -> tuple[T, ...]:
    if isinstance(values, str):
        raise TypeError("expected a list or a tuple, not one string")
    return tuple(convert(value) for value in values)
