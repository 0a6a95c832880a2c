"""Small engine programs, each with the habits of a real one. They log what they are told."""

import io
import sys
import textwrap
import zipfile

from pip._vendor.distlib.scripts import ScriptMaker

_FRAME = """import os, sys, time
open("pid", "w").write(str(os.getpid()))
log = open("log", "a", buffering=1)
def say(*lines): print(*lines, sep="\\n", flush=True)
taken, moves = set(), 0
for line in sys.stdin:
    log.write(line)
    word, *rest = line.split()
{body}
"""

_GOMOCUP = """
if word == "ABOUT": say('name="NAME", version="1"')
elif word == "START": taken = set(); say("OK" if rest in (["15"], ["20"]) else "ERROR size")
elif line.strip() == "INFO rule 4": say("ERROR no renju")
elif word[0].isdigit(): taken.add(word.rsplit(",", 1)[0])
elif word in ("BOARD", "YXBOARD"): taken = set(); quiet = word == "YXBOARD"
elif word in ("BEGIN", "TURN", "YXNBEST") or word == "DONE" and not quiet:
    taken.update(rest)
    move = next(p for y in range(15) for x in range(15) if (p := f"{x},{y}") not in taken)
    taken.add(move)
    moves += 1
    THINK
    say(move)
"""

UCI = """
if word == "uci":
    say("id name Fairy", "option name UCI_Variant type combo default chess var chess var xiangqi",
        "option name MultiPV type spin default 1", "uciok")
elif word == "isready": say("readyok")
elif word == "go":
    say("info depth 3 multipv 2 score mate -2 nodes 9 pv a10a9",
        "info depth 4 score cp 5 upperbound pv a10a9", "bestmove h10g8")
"""

UCCI = """
if word == "ucci":
    moves = 1; say("id name ElephantEye", "option usemillisec type check default true", "ucciok")
elif not moves: sys.exit()
elif word == "isready": say("readyok")
elif word == "go":
    say("info time 1 nodes 7", "info depth 2 score 9997 pv h9g7 h0g2", "bestmove h9g7 ponder h0g2")
"""


def gomocup(think="say('MESSAGE dep 3-5 ev -4 nd 48k')", name="Fake"):
    """It fills the board from the top left, after doing `think`."""
    return _GOMOCUP.replace("THINK", think).replace("NAME", name)


def program(folder, body):
    return executable(
        folder / "我的 引擎" / "fake $engine", _FRAME.format(body=textwrap.indent(body, "    "))
    )


def executable(path, code):
    path.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        return _with_launcher(path.with_suffix(".exe"), code)
    path.write_text(f"#!{sys.executable} -IS\n{code}", encoding="utf-8")
    path.chmod(0o755)
    return path


def _with_launcher(path, code):
    """Windows runs no scripts, so this one is put behind the launcher that pip makes commands with."""
    with zipfile.ZipFile(script := io.BytesIO(), "w") as archive:
        archive.writestr("__main__.py", code)
    shebang = f'#!"{sys._base_executable}" -IS\n'.encode()
    path.write_bytes(ScriptMaker(None, None)._get_launcher("t") + shebang + script.getvalue())
    return path


def told(path):
    return path.with_name("log").read_text().splitlines()


def pid(path):
    return int(path.with_name("pid").read_text())
