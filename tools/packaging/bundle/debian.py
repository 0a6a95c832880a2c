"""The Debian package: the folder under /opt, with its commands, menu entry and file types."""

import os
import platform
import shutil
import subprocess
from pathlib import Path

from gobang_qt.cli.desktop import APP, linux
from tools.launcher import needs
from tools.packaging.bundle import PROJECT, VERSION, within_limit

_FONT = "fonts-noto-cjk"
# Qt needs these too, but they are so common that the launcher does not look for them.
_BASE_LIBRARIES = {"libstdc++6", "libwayland-egl1", "libzstd1", "zlib1g"}


def build(folder: Path, work: Path, *, quick: bool) -> Path:
    """Menus and file types are refreshed by dpkg's triggers, so the package runs no scripts."""
    tree = work / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    _lay_out(folder, tree)
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    kilobytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(_control(architecture, kilobytes), encoding="utf-8")
    for path in (tree, *tree.rglob("*")):  # the builder's umask must not decide who may read them
        if not path.is_symlink():
            path.chmod(0o755 if os.access(path, os.X_OK) else 0o644)
    package = folder.with_name(f"{APP}_{VERSION}_{architecture}.deb")
    compression = ["-Zgzip", "-z1"] if quick else ["-Zxz", "-z9"]
    subprocess.run(["dpkg-deb", "--root-owner-group", *compression, "--build", tree, package], check=True)
    return package if quick else within_limit(package)


def _lay_out(folder: Path, tree: Path) -> None:
    home = Path("/opt", APP)
    shutil.copytree(folder, tree / "opt" / APP, symlinks=True)
    commands, documents = tree / "usr" / "bin", tree / "usr" / "share" / "doc" / APP
    commands.mkdir(parents=True)
    for name in APP, "gobang", "pbrain-gobang":
        (commands / name).symlink_to(home / name)
    linux.write_entries(tree / "usr" / "share", home / APP)
    documents.mkdir(parents=True)
    (documents / "licences").symlink_to(home / "_internal" / "licences")
    (documents / "copyright").symlink_to("licences/README.txt")


def _control(architecture: str, kilobytes: int) -> str:
    # Where a library's name has gained `t64`, its package still provides the old name.
    libraries = sorted({need.package for need in needs.WINDOW} - {_FONT} | _BASE_LIBRARIES)
    return f"""\
Package: {APP}
Version: {VERSION}
Architecture: {architecture}
Maintainer: The {APP} project
Installed-Size: {kilobytes}
Depends: libc6 (>= {platform.libc_ver()[1]}), {", ".join(libraries)}
Recommends: {_FONT} | fonts-wqy-microhei
Section: games
Priority: optional
Description: {PROJECT["Summary"]}
 Play against the built-in engines, a friend or another engine program,
 and study game records. In English and Chinese.
"""
