"""Finding the AIs, and keeping a process ready for each one that has a seat."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices

from gobang_qt.ai.catalog import AIInfo, Catalog
from gobang_qt.ai.discovery import discover
from gobang_qt.ai.events import Event, Failed, Prepared
from gobang_qt.ai.worker import Worker
from gobang_qt.controller.background import Background
from gobang_qt.controller.base import Controller
from gobang_qt.core.text import Name, Text
from gobang_qt.model.models import Models
from gobang_qt.model.notices import Choice, Notice, Tone, Topic
from gobang_qt.storage.folders import plugin_folder
from gobang_qt.view.window import MainWindow


class WorkersController(Controller):
    """Signals: `heard(Event)`, on the window's thread."""

    heard = Signal(object)
    _received = Signal(str, object)

    def __init__(self, models: Models, window: MainWindow) -> None:
        super().__init__(models, window)
        self._workers: dict[str, Worker] = {}
        self._remarks: set[Name] = set()
        self._closed = False
        self._discovery = Background(self)
        self._received.connect(self._on_received, Qt.ConnectionType.QueuedConnection)
        self.commands.plugins.triggered.connect(self._show_plugins)
        self.game.updated.connect(self._follow_seats)
        self.discover()

    def worker(self, ai: str) -> Worker:
        if ai not in self._workers:
            self._workers[ai] = Worker(self.models.opponents.ais[ai], partial(self._received.emit, ai))
            self.models.opponents.set_preparing(ai, True)
        return self._workers[ai]

    def close(self) -> None:
        self._closed = True
        self._discovery.cancel()
        self._dismiss(*self._workers)

    def discover(self, *, fresh: bool = False, then: Callable[[], None] = lambda: None) -> None:
        self._discovery.start(lambda _: discover(), partial(self._on_discovered, fresh, then))

    def pass_on_remark(self, ai: AIInfo, prepared: Prepared) -> None:
        """Each remark is shown once in a launch, however often the AI's process is started."""
        if prepared.remark and prepared.remark not in self._remarks:
            self._remarks.add(prepared.remark)
            self.notices.warn(Topic.STORAGE, Text("A note from {name}", name=ai.name), prepared.remark)

    def _reload(self) -> None:
        """A plugin's code may have changed, so none of the running ones is kept."""
        self.discover(fresh=True)

    def _on_discovered(self, fresh: bool, then: Callable[[], None], catalog: Catalog) -> None:
        stale = [ai for ai, worker in self._workers.items() if fresh or worker.info != catalog.ais.get(ai)]
        self._dismiss(*stale)
        self.models.opponents.set_catalog(catalog)
        self._follow_seats()
        self.notices.withdraw(Topic.PLUGINS)
        if broken := [plugin for plugin in catalog.plugins if plugin.error]:
            title = Text(
                "A plugin could not be loaded: {names}", names=", ".join(plugin.name for plugin in broken)
            )
            choices = (Choice(Text("Details"), self._show_plugins),)
            self.notices.post(Topic.PLUGINS, Notice(title, (broken[0].error,), Tone.WARNING, choices))
        then()

    def _on_received(self, ai: str, event: Event) -> None:
        if ai not in self._workers:
            return
        if isinstance(event, Failed):
            self.models.opponents.failures[ai] = event
        if isinstance(event, Prepared):
            self.pass_on_remark(self._workers[ai].info, event)
        if isinstance(event, Prepared | Failed):
            self.models.opponents.set_preparing(ai, False)
        self.heard.emit(event)

    def _follow_seats(self) -> None:
        if self._closed:
            return
        opponents = self.models.opponents
        seated = {player.ai for player in self.game.table.players}
        # One that is still preparing may finish, so that a long compile is not thrown away.
        self._dismiss(*(self._workers.keys() - seated - opponents.preparing))
        for ai in seated & opponents.ais.keys():
            self.worker(ai)

    def _dismiss(self, *ais: str) -> None:
        for ai in ais:
            self._workers.pop(ai).close()
            self.models.opponents.set_preparing(ai, False)

    def _show_plugins(self) -> None:
        from gobang_qt.view.dialogs.plugins import PluginsDialog

        dialog = PluginsDialog(self.window, self.models.opponents)
        dialog.reload_requested.connect(self._reload)
        dialog.folder_requested.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(plugin_folder())))
        dialog.open()
