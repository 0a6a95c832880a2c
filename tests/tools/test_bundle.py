"""The installers, made from a miniature folder. `tools/checks/check_bundle.py` tries a real one."""

import shutil
import subprocess

import pytest

from tools.packaging.bundle import BundleError, contents, debian, nsis


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my dist" / "gobang-qt"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "data").touch(0o600)
    for name in "gobang-qt", "gobang":
        (folder / name).touch(0o700)
    return folder


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_deb_serves_every_user(folder, tmp_path):
    package = debian.build(folder, tmp_path, quick=True)
    rows = map(
        str.split, subprocess.check_output(["dpkg-deb", "--contents", package], text=True).splitlines()
    )
    modes = {row[5]: row[0] for row in rows}
    assert modes["./opt/gobang-qt/gobang"] == "-rwxr-xr-x"
    assert modes["./opt/gobang-qt/_internal/data"] == "-rw-r--r--"
    assert {"./usr/bin/gobang-qt", "./usr/share/applications/gobang-qt.desktop"} <= modes.keys()
    assert "libpulse0" in subprocess.check_output(["dpkg-deb", "--field", package, "Depends"], text=True)


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_windows_installer_compiles_without_a_warning(folder, tmp_path):
    assert nsis.build(folder, tmp_path).read_bytes().startswith(b"MZ")


def test_nothing_under_the_gpl_alone_gets_in():
    core = ("PySide6/Qt/lib/libQt6Core.so.6", "/venv/libQt6Core.so.6", "BINARY")
    keyboard = ("PySide6/Qt6VirtualKeyboard.dll", "/venv/Qt6VirtualKeyboard.dll", "BINARY")
    readline = ("libreadline.so.8", "/lib/x86_64-linux-gnu/libreadline.so.8", "BINARY")
    assert contents.pruned([core, keyboard, readline]) == [core]
    with pytest.raises(BundleError, match="Charts"):
        contents.pruned([("libQt6Charts.so.6", "/venv/libQt6Charts.so.6", "BINARY")])
    excluded = set(contents.excluded_modules())
    assert {"readline", "pytest", "sgfmill"} <= excluded
    assert excluded.isdisjoint(
        {"chardet", "msgspec", "numba", "llvmlite", "PySide6", "shiboken6", "gobang_qt"}
    )
