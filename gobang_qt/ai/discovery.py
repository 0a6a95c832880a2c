"""Asks each plugin, in a process of its own, which AIs it offers.

When two plugins offer one id, the earlier in the order of `ai.sources` keeps it.
"""

import queue
import time
from collections import deque
from collections.abc import Collection, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace

from gobang_qt.ai import log
from gobang_qt.ai.catalog import AIInfo, Catalog, PluginInfo, Source
from gobang_qt.ai.events import Failed
from gobang_qt.ai.messages import Exited, Load, Loaded
from gobang_qt.ai.process import PluginProcess, not_loaded, not_started
from gobang_qt.ai.sources import all_sources, masters_only, may_offer
from gobang_qt.core.errors import GobangError
from gobang_qt.core.text import Text
from gobang_qt.storage import engines

LOAD_SECONDS = 10.0
_MAX_PROCESSES = 4


def discover(timeout: float = LOAD_SECONDS) -> Catalog:
    """Every plugin, with its AIs or its error. Blocks; each plugin has `timeout` seconds to load."""
    *_, complete = discover_gradually(timeout)
    return complete


def discover_gradually(
    timeout: float = LOAD_SECONDS, wanted: Collection[str] = ()
) -> Generator[Catalog, None, None]:
    """The catalog so far, each time a plugin has answered or failed. The last one is complete.

    A plugin is left out while an earlier one that may offer the same id is still loading.
    Closing the generator ends the processes that are still loading. If only Masters are `wanted`, only
    their plugin is loaded.
    """
    sources, unreadable = all_sources()
    sources = masters_only(sources, wanted) or sources
    answers: dict[Source, PluginInfo] = {}
    if not sources:
        yield Catalog(tuple(unreadable))
    with closing(_load_all(sources, timeout)) as loaded:
        for source, plugin in loaded:
            answers[source] = plugin
            yield Catalog((*_without_duplicates(_uncontested(sources, answers)), *unreadable))


def discover_until(ai_ids: Collection[str]) -> Catalog:
    """The first catalog that has all these AIs, or the complete one if any does not exist."""
    with closing(discover_gradually(wanted=ai_ids)) as catalogs:
        for catalog in catalogs:
            if catalog.ais.keys() >= set(ai_ids):
                break
    return catalog


def find_ai(ai_id: str) -> AIInfo:
    """The AI with this id, as soon as its plugin has answered. Raises `GobangError` if there is none."""
    return require_ai(discover_until([ai_id]), ai_id)


def load_alone(source: Source) -> AIInfo:
    """The plugin's first AI. Raises `GobangError`."""
    [(_, plugin)] = _load_all([source], LOAD_SECONDS)
    if not plugin.ais:
        log.tell(plugin.name, plugin.details)
        error = plugin.error or Text("The plugin no longer offers this AI.")
        raise GobangError(Text("{origin}: {error}", origin=plugin.origin, error=error))
    return plugin.ais[0]


def require_ai(catalog: Catalog, ai_id: str) -> AIInfo:
    """Raises `GobangError` with the likeliest reason if the AI is not in the catalog."""
    if ai_id in catalog.ais:
        return catalog.ais[ai_id]
    for plugin in catalog.plugins:
        if plugin.error and plugin.name in (ai_id, engines.engines_file().name):
            log.tell(plugin.name, plugin.details)
            raise GobangError(Text("{origin}: {error}", origin=plugin.origin, error=plugin.error))
    known = ", ".join(catalog.ais)
    raise GobangError(Text("There is no AI called “{id}”. The choices are: {ids}.", id=ai_id, ids=known))


class _Probe:
    """A process that loads one plugin. Its messages go to `inbox`, each paired with the probe."""

    def __init__(self, source: Source, inbox: "queue.SimpleQueue[tuple[_Probe, object]]") -> None:
        self.source = source
        self.process = PluginProcess(Load(source), lambda message: inbox.put((self, message)))
        self.started = time.monotonic()

    def finish(self, answer: object) -> PluginInfo:
        """End the process, and describe the plugin by its first message."""
        self.process.close()
        plugin = PluginInfo(self.source.name, self.source.origin)
        if isinstance(answer, Loaded):
            return replace(plugin, ais=answer.ais, error=answer.error, details=self.process.details(""))
        assert isinstance(answer, Failed | Exited)
        traceback = answer.details if isinstance(answer, Failed) else ""
        return replace(plugin, error=answer.reason, details=self.process.details(traceback))


def _load_all(sources: Sequence[Source], timeout: float) -> Generator[tuple[Source, PluginInfo], None, None]:
    """Each plugin as it answers, fails or runs out of time. A few load at once."""
    waiting = deque(sources)
    loading: list[_Probe] = []  # the oldest first
    inbox: queue.SimpleQueue[tuple[_Probe, object]] = queue.SimpleQueue()
    try:
        while waiting or loading:
            if waiting and len(loading) < _MAX_PROCESSES:
                source = waiting.popleft()
                try:
                    loading.append(_Probe(source, inbox))
                except OSError as error:
                    yield source, PluginInfo(source.name, source.origin, error=not_started(error))
                continue
            try:
                probe, answer = inbox.get(timeout=max(loading[0].started + timeout - time.monotonic(), 0))
            except queue.Empty:
                probe, answer = loading[0], Failed(None, not_loaded(timeout))
            if probe in loading:  # a finished probe still reports that its process has exited
                loading.remove(probe)
                yield probe.source, probe.finish(answer)
    finally:
        for probe in loading:
            probe.process.close()


def _uncontested(sources: Sequence[Source], answers: Mapping[Source, PluginInfo]) -> list[PluginInfo]:
    """The plugins that have answered and cannot lose an id to one that has not, in the order of `sources`."""
    plugins: list[PluginInfo] = []
    unanswered: list[Source] = []
    for source in sources:
        if source not in answers:
            unanswered.append(source)
        elif not any(may_offer(earlier, ai.id) for earlier in unanswered for ai in answers[source].ais):
            plugins.append(answers[source])
    return plugins


def _without_duplicates(plugins: list[PluginInfo]) -> list[PluginInfo]:
    owners: dict[str, str] = {}
    checked = []
    for plugin in plugins:
        ais, error = [], plugin.error
        for ai in plugin.ais:
            if ai.id in owners and ai.source.is_folder:
                continue  # for release 1.0, a file beside a folder had to pass its AIs on
            if ai.id in owners:
                error = Text("The id “{id}” is already used by {plugin}.", id=ai.id, plugin=owners[ai.id])
            else:
                owners[ai.id] = plugin.origin
                ais.append(ai)
        checked.append(replace(plugin, ais=tuple(ais), error=error))
    return checked
