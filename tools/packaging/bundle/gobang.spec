"""PyInstaller's recipe for every system. `build_bundle.py` runs it, and names the GNU texts' folder."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from tools import ROOT
from tools.packaging.bundle import HERE, VERSION, contents, engines, licences
from gobang_master.common import cache
from gobang_qt.ai.process import BUNDLED_HOST
from gobang_qt.cli.desktop import ICONS, NAME, macos

ICON = {"win32": str(ICONS / "app.ico"), "darwin": str(ICONS / "app.icns")}.get(sys.platform)
EXCLUDED = contents.excluded_modules()


def program(names, script, *, console=True, modules=(), options=()):
    """An executable under each name, and the files that they need beside them."""
    found = Analysis(
        [str(HERE / "start" / script)],
        pathex=[str(ROOT), str(ROOT / "plugins")],
        hiddenimports=list(modules),
        datas=contents.own_data() + copy_metadata("numba") + collect_data_files("opencc", includes=["**/*.json", "**/*.ocd2", "**/*.txt"]),
        excludes=EXCLUDED,
        # The engines find their compiled code by a hash of their sources.
        module_collection_mode={"gobang_master": "pyz+py"},
    )
    flags = [(option, None, "OPTION") for option in options]
    code = PYZ(found.pure)
    executables = [
        EXE(code, found.scripts, flags, name=name, console=console, icon=ICON, exclude_binaries=True)
        for name in names
    ]
    return executables, contents.pruned(found.binaries + found.datas)


def all_modules(*packages):
    """Every module of those packages that exist here, without their tests and build tools."""
    unwanted = {"tests", "test", "conftest", "__main__", "f2py", "distutils", "_pyinstaller"}
    return [
        module
        for package in packages
        if (spec := find_spec(package))
        for module in (
            collect_submodules(package, lambda name: unwanted.isdisjoint(name.split(".")), on_error="ignore")
            if spec.submodule_search_locations
            else [package]
        )
    ]


# Importing the engines to list their modules would compile them.
plugin_modules = [
    ".".join(path.relative_to(ROOT / "plugins").with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "plugins").glob("gobang_*/**/*.py")
]
programs, needs = zip(
    program(["gobang-qt"], "window.py", console=False),
    program(["gobang", "pbrain-gobang"], "console.py"),
    program(
        [BUNDLED_HOST],
        "host.py",
        modules=[*plugin_modules, *all_modules("numpy", *contents.standard_library())],
        options=["u"],
    ),
)
files = [entry for entries in needs for entry in entries]

texts = Path(workpath, "licences")
licences.gather(texts, Path(sys.argv[1]), {entry[1] for entry in files if contents.is_from_system(entry)})
compiled = Path(workpath, cache.SHIPPED)
engines.compile_all(compiled)
folder = COLLECT(
    *(executable for executables in programs for executable in executables),
    files,
    Tree(str(texts), prefix="licences"),
    Tree(str(compiled), prefix=f"gobang_master/{cache.SHIPPED}"),
    name="gobang-qt",
)

if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME.en}.app", icon=ICON, version=VERSION, info_plist=macos.bundle_properties())
