"""Builds the self-contained folder and this system's installer in dist/. `run.py bundle` runs it."""

import argparse
import platform
import subprocess
import sys
from pathlib import Path

from gobang_qt.cli.desktop import APP, NAME
from tools import ROOT
from tools.packaging.bundle import HERE, VERSION, BundleError, debian, nsis, portable, within_limit
from tools.packaging.bundle.licences import GNU_TEXTS

DIST = ROOT / "dist"
WORK = ROOT / "build"
GNU_FOLDER = Path("/usr/share/common-licenses")


def freeze(gnu_texts: Path) -> None:
    if missing := [name for name in GNU_TEXTS if not (gnu_texts / name).is_file()]:
        raise BundleError(f"{gnu_texts} lacks {', '.join(missing)}. Name their folder with --gnu-texts.")
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *places]
    subprocess.run([*command, HERE / "gobang.spec", "--", gnu_texts], check=True)


def disk_image() -> Path:
    image = DIST / f"{APP}-{VERSION}-{platform.machine()}.dmg"
    source = ["-srcfolder", str(DIST / f"{NAME.en}.app")]
    subprocess.run(
        ["hdiutil", "create", "-ov", "-format", "ULMO", "-volname", NAME.en, *source, image], check=True
    )
    return within_limit(image)


def report(*packages: Path) -> None:
    for package in packages:
        print(f"Built {package} ({package.stat().st_size / 1e6:.1f} MB).", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bundle", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress the .deb lightly, for trials")
    parser.add_argument(
        "--gnu-texts",
        type=Path,
        default=GNU_FOLDER,
        metavar="FOLDER",
        help=f"where the files {', '.join(GNU_TEXTS)} are (default: %(default)s)",
    )
    parser.add_argument("--folder-only", action="store_true", help="make no installer")
    options = parser.parse_args()
    freeze(options.gnu_texts.absolute())
    print(f"Built {DIST / APP}.")
    if options.folder_only:
        return
    if sys.platform == "win32":
        report(nsis.build(DIST / APP, WORK), portable.build(DIST / APP))
    elif sys.platform == "darwin":
        report(disk_image())
    else:
        report(debian.build(DIST / APP, WORK, quick=options.quick))


if __name__ == "__main__":
    try:
        main()
    except (BundleError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
