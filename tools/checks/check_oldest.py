"""Runs the tests with the oldest version of each library that `pyproject.toml` allows: `[PYTEST ARGS]`."""

import os
import subprocess
import sys
import tomllib
import venv

from packaging.requirements import Requirement

from tools import ROOT
from tools.launcher.environment import Environment


def oldest() -> list[Requirement]:
    """The libraries that the game needs here, each pinned to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [
        Requirement(f"{each.name}=={bound.version}")
        for each in map(Requirement, project["dependencies"])
        for bound in each.specifier
        if bound.operator == ">=" and (each.marker is None or each.marker.evaluate())
    ]


def main() -> int:
    checkout, old = Environment(ROOT), Environment(ROOT / "build" / "oldest")
    venv.create(old.folder, with_pip=True)
    install = [str(old.program("python")), "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    tools = checkout.requirements("dev") + checkout.requirements("build")
    subprocess.run([*install, *map(str, oldest()), *tools], check=True)
    subprocess.run([*install, "--no-deps", "--no-build-isolation", "--editable", ROOT], check=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    return subprocess.run([old.program("pytest"), *sys.argv[1:]], cwd=ROOT).returncode


if __name__ == "__main__":
    sys.exit(main())
