"""Installs the Windows program under Wine, uses it as a player would, and removes it again."""

import getpass
import http.client
import shutil
import time
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gobang_qt.cli.desktop import APP
from gobang_qt.core.errors import FileError
from gobang_qt.core.record import Record
from gobang_qt.remote.links import parse_link
from gobang_qt.storage import files
from tools.checks.random_guest import RandomGuest
from tools.packaging.bundle.start import PORTABLE_HOME
from tools.wine import WineError
from tools.wine.desktop import Desktop, wait_for
from tools.wine.prefix import DRIVE, FOLDER, Wine, windows_path

PICTURES = FOLDER / "screenshots"
_LOCAL = DRIVE / "users" / getpass.getuser() / "AppData" / "Local"
_PROGRAM, _HOME = _LOCAL / "Programs" / APP, _LOCAL / APP
_OWN_FILES = DRIVE / "我的 文件"
_SAVED = _OWN_FILES / "第一局.sgf"
_GOBANG, _XIANGQI = "五子棋", "象棋"
_MANAGERS_PATIENCE = 3  # seconds
_ADDED = "engine-master"
_CENTRE, _PLAY_AGAINST_IT = (450, 400), (877, 325)  # in the window


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise WineError(f"It is not so that {what}.")
    print(f"Under Wine, {what}.", flush=True)


def _autosave(ending: str) -> Record | None:
    """The newest of one game."""
    with suppress(OSError, ValueError, FileError):
        newest = max(_HOME.glob(f"autosave/[0-9a-f]*{ending}"), key=lambda path: path.stat().st_mtime)
        return files.load(newest).records[0]
    return None


def _moves_played(ending: str) -> int:
    return len(record.main_line()) if (record := _autosave(ending)) else 0


