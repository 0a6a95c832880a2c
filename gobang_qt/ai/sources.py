"""Where the plugins are, in order of precedence: built-in ones, other packages, then drop-in files."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

from gobang_qt.ai.catalog import PluginInfo, Source
from gobang_qt.core.errors import FileError, GobangError
from gobang_qt.core.text import Text
from gobang_qt.games import GAMES
from gobang_qt.storage import engines
from gobang_qt.storage.engines import Program
from gobang_qt.storage.folders import plugin_folder

_ENTRY_POINT_GROUP = "gobang_qt"
_OWN_PACKAGE = "gobang-qt"
_MASTER = "gobang_master"
_EXTERNAL = "gobang_external"  # the plugin that plays through added engine programs


def all_sources() -> tuple[list[Source], list[PluginInfo]]:
    """Every plugin, and an error entry if the list of added programs or the plugin folder is unreadable."""
    programs: tuple[Program, ...] = ()
    unreadable = []
    try:
        programs = tuple(engines.load())
    except FileError as error:
        path = engines.engines_file()
        unreadable.append(PluginInfo(path.name, str(path), error=error.text))
    sources = _installed(programs)
    try:
        sources += dropped_in()
    except FileNotFoundError:
        pass  # it could not be made, so it holds no plugin; whoever writes to the home says why
    except OSError as error:
        text = Text("The plugin folder cannot be read: {error}", error=error.strerror)
        unreadable.append(PluginInfo("plugins", str(error.filename), error=text))
    return sources, unreadable


def program_source(programs: tuple[Program, ...]) -> Source:
    """The plugin that plays through engine programs, set to offer these."""
    for source in _installed(programs):
        if source.target == _EXTERNAL:
            return source
    raise GobangError(Text("The plugin for engine programs is not installed."))


def masters_only(sources: Iterable[Source], wanted: Collection[str]) -> list[Source]:
    """The Masters' plugin, if `wanted` names Masters and nothing else. No other plugin can have their ids."""
    if wanted and {game.master for game in GAMES.values()}.issuperset(wanted):
        return [source for source in sources if source.target == _MASTER]
    return []


def may_offer(source: Source, ai_id: str) -> bool:
    """Whether a plugin that has not loaded yet could turn out to offer this id.

    A package could offer any. A drop-in file is expected to have its ids in quotes in its text.
    """
    if source.package is not None:
        return True
    path = Path(source.target)
    try:
        text = path.read_bytes() if path.is_file() else b""  # reading a named pipe would block
    except OSError:
        return False
    return re.search(rb"""["']%b["']""" % re.escape(ai_id.encode()), text) is not None


def _installed(programs: tuple[Program, ...]) -> list[Source]:
    points = [(point, point.dist) for point in entry_points(group=_ENTRY_POINT_GROUP) if point.dist]
    points.sort(key=lambda pair: (pair[1].name != _OWN_PACKAGE, pair[0].name))
    return [
        Source(
            point.name,
            point.value,
            f"{dist.name} {dist.version}",
            programs if point.value == _EXTERNAL else (),
        )
        for point, dist in points
    ]


def drop_in(path: Path) -> Source | None:
    """The plugin that this file or folder is, if it is one. Raises `OSError`."""
    code, helpers = path, path.parent.glob("_*.py")
    if path.is_dir():
        code, helpers = path / "__init__.py", path.rglob("*.py")
        if not (code.is_file() and b"gobang_ais" in code.read_bytes()):  # data, or a plugin's helpers
            return None
    elif path.suffix != ".py":
        return None
    stamps = (each.stat().st_mtime_ns + each.stat().st_size for each in (code, *helpers) if each.is_file())
    return Source(path.name.removesuffix(".py"), str(code), stamp=sum(stamps))


def is_edited(source: Source) -> bool:
    """Since it was found."""
    path = Path(source.target)
    try:
        return source.package is None and drop_in(path.parent if source.is_folder else path) != source
    except OSError:
        return True


def dropped_in() -> list[Source]:
    """Files come before folders. Raises `OSError` if the folder cannot be read."""
    sources = []
    for path in sorted(plugin_folder().absolute().iterdir()):
        with suppress(PermissionError, FileNotFoundError):
            sources.append(drop_in(path) if path.name[0] not in "._" else None)
    return sorted(filter(None, sources), key=lambda source: source.is_folder)
