"""The `gobang-qt` command, and `python -m gobang_qt`."""

import builtins
import gc
import importlib


def drop_import_hook() -> None:
    """PySide's reads the source of every module that is imported, for a feature that is not used here."""
    importlib.import_module("PySide6.QtCore")
    builtins.__import__ = vars(builtins).get("__orig_import__", builtins.__import__)


def main() -> int:
    gc.disable()  # starting makes many objects and no garbage; the window turns it on again once painted
    drop_import_hook()
    from gobang_qt.app import run

    return run()


if __name__ == "__main__":
    raise SystemExit(main())
