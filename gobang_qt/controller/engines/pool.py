"""The engines that sit in the game's two seats, each with its own process."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt, Signal

from gobang_qt.ai.catalog import AIInfo
from gobang_qt.ai.events import Failed, Prepared
from gobang_qt.games import GAMES
from gobang_qt.model.opponents import OpponentsModel
from gobang_qt.model.preferences import Preferences
from gobang_qt.play.players.engine import Engine, EngineOptions


class EnginePool(QObject):
    """One that loses its seat while it prepares may finish, so that a long compile is not thrown away."""

    _status_heard = Signal(object, object)

    def __init__(
        self,
        opponents: OpponentsModel,
        preferences: Preferences,
        prepared: Callable[[AIInfo, Prepared], None],
    ) -> None:
        super().__init__(opponents)
        self._opponents, self._preferences, self._prepared = opponents, preferences, prepared
        self._seated: Sequence[Engine | None] = ()
        self._running: list[Engine] = []
        self._preparing: set[Engine] = set()
        self._compiling: set[str] = set()  # the games whose Master has had its chance
        self._status_heard.connect(self._on_status, Qt.ConnectionType.QueuedConnection)

    def seat(self, ais: Sequence[AIInfo | None]) -> Sequence[Engine | None]:
        """An engine for each AI. Those that run already are used again, in their own seats if possible."""
        seated = [
            engine if engine and engine.info == ai else None
            for engine, ai in zip(self._seated or [None] * len(ais), ais, strict=True)
        ]
        for seat, ai in enumerate(ais):
            if ai and not seated[seat]:
                spare = (each for each in self._running if each.info == ai and each not in seated)
                seated[seat] = next(spare, None) or self._start(ai)
        self._seated = seated
        self._close_spares()
        return seated

    def compile_masters(self) -> None:
        """On a first launch, so that the other game is ready when the user turns to it."""
        for game in GAMES.values():
            master = self._opponents.ais.get(game.master)
            if master and master.must_compile and game.id not in self._compiling:
                self._compiling.add(game.id)
                begun = ((each.info.source, each.info.games) for each in self._running)
                if (master.source, master.games) not in begun:
                    self._start(master)

    def close(self) -> None:
        self._seated = ()
        self._compiling.update(GAMES)
        self._preparing.clear()
        self._close_spares(wait=True)

    def _start(self, ai: AIInfo) -> Engine:
        engine = Engine(ai, self._options, self._status_heard.emit)
        self._running.append(engine)
        self._preparing.add(engine)
        return engine

    def _options(self) -> EngineOptions:
        preferences = self._preferences
        return EngineOptions(
            preferences.thinking_seconds,
            1 + preferences.two_threads,
            preferences.ai_resigns,
            preferences.ponder,
            preferences.books,
        )

    def _on_status(self, engine: Engine, status: Prepared | Failed) -> None:
        if engine in self._running:
            if isinstance(status, Failed):
                self._opponents.failures[engine.info.id] = status
            else:
                self._prepared(engine.info, status)
            self._preparing.discard(engine)
            self._close_spares()

    def _close_spares(self, *, wait: bool = False) -> None:
        for engine in [each for each in self._running if each not in (*self._seated, *self._preparing)]:
            self._running.remove(engine)
            engine.close(wait=wait)
        self._opponents.set_preparing(
            [each.info.name for each in self._seated if each and each in self._preparing]
        )
