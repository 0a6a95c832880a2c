"""Usage: python3 tools/run.py [FILE]          open the game
       python3 tools/run.py test [ARGS]     run the tests; ARGS go to pytest
       python3 tools/run.py check           run the linter, type checker, import rules and translation check
       python3 tools/run.py gobang ARGS     run the console tool
       python3 tools/run.py bundle          build the self-contained folder and the installer in dist/
       python3 tools/run.py wine STEP       on Linux: `test` on Windows Python, or `bundle` for Windows
       python3 tools/run.py tool NAME ARGS  run tools/*/NAME.py, such as a benchmark

The first run installs what it needs into .venv."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from tools import ROOT
from tools.launcher import LaunchError, needs, say, system
from tools.launcher.environment import WINDOWS, Environment
from tools.packaging import build_hook

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("python", "-m", "tools.checks.translations", "--check"),
)
INTERRUPTED = 130


def main(arguments: list[str]) -> int:
    try:
        _run(Environment(ROOT), arguments)
    except (LaunchError, build_hook.BuildError, OSError) as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("Interrupted. Run this again to carry on.")
        return INTERRUPTED
    return 0


def _run(environment: Environment, arguments: list[str]) -> None:
    match arguments:
        case ["-h" | "--help"]:
            print(__doc__)
        case ["test", *rest]:
            _set_up(environment, needs.WINDOW + needs.TESTING, dev=True)
            _compile_resources(environment)
            os.chdir(environment.root)
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
            _exec(environment.program("pytest"), rest)
        case ["check"]:
            _set_up(environment, [], dev=True)
            _check(environment)
        case ["check", *_]:
            raise LaunchError("check takes no arguments.")
        case ["tool", name, *rest]:
            command = tool_command(name)
            _set_up(environment, needs.QT_TOOLS, dev=True)
            _compile_resources(environment)
            _exec(environment.program("python"), [*command, *rest])
        case ["bundle", *rest]:
            _set_up(environment, needs.WINDOW + needs.BUNDLING, dev=False, bundle=True)
            _compile_resources(environment)
            _exec(environment.program("python"), [*tool_command("build_bundle"), *rest])
        case ["wine", *rest]:
            _set_up(environment, needs.WINDOW + needs.WINE, dev=True)
            _compile_resources(environment)
            _exec(environment.program("python"), ["-P", "-m", "tools.wine", *rest])
        case ["gobang", *rest]:
            _set_up(environment, [], dev=False)
            _exec(environment.program("gobang"), rest)
        case _:
            _set_up(environment, needs.WINDOW, dev=False)
            _compile_resources(environment)
            _exec(environment.program("gobang-qt"), arguments)


def tool_command(name: str) -> list[str]:
    """Python's arguments for a tool. `-P` keeps the working directory off the import path."""
    tools = {
        path.stem: f"tools.{path.parent.name}.{path.stem}"
        for path in (ROOT / "tools").glob("*/*.py")
        if '\nif __name__ == "__main__"' in path.read_text(encoding="utf-8")
    }
    if name not in tools:
        raise LaunchError(f"There is no tool named {name}. The tools are: {', '.join(sorted(tools))}.")
    return ["-P", "-m", tools[name]]


def _set_up(environment: Environment, wanted: list[needs.Need], *, dev: bool, bundle: bool = False) -> None:
    """Installs system packages, then Python packages.

    Only a missing `venv` module is fatal here: the game runs without sound, a font or one kind of display.
    """
    declined_file = environment.folder / "declined.txt"
    declined = set(declined_file.read_text(encoding="utf-8").split()) if declined_file.exists() else set()
    missing = system.missing(needs.PYTHON + wanted)
    packages = {need.package for need in missing}
    user_declined = bool(missing) and system.provide(missing, may_ask=not packages <= declined)
    if system.missing(needs.PYTHON):
        raise LaunchError("This Python cannot make an environment until its venv package is installed.")
    environment.prepare(dev=dev, bundle=bundle)
    if user_declined:
        declined_file.write_text("\n".join(sorted(declined | packages)), encoding="utf-8")


def _compile_resources(environment: Environment) -> None:
    if not build_hook.is_up_to_date(environment.root):
        build_hook.build(environment.root, scripts=environment.program("python").parent)


def _check(environment: Environment) -> None:
    failed = []
    for check in CHECKS:
        name, *arguments = check
        say(f"== {' '.join(check)}")
        if subprocess.run([str(environment.program(name)), *arguments], cwd=environment.root).returncode:
            failed.append(" ".join(check))
    if failed:
        raise LaunchError(f"Failed: {'; '.join(failed)}")
    say("Every check passed.")


def _exec(program: Path, arguments: list[str]) -> NoReturn:
    """Replaces this process, so that signals reach the program. Windows has no exec, so it waits."""
    command = [str(program), *arguments]
    if WINDOWS:
        sys.exit(subprocess.run(command).returncode)
    os.execv(program, command)
