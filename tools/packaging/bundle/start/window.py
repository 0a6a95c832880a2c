"""`gobang-qt` in the bundle."""

import ctypes
import multiprocessing
import os
import sys
from pathlib import Path

from gobang_qt.__main__ import main
from tools.packaging.bundle.start import set_environment

set_environment()
multiprocessing.freeze_support()  # an import's workers start this program again
if not sys.stderr:  # Windows gives a program without a console no streams
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)  # Wine lacks the WinRT class that Qt would ask
sys.exit(main())
