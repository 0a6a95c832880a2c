"""Checks that the lock file can be installed on every system and Python, by downloading its wheels."""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from tools import ROOT
from tools.packaging import wheels

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SUPPORTED = {
    wheels.WINDOWS: PYTHONS,
    wheels.LINUX: PYTHONS,
    wheels.APPLE_MAC: PYTHONS,
    wheels.INTEL_MAC: PYTHONS[:3],  # Numba left these Macs before Python 3.14
}


def requirements_of(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        name = min((each for each in archive.namelist() if each.endswith(".dist-info/METADATA")), key=len)
        return message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])


def faults(system: wheels.System, python: str, folder: Path) -> Iterator[str]:
    try:
        files = wheels.download(wheels.pins(system, python), system, python, folder)
    except subprocess.CalledProcessError as error:
        yield error.stderr.strip().splitlines()[-1]
        return
    versions = dict(parse_wheel_filename(file.name)[:2] for file in files)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = [*project["dependencies"], *(each for file in files for each in requirements_of(file))]
    for each in map(Requirement, needed):
        locked = versions.get(canonicalize_name(each.name))
        if system.needs(each, python) and (locked is None or locked not in each.specifier):
            yield f"{each} is needed, and the lock has {locked or 'none'}"


def main() -> int:
    failed = False
    with tempfile.TemporaryDirectory(prefix="gobang-wheels-") as folder:
        for system, pythons in SUPPORTED.items():
            for python in pythons:
                found = list(faults(system, python, Path(folder)))
                failed |= bool(found)
                print(f"{system.name}, Python {python}: {'; '.join(found) or 'complete'}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
