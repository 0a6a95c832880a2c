"""The entry points of the bundle's programs."""

import os
import sys
from pathlib import Path

PORTABLE_HOME = "profile"  # beside the programs, in the portable zip
_SET_BY_PYINSTALLER = ("_PYI_", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")


def set_environment() -> None:
    """Finds a portable home, and hides the bundle's libraries from children, such as engines.

    The process itself still finds them: the loader has read its path, and Qt has a `qt.conf`.
    """
    if (home := Path(sys.executable).with_name(PORTABLE_HOME)).is_dir():
        os.environ.setdefault("GOBANG_HOME", str(home))
    for name in [name for name in os.environ if name.startswith(_SET_BY_PYINSTALLER)]:
        del os.environ[name]
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