class Trial:
    def __init__(self, wine: Wine, installer: Path, portable: Path) -> None:
        self._wine, self._installer, self._portable = wine, installer, portable
        for folder in (_PROGRAM, _HOME, _OWN_FILES, PICTURES):
            shutil.rmtree(folder, ignore_errors=True)
        for folder in (_HOME, _OWN_FILES, PICTURES):
            folder.mkdir(parents=True)
        (_HOME / "preferences.ini").write_text('[General]\nlanguage="\\"zh\\""\n', encoding="utf-8")
        self._desktop = Desktop(wine, PICTURES)

    def run(self) -> None:
        self._install()
        self._start_engine(_PROGRAM)
        with self._window(_GOBANG):
            self._play_gobang_and_save()
            self._play_an_added_engine()
            self._play_xiangqi()
        self._reopen()
        self._host()
        _expect(not any(_HOME.rglob("*.code")), "nothing was compiled")
        _expect(not (_HOME / "errors.log").exists(), "no error was logged")
        self._uninstall()
        self._run_portable()

    def _install(self) -> None:
        self._wine.output(self._installer, "/S")
        _expect(any(DRIVE.glob("users/*/**/Start Menu/Programs/*.lnk")), "the installer fills the Start menu")

    def _start_engine(self, folder: Path) -> None:
        began = time.perf_counter()
        with self._wine.start(folder / "pbrain-gobang.exe") as engine:
            assert engine.stdin
            assert engine.stdout
            engine.stdin.write(b"START 15\r\n")
            engine.stdin.flush()
            answer, seconds = engine.stdout.readline(), time.perf_counter() - began
            move = engine.communicate(b"INFO timeout_turn 500\r\nTURN 7,7\r\nEND\r\n")[0].split()[-1:]
        works = answer.strip() == b"OK" and b"," in b"".join(move) and seconds < _MANAGERS_PATIENCE
        _expect(works, f"{windows_path(folder)} answers a first START in {seconds:.2f} s, and moves")

    @contextmanager
    def _window(self, title: str, *arguments: Path) -> Iterator[None]:
        with self._wine.start(_PROGRAM / f"{APP}.exe", *arguments) as window:
            try:
                self._desktop.turn_to(title)
                yield
                self._desktop.keys("ctrl+q")
                wait_for("the window to close", lambda: window.poll() is not None)
            except WineError:
                self._desktop.photograph("failure")
                window.kill()
                raise

    def _play(self, ending: str, move: str) -> None:
        wanted = _moves_played(ending) + 2
        self._desktop.enter(move)
        wait_for(f"the answer to {move}", lambda: _moves_played(ending) == wanted)

    def _choose_file(self, dialog: str, path: Path) -> None:
        self._desktop.turn_to(dialog)
        self._desktop.keys("Home", "shift+End")
        self._desktop.enter(windows_path(path))
        wait_for("the dialog to close", lambda: not self._desktop.has(dialog))
        self._desktop.turn_to(_GOBANG)

    def _play_gobang_and_save(self) -> None:
        self._desktop.click(_GOBANG, *_CENTRE)
        wait_for("the answer to a click", lambda: _moves_played(".sgf") == 2)
        self._play(".sgf", "c3")
        self._desktop.photograph("gobang")
        self._desktop.keys("ctrl+s")
        self._choose_file("保存棋谱", _SAVED)
        wait_for(_SAVED.name, _SAVED.exists)
        _expect(len(files.load(_SAVED).records[0].main_line()) == 4, "Gobang is played and saved")

    def _play_an_added_engine(self) -> None:
        self._desktop.keys("alt+o", "Up", "Up", "Up", "Up", "Return")
        self._choose_file("Gomocup", _PROGRAM / "pbrain-gobang.exe")
        wait_for("the engine to be added", (_HOME / "engines.json").exists)

        def take_the_offer() -> bool:
            self._desktop.click(_GOBANG, *_PLAY_AGAINST_IT)
            time.sleep(1)
            return _ADDED in (_HOME / "preferences.ini").read_text(encoding="utf-8")

        wait_for("the offer to play against it", take_the_offer)
        self._play(".sgf", "m13")
        self._desktop.photograph("engine")
        self._desktop.keys("ctrl+s")
        _expect((game := _autosave(".sgf")) and _ADDED in game.headers["Table"], "an added engine plays")

    def _play_xiangqi(self) -> None:
        self._desktop.keys("alt+g", "Down", "Down", "Right", "Down", "Return")
        self._desktop.turn_to(_XIANGQI)
        for move in ("h2e2", "h0g2"):
            self._play(".pgn", move)
        self._desktop.photograph("xiangqi")
        _expect(_moves_played(".pgn") == 4, "Xiangqi is played")

    def _reopen(self) -> None:
        copy = Path(shutil.copy(_SAVED, _SAVED.with_stem("复盘")))
        with self._window(copy.stem, copy):
            self._desktop.photograph("reopened")
            _expect(self._desktop.has(copy.name), "a file with a Chinese name opens again")

    def _host(self) -> None:
        command = ("host", "--as", "master", "--time", "0.1", "--bind", "127.0.0.1")
        with self._wine.start(_PROGRAM / "gobang.exe", *command) as host:
            assert host.stdout
            link = host.stdout.readline().decode().strip()
            address, port, secret = parse_link(link)
            with closing(http.client.HTTPConnection(address, port)) as browser:
                browser.request("GET", f"/{secret}/traditional.js")
                _expect("認輸" in browser.getresponse().read().decode(), "a guest's page is served")
            with closing(RandomGuest(link, seed=1)):
                wait_for("the end of the hosted game", lambda: host.poll() is not None)
        _expect(host.returncode == 0, "a guest plays a hosted game to its end")

    def _uninstall(self) -> None:
        self._wine.output(_PROGRAM / "uninstall.exe", "/S")
        wait_for("the program's folder to go", lambda: not _PROGRAM.exists())
        links = [link for link in DRIVE.glob("users/*/**/*.lnk") if link.stem in ("Gobang", _GOBANG)]
        _expect(
            not links and (_HOME / "preferences.ini").exists(), "uninstalling leaves only the user's data"
        )

    def _run_portable(self) -> None:
        with zipfile.ZipFile(self._portable) as archive:
            archive.extractall(_OWN_FILES)
        self._start_engine(folder := _OWN_FILES / APP)
        self._wine.output(folder / "gobang.exe", "db", "import", _SAVED)
        stored = (folder / PORTABLE_HOME / "collections.sqlite").exists()
        _expect(stored and not any(_HOME.rglob("*.code")), "the portable folder keeps its own data")
