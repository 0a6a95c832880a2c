"""The Linux system packages that pip cannot install.

Each is detected by loading or running it, which works on any distribution.
"""

import ctypes
import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path


@dataclass(frozen=True)
class Need:
    purpose: str
    name: str  # as any distribution's package search knows it
    package: str  # Debian's name
    is_met: Callable[[], bool]


def libraries(purpose: str, packages: dict[str, str]) -> list[Need]:
    return [Need(purpose, file, package, partial(_loads, file)) for file, package in packages.items()]


def program(purpose: str, name: str, package: str) -> Need:
    return Need(purpose, name, package, lambda: shutil.which(name) is not None)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_chinese_font() -> bool:
    if not shutil.which("fc-list"):
        return False
    return bool(subprocess.run(["fc-list", ":lang=zh-cn", "family"], capture_output=True).stdout)


def _can_make_environments() -> bool:
    return importlib.util.find_spec("ensurepip") is not None


PYTHON = [Need("Python", "ensurepip", f"python3.{sys.version_info.minor}-venv", _can_make_environments)]

# `lrelease` and `rcc` do not start without these.
QT_TOOLS = libraries(
    "Qt",
    {
        "libbrotlidec.so.1": "libbrotli1",
        "libglib-2.0.so.0": "libglib2.0-0",
        "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    },
)

WINDOW = [
    *QT_TOOLS,
    *libraries(
        "Qt",
        {
            "libdbus-1.so.3": "libdbus-1-3",
            "libEGL.so.1": "libegl1",
            "libfontconfig.so.1": "libfontconfig1",
            "libGL.so.1": "libgl1",
            "libwayland-client.so.0": "libwayland-client0",
            "libwayland-cursor.so.0": "libwayland-cursor0",
            "libX11-xcb.so.1": "libx11-xcb1",
            "libxcb-cursor.so.0": "libxcb-cursor0",
            "libxcb-icccm.so.4": "libxcb-icccm4",
            "libxcb-keysyms.so.1": "libxcb-keysyms1",
            "libxcb-randr.so.0": "libxcb-randr0",
            "libxcb-shape.so.0": "libxcb-shape0",
            "libxcb-sync.so.1": "libxcb-sync1",
            "libxcb-xfixes.so.0": "libxcb-xfixes0",
            "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        },
    ),
    *libraries(
        "sound",
        {
            "libpulse.so.0": "libpulse0",
            "libva.so.2": "libva2",
            "libva-drm.so.2": "libva-drm2",
            "libXrandr.so.2": "libxrandr2",
        },
    ),
    program("Chinese text", "fc-list", "fontconfig"),
    Need("Chinese text", "a Chinese font such as Noto Sans CJK", "fonts-noto-cjk", _has_chinese_font),
]

TESTING = [
    program("the test of the guest's page", "chromium", "chromium"),
    program("the sound test", "pulseaudio", "pulseaudio"),
    program("the sound test", "parec", "pulseaudio-utils"),
]

WINE = [
    program("Windows programs", "wine", "wine"),
    # Without it, a program now and then fails to start.
    Need(
        "Windows programs",
        "Wine's preloader",
        "wine64-preloader",
        Path("/usr/lib/wine/wine64-preloader").exists,
    ),
    program("the Windows installer", "makensis", "nsis"),
    program("a screen for Wine", "Xvfb", "xvfb"),
    program("a screen for Wine", "xdotool", "xdotool"),
]

BUNDLING = [program("the bundle", "objdump", "binutils"), program("the bundle", "dpkg-deb", "dpkg")]
