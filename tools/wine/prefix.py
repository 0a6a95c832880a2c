"""A Wine prefix in build/wine, with Windows Python and a copy of the checkout."""

import filecmp
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools import ROOT
from tools.checks.check_oldest import oldest
from tools.packaging import wheels
from tools.wine import WineError

PYTHON = "3.11"  # later ones use WMI and CopyFile2, which Wine 8 lacks
FOLDER = ROOT / "build" / "wine"
DRIVE = FOLDER / "prefix" / "drive_c"
CHECKOUT = DRIVE / "checkout"
_PYTHON_FOLDER = DRIVE / "python"
PYTHON_PROGRAM = _PYTHON_FOLDER / "python.exe"
_WHEELS = FOLDER / "wheels"
_KEPT = ("PATH", "HOME", "USER")
# Wine starts its desktop for the first program that needs one, and it would hold that one's pipes open.
_HOLD_DESKTOP = (
    "import ctypes, sys; print(ctypes.windll.user32.GetDesktopWindow(), flush=True); sys.stdin.read()"
)


def windows_path(path: Path) -> str:
    return ("C:/" + str(path.relative_to(DRIVE)) if path.is_relative_to(DRIVE) else f"Z:{path}").replace(
        "/", "\\"
    )


class Wine:
    """Starts Windows programs. None of this shell's settings for pip, Python or Qt reach them."""

    def __init__(self, display: str) -> None:
        self.environment = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(DRIVE.parent),
            "WINEDEBUG": "-all",
            # No Mono, browser, menu entries or crash dialog. NumPy needs more of the C library than Wine has.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
        }

    def start(self, *command: str | Path, **settings: str) -> subprocess.Popen[bytes]:
        """Its streams are pipes, since Python under Wine can use neither a file nor a terminal."""
        words = [windows_path(each) if isinstance(each, Path) else each for each in command]
        return subprocess.Popen(
            ["wine", *words],
            env=self.environment | settings,
            cwd=DRIVE,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def output(self, *command: str | Path, given: str = "", **settings: str) -> str:
        """Raises `WineError` if the program fails."""
        with self.start(*command, **settings) as process:
            said = process.communicate(given.encode())[0].decode(errors="replace")
        if process.returncode:
            raise WineError(f"{' '.join(map(str, command))} ended with status {process.returncode}:\n{said}")
        return said

    def run_py(self, *arguments: str | Path) -> int:
        """The copy's `tools/run.py`, as a developer on Windows runs it. Returns its status."""
        settings = {
            "PIP_QUIET": "1",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(_WHEELS),
            "PIP_NO_COMPILE": "0",  # pip reads this switch the wrong way round
            "PYTHONUNBUFFERED": "1",
            "WINEPATH": ";".join(map(windows_path, (_PYTHON_FOLDER, _PYTHON_FOLDER / "Library" / "bin"))),
        }
        command = (PYTHON_PROGRAM, CHECKOUT / "tools" / "run.py", *arguments)
        process = self.start(*command, **settings)
        relay = subprocess.Popen(["cat"], stdin=process.stdout)
        status = process.wait()
        with suppress(subprocess.TimeoutExpired):  # a console that Wine has left running may hold the pipe
            relay.wait(1)
        return status

    def server(self, option: str) -> None:
        subprocess.run(["wineserver", option], env=self.environment)


@contextmanager
def running() -> Iterator[Wine]:
    """Wine on a screen of its own, set up if need be. All its programs end with it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        assert screen.stdout
        wine = Wine(f":{screen.stdout.readline().strip()}")
        try:
            _boot(wine)
            holder = wine.start(PYTHON_PROGRAM, "-c", _HOLD_DESKTOP)
            assert holder.stdout
            holder.stdout.readline()
            _copy_checkout()
            yield wine
        finally:
            wine.server("-k")
            screen.terminate()


def _boot(wine: Wine) -> None:
    DRIVE.mkdir(parents=True, exist_ok=True)
    wine.server("-p")
    # Wine's services start with its first program, and would hold that one's pipes open.
    nowhere = subprocess.DEVNULL
    command = ["wine", "winecfg", "-v", "win10"]
    subprocess.run(command, env=wine.environment, check=True, stdout=nowhere, stderr=nowhere)
    if not (_PYTHON_FOLDER / "LICENSE.txt").exists():
        _install_python()


def _install_python() -> None:
    if not shutil.which("micromamba"):
        raise WineError("Windows Python comes from conda-forge, by micromamba, which was not found.")
    shutil.rmtree(_PYTHON_FOLDER, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--always-copy", "--platform", "win-64"]
    source = ["--override-channels", "--channel", "conda-forge", f"python={PYTHON}"]
    subprocess.run([*create, "--prefix", _PYTHON_FOLDER, *source], check=True)
    shutil.rmtree(_PYTHON_FOLDER / "lib", ignore_errors=True)  # laid out for Linux, and it would hide Lib
    shutil.copy(_PYTHON_FOLDER / "ucrtbase.dll", DRIVE / "windows" / "system32")
    for font in "Noto Sans CJK SC", "DejaVu Sans":
        file = subprocess.check_output(["fc-match", "--format=%{file}", font], text=True)
        shutil.copy(file, DRIVE / "windows" / "Fonts")
    shutil.copy(_PYTHON_FOLDER / "LICENSE_PYTHON.txt", _PYTHON_FOLDER / "LICENSE.txt")


def _copy_checkout() -> None:
    """Its lock has the oldest PySide6 allowed, since newer ones need an ICU library that Wine 8 lacks."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    files = {name for name in names if (ROOT / name).is_file()}
    for name in files:
        source, target = ROOT / name, CHECKOUT / name
        if not (target.exists() and filecmp.cmp(source, target)):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
    for folder in {Path(name).parts[0] for name in files}:
        for copy in (CHECKOUT / folder).rglob("*.py"):
            if copy.relative_to(CHECKOUT).as_posix() not in files:
                copy.unlink()
    qt = next(str(each.specifier) for each in oldest() if each.name.startswith("PySide6"))
    pins = [
        re.sub(r"^(pyside6-\w+|shiboken6)==.*", rf"\1{qt}", pin)
        for pin in wheels.pins(wheels.WINDOWS, PYTHON)
    ]
    lock, fetched = "\n".join(pins), _WHEELS / "fetched.txt"
    (CHECKOUT / "requirements.lock").write_text(lock, encoding="utf-8")
    if not (fetched.exists() and fetched.read_text(encoding="utf-8") == lock):
        wheels.download(pins, wheels.WINDOWS, PYTHON, _WHEELS)
        fetched.write_text(lock, encoding="utf-8")
