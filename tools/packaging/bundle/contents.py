"""What goes into the bundle, and what stays out."""

import re
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

from tools import ROOT
from tools.packaging.bundle import BundleError

Entry = tuple[str, str, str]  # PyInstaller's: the name in the bundle, the source, the kind

_GPL_MODULES = ("readline", "_gdbm", "_dbm")
_UNNEEDED = ("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "ensurepip", "lib2to3", "test")
_EASTER_EGGS = ("antigravity", "this")
_EXCLUDED_STDLIB = (*_GPL_MODULES, *_UNNEEDED, *_EASTER_EGGS)
_UNUSED = re.compile(
    r"MultimediaWidgets|virtualkeyboard|qpdf|Qt6?Pdf|eglfs|egldevice|linuxfb|minimalegl|vkkhr|qvnc|opengl32sw"
    r"|plugins/(generic|tls|networkinformation)/|translations/(?!qtbase_zh_)"
    r"|dist-info/(direct_url.json|RECORD)",  # these hold paths on the build machine
    re.IGNORECASE,
)
# Some of Qt is offered under the GPL only, so each library must be known to be under the LGPL.
_LGPL_QT = re.compile(
    r"Core|Gui|Widgets|Svg|DBus|Network|OpenGL|Concurrent|Multimedia|FFmpegStub|XcbQpa|WaylandClient"
    r"|WlShellIntegration|Quick|Qml|QmlMeta|QmlModels|QmlWorkerScript"
)
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z][A-Za-z0-9]*)")
# The libraries that Python needs, and the few of Qt's that a desktop may lack. Graphics, font and sound
# libraries must match the user's drivers and settings, so they are not bundled.
_BUNDLED_SYSTEM_LIBRARY = re.compile(
    r"lib(python3|ffi|sqlite3|bz2|lzma|ssl|crypto|uuid|mpdec|ncursesw|panelw|tinfo"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)


def distributions(name: str = "gobang-qt") -> dict[str, Distribution]:
    """A package and all that it requires, by name."""
    package = distribution(name)
    found = {package.name: package}
    for needed in map(Requirement, package.requires or ()):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            found |= distributions(needed.name)
    return found


def excluded_modules() -> list[str]:
    """Includes the development tools, which PyInstaller would follow through optional imports."""
    wanted = distributions().keys()
    tools = [
        module
        for module, owners in packages_distributions().items()
        if module.isidentifier() and wanted.isdisjoint(owners) and module != "PyInstaller"
    ]
    return [*tools, *_EXCLUDED_STDLIB]


def standard_library() -> list[str]:
    """Its public modules and packages, any of which a drop-in plugin may import."""
    public = {name for name in sys.stdlib_module_names if not name.startswith("_")}
    return sorted(public - set(_EXCLUDED_STDLIB))


def own_data() -> list[tuple[str, str]]:
    """Pairs of a file and its folder in the bundle. Sounds travel inside `resources.rcc`."""
    package = distribution("gobang-qt")
    found = [
        (str(file.locate()), str(file.parent))
        for file in package.files or ()
        if file.name in ("METADATA", "entry_points.txt")
    ]
    for folder in (ROOT / "gobang_qt", *(ROOT / "plugins").glob("gobang_*")):
        for path in folder.rglob("*.*"):
            if path.suffix not in (".py", ".pyc") and path.parent.name != "audio":
                found.append((str(path), str(path.parent.relative_to(folder.parent))))
    return found


def is_from_system(entry: Entry) -> bool:
    name, source, kind = entry
    return kind == "BINARY" and name.startswith("lib") and source.startswith(("/lib", "/usr/lib"))


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    """Raises `BundleError` for a Qt library whose licence nobody has looked at."""
    kept = []
    for entry in entries:
        path = Path(entry[0])
        if _UNUSED.search(path.as_posix()) or (
            is_from_system(entry) and not _BUNDLED_SYSTEM_LIBRARY.match(path.name)
        ):
            continue
        if (library := _QT_LIBRARY.match(path.name)) and not _LGPL_QT.fullmatch(library[1]):
            raise BundleError(f"{path} is not known to be under the LGPL. List it in {__file__}.")
        kept.append(entry)
    return kept
