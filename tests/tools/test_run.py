"""`tools/run.py` with real venv and pip, on a miniature checkout whose packages lie in a local folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from contextlib import suppress

import psutil
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools import ROOT
from tools.launcher import LaunchError
from tools.launcher.commands import tool_command
from tools.launcher.environment import Environment
from tools.packaging.build_hook import RESOURCE_FILE

PYPROJECT = """
build-system = { requires = [], build-backend = "backend", backend-path = ["."] }
project = { name = "game", version = "1", dependencies = ["stones"] }
dependency-groups = { build = [], dev = ["only-online"] }
"""
BACKEND = """
import os, shutil, signal

def build_editable(folder, *args, **options):
    if os.environ.get("PRESS_CTRL_C"):
        os._exit(1) if os.name == "nt" else os.killpg(0, signal.SIGINT)
    return os.path.basename(shutil.copy("game-1-py3-none-any.whl", folder))

build_wheel = build_editable
"""
GAME = "import stones, sys\ndef main():\n    print(stones.VERSION, *sys.argv[1:])\n    return 7"


def write_wheel(folder, name, release, module, scripts=""):
    with zipfile.ZipFile(folder / f"{name}-{release}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{release}.dist-info"
        wheel.writestr(f"{name}.py", module)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {release}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/entry_points.txt", f"[console_scripts]\n{scripts}")
        wheel.writestr(f"{info}/RECORD", "")


def start(checkout, *arguments, **variables):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": checkout.as_uri(), "PIP_CONFIG_FILE": os.devnull}
    return subprocess.Popen(
        [sys.executable, checkout / "tools" / "run.py", *arguments],
        env=os.environ | offline | {"PYTHONIOENCODING": "utf-8"} | variables,
        cwd=checkout.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    )


def run(checkout, *arguments, **variables):
    with start(checkout, *arguments, **variables) as process:
        output, errors = process.communicate(timeout=300)
    return process.returncode, output, errors


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("run") / "my 五子棋"
    shutil.copytree(ROOT / "tools", root / "tools", ignore=shutil.ignore_patterns("__pycache__"))
    (root / RESOURCE_FILE).parent.mkdir(parents=True)
    (root / "pyproject.toml").write_text(PYPROJECT)
    (root / "backend.py").write_text(BACKEND)
    (root / "requirements.lock").write_text("stones==1\n")
    (root / "resources.qrc").write_text("<RCC><qresource><file>note.txt</file></qresource></RCC>")
    (root / "note.txt").write_text("first")
    write_wheel(root, "game", 1, GAME, "gobang = game:main\ngobang-qt = game:main")
    for release in 1, 2:
        write_wheel(root, "stones", release, f"VERSION = {release}")
    status, output, errors = run(root, "gobang")
    assert (status, output) == (7, "1\n"), errors
    return root


def test_a_later_run_installs_nothing(checkout):
    assert run(checkout, "gobang", "info", "a game.sgf") == (7, "1 info a game.sgf\n", "")


def test_resources_are_compiled_for_the_window_only(checkout):
    assert not (checkout / RESOURCE_FILE).exists()
    # This PATH has Qt's tools, and no apt-get that could change the system.
    status, output, errors = run(checkout, "a game.sgf", PATH=sysconfig.get_path("scripts"))
    assert (status, output) == (7, "1 a game.sgf\n"), errors
    assert b"first" in (checkout / RESOURCE_FILE).read_bytes()


def test_a_tool_is_found_in_its_group_and_an_unknown_name_lists_them():
    assert tool_command("check_wheel")[-1] == "tools.checks.check_wheel"
    with pytest.raises(LaunchError, match=r"no tool named commands.* bench_files, "):
        tool_command("commands")


def test_a_failed_download_is_explained_and_leaves_the_game_working(checkout):
    status, _, errors = run(checkout, "check")
    assert status == 1
    assert "Set-up needs the internet" in errors.splitlines()[-1]
    assert run(checkout, "gobang") == (7, "1\n", "")


def starts_afresh(checkout):
    with start(checkout, "gobang") as process:
        first_words = process.stderr.readline()
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.kill()
    return first_words.startswith(f"Making a Python environment in {checkout}")


def test_a_moved_checkout_is_installed_afresh(checkout, tmp_path):
    assert starts_afresh(shutil.copytree(checkout, tmp_path / "moved", symlinks=True))


def test_an_interrupted_install_is_made_afresh(checkout, tmp_path):
    spare = shutil.copytree(checkout, tmp_path / "spare", symlinks=True)
    (checkout / "requirements.lock").write_text("stones==2\n")
    try:
        status, _, errors = run(checkout, "gobang", PRESS_CTRL_C="1")
        # Windows cannot send Ctrl+C to these processes alone, so there the install breaks off by itself.
        expected = (1, "failed") if os.name == "nt" else (130, "Run this again")
        assert (status, expected[1] in errors) == (expected[0], True)
        assert starts_afresh(checkout)
    finally:  # the other tests share this checkout
        shutil.rmtree(checkout)
        spare.rename(checkout)


def test_an_old_python_is_told_so():
    pretend = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", pretend, ROOT / "tools" / "run.py"], capture_output=True)
    assert result.returncode == 1
    assert result.stderr.startswith(b"gobang-qt needs Python 3.11 or newer")


def test_the_lock_file_pins_every_dependency_and_names_no_address():
    environment = Environment(ROOT)
    lock = environment.lock.read_text()
    assert "://" not in lock
    pins = [Requirement(line) for line in lock.splitlines() if not line.startswith("#")]
    pinned = {pin.name: pin.specifier for pin in pins if not pin.marker or pin.marker.evaluate()}
    game = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for wanted in map(
        Requirement, game + environment.requirements("dev") + environment.requirements("build")
    ):
        if not wanted.marker or wanted.marker.evaluate():
            [pin] = pinned[canonicalize_name(wanted.name)]
            assert pin.version in wanted.specifier
