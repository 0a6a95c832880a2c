"""Writes real plugin files, and watches real processes."""

import subprocess
import sys
import textwrap
import time

import psutil

from gobang_qt.ai import sources
from gobang_qt.ai.catalog import AIInfo
from gobang_qt.api import Name
from gobang_qt.storage.folders import plugin_folder

TIMEOUT = 60  # seconds; only a test that fails waits this long
GOBANG = [sys.executable, "-c", "from gobang_qt.cli import main; main()"]
# Starts three processes fewer, since it does not load the built-in plugins.
GOBANG_WITH_DROP_INS_ONLY = [
    *GOBANG[:-1],
    f"from gobang_qt.ai import sources; sources.entry_points = lambda group: []; {GOBANG[-1]}",
]
UNTIL_GO = "while not (HERE / 'go').exists(): time.sleep(0.01)"
UNTIL_STOPPED = "search.stop.wait()"
HOLD_THE_GIL = "sum(range(10**15))"

_TEMPLATE = """
import ctypes, os, pathlib, subprocess, sys, time
from gobang_qt.api import *

HERE = pathlib.Path(__file__).parent

class Trial(AI):
    id = {name!r}
    name = "Trial"
    levels = ["Low", Name("High", "高")]

    def prepare(self):
{prepare}

    def choose_unprepared(self, position, search):
{unprepared}

    def choose(self, position, search):
{choose}
        return position.legal_moves()[0]

{extra}

@hookimpl
def gobang_ais():
    return [Trial()]
"""


def drop_in(name, source):
    path = plugin_folder() / f"{name}.py"
    path.write_text(textwrap.dedent(source), encoding="utf-8")
    return path


def trial(name="trial", *, choose="pass", prepare="pass", unprepared="pass", extra=""):
    """Drop in an AI with these method bodies. Unless `choose` returns, it takes the first legal move."""
    bodies = {"choose": choose, "prepare": prepare, "unprepared": unprepared}
    bodies = {key: textwrap.indent(textwrap.dedent(body), " " * 8) for key, body in bodies.items()}
    path = drop_in(name, _TEMPLATE.format(name=name, extra=extra, **bodies))
    levels = (Name("Low"), Name("High", "高"))
    return AIInfo(name, Name("Trial"), ("gomoku",), None, None, levels, sources.drop_in(path))


def go():
    """Release the plugins that wait in `UNTIL_GO`."""
    (plugin_folder() / "go").touch()


def gobang(*arguments, stdin="", command=GOBANG, **options):
    return subprocess.run(
        [*command, *arguments], input=stdin, capture_output=True, encoding="utf-8", timeout=TIMEOUT, **options
    )


def serve(ai_id, *options, stdin):
    """Run `gobang engine` for a drop-in AI."""
    return gobang("engine", ai_id, *options, stdin=stdin, command=GOBANG_WITH_DROP_INS_ONLY)


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)


def running(pid):
    """A zombie counts as gone: a container may have nothing that collects orphans."""
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
