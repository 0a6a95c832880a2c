"""Finds the plugins, and asks each one in a process of its own what it offers."""

import queue
import threading
from dataclasses import replace
from functools import partial
from importlib.metadata import entry_points

from gobang_qt.ai.catalog import AIInfo, Catalog, PluginInfo, Source
from gobang_qt.ai.events import Failed
from gobang_qt.ai.messages import Exited, Load, Loaded
from gobang_qt.ai.process import PluginProcess, not_loaded, not_started
from gobang_qt.core.errors import FileError, GobangError
from gobang_qt.core.text import Text
from gobang_qt.storage import engines
from gobang_qt.storage.engines import Program
from gobang_qt.storage.folders import plugin_folder

GROUP = "gobang_qt"
LOAD_SECONDS = 10.0
_OWN_PACKAGE = "gobang-qt"
_EXTERNAL = "gobang_external"  # the plugin that plays through added programs
_AT_ONCE = 4


def discover(timeout: float = LOAD_SECONDS) -> Catalog:
    """Every plugin, with its AIs or its error. Blocks; each plugin has `timeout` seconds to load."""
    programs, unreadable = _added()
    sources = _installed(programs)
    try:
        sources += _dropped_in()
    except OSError as error:
        text = Text("The plugin folder cannot be read: {error}", error=error.strerror)
        unreadable.append(PluginInfo("plugins", str(error.filename), error=text))
    return Catalog((*_without_duplicates(_examine_all(sources, timeout)), *unreadable))


def find_ai(ai_id: str) -> AIInfo:
    """The AI that `discover` would list under `ai_id`, without waiting for plugins that come after it."""
    programs, plugins = _added()
    for sources in (partial(_installed, programs), _dropped_in):
        for source in sources():
            plugins.append(_examine(source, LOAD_SECONDS))
            for ai in plugins[-1].ais:
                if ai.id == ai_id:
                    return ai
    for plugin in plugins:
        if plugin.error and plugin.name in (ai_id, engines.engines_file().name):
            raise GobangError(Text("{origin}: {error}", origin=plugin.origin, error=plugin.error))
    known = ", ".join(Catalog(tuple(plugins)).ais)
    raise GobangError(Text("There is no AI called “{id}”. The choices are: {ids}.", id=ai_id, ids=known))


def program_source(programs: tuple[Program, ...]) -> Source:
    """The plugin that plays through engine programs, set to offer these."""
    for source in _installed(programs):
        if source.target == _EXTERNAL:
            return source
    raise GobangError(Text("The plugin for engine programs is not installed."))


def _added() -> tuple[tuple[Program, ...], list[PluginInfo]]:
    """The added programs, and what went wrong with their file."""
    try:
        return tuple(engines.load()), []
    except FileError as error:
        path = engines.engines_file()
        return (), [PluginInfo(path.name, str(path), error=error.text)]


def _installed(programs: tuple[Program, ...]) -> list[Source]:
    """Our own plugins come first, since the first to claim an id keeps it."""
    points = [(point, point.dist) for point in entry_points(group=GROUP) if point.dist]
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


def _dropped_in() -> list[Source]:
    paths = sorted(plugin_folder().absolute().iterdir())
    return [
        Source(path.stem, str(path)) for path in paths if path.suffix == ".py" and path.name[0] not in "._"
    ]


def _examine_all(sources: list[Source], timeout: float) -> list[PluginInfo]:
    found: dict[Source, PluginInfo] = {}
    turn = threading.Semaphore(_AT_ONCE)

    def examine(source: Source) -> None:
        with turn:
            found[source] = _examine(source, timeout)

    # Not a thread pool: Python waits for one at exit, so a hanging plugin would delay quitting.
    threads = [threading.Thread(target=examine, args=(source,), daemon=True) for source in sources]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return [found[source] for source in sources]


def _examine(source: Source, timeout: float) -> PluginInfo:
    plugin = PluginInfo(source.name, source.origin)
    inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
    try:
        process = PluginProcess(Load(source), inbox.put)
    except OSError as error:
        return replace(plugin, error=not_started(error))
    try:
        answer = inbox.get(timeout=timeout)
    except queue.Empty:
        answer = Failed(None, not_loaded(timeout))
    finally:
        process.close()
    if isinstance(answer, Loaded):
        return replace(plugin, ais=answer.ais, error=answer.error, details=process.details(""))
    assert isinstance(answer, Failed | Exited)
    traceback = answer.details if isinstance(answer, Failed) else ""
    return replace(plugin, error=answer.reason, details=process.details(traceback))


def _without_duplicates(plugins: list[PluginInfo]) -> list[PluginInfo]:
    owners: dict[str, str] = {}
    checked = []
    for plugin in plugins:
        ais, error = [], plugin.error
        for ai in plugin.ais:
            if ai.id in owners:
                error = Text("The id “{id}” is already used by {plugin}.", id=ai.id, plugin=owners[ai.id])
            else:
                owners[ai.id] = plugin.origin
                ais.append(ai)
        checked.append(replace(plugin, ais=tuple(ais), error=error))
    return checked
