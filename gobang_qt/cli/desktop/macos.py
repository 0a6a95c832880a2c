"""A small application in ~/Applications that starts the installed program."""

import plistlib
import shlex
import shutil
from pathlib import Path

import platformdirs

from gobang_qt.cli.desktop import APP, FILE_TYPES, ICONS, NAME


def places() -> list[Path]:
    # Not "Gobang.app": that is the whole program, which the user may keep in the same folder.
    return [Path.home() / "Applications" / f"{APP}.app", platformdirs.user_desktop_path() / f"{APP}.app"]


def add(program: Path) -> None:
    application, shortcut = places()
    contents = application / "Contents"
    for folder in "MacOS", "Resources":
        (contents / folder).mkdir(parents=True, exist_ok=True)
    script = contents / "MacOS" / APP
    script.write_text(f'#!/bin/sh\nexec {shlex.quote(str(program))} "$@"\n', encoding="utf-8")
    script.chmod(0o755)
    shutil.copyfile(ICONS / "app.icns", contents / "Resources" / "app.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_properties(f"org.{APP}.shortcut")))
    if shortcut.parent.is_dir() and not shortcut.exists():
        shortcut.symlink_to(application)


def refresh() -> None:
    """Nothing to do: Finder notices the change by itself."""


def bundle_properties() -> dict[str, object]:
    """Info.plist of the self-contained application."""
    documents = [
        {
            "CFBundleTypeName": kind.name.en,
            "CFBundleTypeExtensions": [kind.extension],
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Alternate" if kind.shared else "Default",
        }
        for kind in FILE_TYPES
    ]
    return _properties(f"org.{APP}.gobang") | {"CFBundleDocumentTypes": documents}


def _properties(identifier: str) -> dict[str, object]:
    return {
        "CFBundleIdentifier": identifier,
        "CFBundleName": NAME.en,
        "CFBundleExecutable": APP,
        "CFBundleIconFile": "app.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleLocalizations": ["en", "zh_CN", "zh_TW"],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
    }
