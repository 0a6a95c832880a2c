"""The lock file's wheels for another system. pip would judge the lock's markers by this one."""

import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement

from tools import ROOT


@dataclass(frozen=True)
class System:
    name: str
    sys_platform: str
    machine: str
    platforms: tuple[str, ...]  # as wheels name them

    def needs(self, requirement: Requirement, python: str) -> bool:
        environment = {
            "sys_platform": self.sys_platform,
            "platform_system": self.sys_platform.replace("win32", "windows").title(),
            "os_name": "nt" if self.sys_platform == "win32" else "posix",
            "platform_machine": self.machine,
            "python_version": python,
            "python_full_version": f"{python}.0",
            "extra": "",
        }
        return requirement.marker is None or requirement.marker.evaluate(environment)


WINDOWS = System("Windows", "win32", "AMD64", ("win_amd64",))
APPLE_MAC = System("Apple silicon Mac", "darwin", "arm64", ("macosx_14_0_arm64",))
INTEL_MAC = System("Intel Mac", "darwin", "x86_64", ("macosx_14_0_x86_64",))
LINUX = System(
    "Linux", "linux", "x86_64", ("manylinux2014_x86_64", *(f"manylinux_2_{n}_x86_64" for n in range(17, 35)))
)


def pins(system: System, python: str) -> list[str]:
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    locked = (Requirement(line) for line in lines if not line.startswith("#"))
    return [f"{each.name}{each.specifier}" for each in locked if system.needs(each, python)]


def download(wanted: Iterable[str], system: System, python: str, folder: Path) -> list[Path]:
    """The wheels, from `folder` where it has them already. Raises `subprocess.CalledProcessError`."""
    target = [f"--python-version={python}", *(f"--platform={each}" for each in system.platforms)]
    command = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--only-binary=:all:",
        "--dest",
        str(folder),
    ]
    told = subprocess.run([*command, *target, *wanted], check=True, capture_output=True, text=True).stdout
    return [wheel for wheel in folder.glob("*.whl") if wheel.name in told]
