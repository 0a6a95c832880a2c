"""Compiles `i18n/*.ts` and `resources.qrc` into the resource file that the window loads.

Hatchling loads this file by path, and the launcher imports it before anything is installed,
so at the top level it imports only the standard library.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

RESOURCE_FILE = "gobang_qt/assets/resources.rcc"
# Qt reads uncompressed music in place. Format 1 has no time stamps, so builds are reproducible.
_RCC_OPTIONS = ("--binary", "--no-compress", "--format-version", "1")


class BuildError(Exception):
    """One of Qt's tools is missing or has failed. The message says why."""


def is_up_to_date(root: Path) -> bool:
    """Whether the resource file is newer than all its sources. Checking is much faster than compiling."""
    qrc = root / "resources.qrc"
    try:
        listed = [root / (entry.text or "") for entry in ElementTree.parse(qrc).iter("file")]
        sources = [qrc, *(path.with_suffix(".ts") if path.suffix == ".qm" else path for path in listed)]
        return max(path.stat().st_mtime_ns for path in sources) < (root / RESOURCE_FILE).stat().st_mtime_ns
    except (OSError, ElementTree.ParseError):
        return False  # compiling will report the cause


def build(root: Path, scripts: Path | None = None) -> None:
    """`scripts` is the folder that holds Qt's tools, by default this Python's own."""
    scripts = scripts or Path(sysconfig.get_path("scripts"))
    for source in sorted((root / "i18n").glob("*.ts")):
        _compile(
            [_find("pyside6-lrelease", scripts), source.relative_to(root), "-qm"],
            source.with_suffix(".qm"),
            root,
        )
    rcc = _find("pyside6-rcc", scripts)
    _compile([rcc, *_RCC_OPTIONS, "resources.qrc", "--output"], root / RESOURCE_FILE, root)


def _find(tool: str, scripts: Path) -> str:
    """An isolated build has its tools on PATH instead of in `scripts`."""
    found = shutil.which(tool, path=scripts) or shutil.which(tool)
    if not found:
        raise BuildError(f"{tool} was not found. It comes with the PySide6-Essentials package.")
    return found


def _compile(command: list[str | Path], target: Path, root: Path) -> None:
    """Runs `command` with an output path appended.

    The target is replaced instead of overwritten, because a running game has the old file mapped.
    Paths count from `root`, since on Windows Qt's tools lose the characters that the code page lacks.
    """
    draft = target.with_suffix(f".{os.getpid()}{target.suffix}")
    try:
        done = subprocess.run(
            [*command, draft.relative_to(root)], cwd=root, capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            message = f"{target.name} could not be compiled:\n{done.stderr.strip()}"
            if "error while loading shared libraries" in done.stderr:
                message += "\nQt's tools need GLib, Kerberos and Brotli. On Debian and Ubuntu, run as root:\n"
                message += "apt-get install libglib2.0-0 libgssapi-krb5-2 libbrotli1"
            raise BuildError(message)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def get_build_hook() -> type:
    """Hatchling calls this for every wheel and editable install."""
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class ResourceHook(BuildHookInterface):  # type: ignore[type-arg]
        def initialize(self, version: str, build_data: dict[str, Any]) -> None:
            try:
                build(Path(self.root))
            except BuildError as error:
                if version != "editable":
                    raise
                # The console tool needs no resources, and the launcher compiles them before a window opens.
                self.app.display_warning(str(error))
            build_data["artifacts"].append(f"/{RESOURCE_FILE}")

    return ResourceHook


if __name__ == "__main__":
    try:
        build(Path(__file__).resolve().parents[2])
    except (BuildError, OSError) as error:
        sys.exit(str(error))
