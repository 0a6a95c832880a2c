"""The Windows installer: `installer.nsi`, and the lists that it includes."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from gobang_qt.cli.desktop import APP, FILE_TYPES, ICONS, NAME, SUMMARY
from gobang_qt.core.traditional import traditional
from tools import ROOT
from tools.packaging.bundle import HERE, VERSION, BundleError, within_limit


def build(folder: Path, work: Path) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not compiler:
        raise BundleError("The installer needs NSIS, and makensis was not found.")
    installer = folder.with_name(f"{APP}-{VERSION}-setup.exe")
    defines = work / "defines.nsh"
    defines.write_text("\n".join(_defines(folder, installer)) + "\n", encoding="utf-8")
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DDEFINES={defines}"]
    if sys.platform != "win32":  # NSIS for Windows has only 32-bit stubs, which Wine may be unable to run
        options.append("-XTarget amd64-unicode")
    subprocess.run([compiler, *options, HERE / "installer.nsi"], check=True)
    return within_limit(installer)


def _defines(folder: Path, installer: Path) -> Iterator[str]:
    values = {
        "APP": APP,
        "VERSION": VERSION,
        "NAME_EN": NAME.en,
        "NAME_ZH": NAME.zh,
        "SUMMARY_EN": SUMMARY.en,
        "SUMMARY_ZH": SUMMARY.zh,
        "SUMMARY_TRADITIONAL": traditional(SUMMARY.zh),
        "FILES": folder / "*",
        "INSTALLER": installer,
        "ICON": ICONS / "app.ico",
        "LICENCE": ROOT / "LICENSE",
    }
    yield from (f'!define {name} "{value}"' for name, value in values.items())
    yield "!macro EachFileType STEP"
    for kind in FILE_TYPES:
        yield f'  !insertmacro ${{STEP}} {kind.extension} "{kind.name.en}" {int(kind.shared)}'
    yield "!macroend"
