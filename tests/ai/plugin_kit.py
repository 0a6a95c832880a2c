"""Writes real plugin files, and watches real processes."""

import os
import subprocess
import sys
import textwrap
import time

from gobang_qt.ai.catalog import AIInfo, Source
from gobang_qt.api import Name
from gobang_qt.storage.folders import plugin_folder

TIMEOUT = 30
GOBANG = [sys.executable, "-c", "from gobang_qt.cli import main; main()"]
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
    return AIInfo(name, Name("Trial"), ("gomoku",), None, None, levels, Source(name, str(path)))


def gobang(*arguments, stdin="", **options):
    return subprocess.run(
        [*GOBANG, *arguments], input=stdin, capture_output=True, text=True, timeout=TIMEOUT, **options
    )


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)


def running(pid):
    """A zombie counts as gone: a container may have nothing that collects orphans."""
    if sys.platform == "win32":
        return f" {pid} " in subprocess.run(["tasklist", "/nh"], capture_output=True, text=True).stdout
    if sys.platform == "linux":
        try:
            with open(f"/proc/{pid}/stat") as stat:  # noqa: PTH123
                return stat.read().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
