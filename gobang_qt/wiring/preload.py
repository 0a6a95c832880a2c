"""Loads in a thread, soon after the launch, what would otherwise stall the first move, page or explorer."""

import gc
import importlib
import threading
from functools import cache

from gobang_qt.games import GAMES
from gobang_qt.study import course, puzzles


@cache
def preload(game_id: str) -> None:
    """Once for each game."""
    threading.Thread(target=_load, args=(game_id,), name="preload", daemon=True).start()


def _load(game_id: str) -> None:
    GAMES[game_id].load_formats()
    course.built_in(game_id)
    puzzles.built_in(game_id)
    for module in ("importing", "own", "queries"):
        importlib.import_module(f"gobang_qt.storage.collections.{module}")
    gc.freeze()  # all this lasts, and walking it would take the collector a frame or two each time
