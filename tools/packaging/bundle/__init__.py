"""The parts of `build_bundle.py`: what goes into the self-contained folder, and the installers."""

from importlib.metadata import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = metadata("gobang-qt")
VERSION = PROJECT["Version"]
_MAX_BYTES = 120_000_000


class BundleError(Exception):
    """The build cannot go on. The message says why."""


def within_limit(installer: Path) -> Path:
    if (size := installer.stat().st_size) > _MAX_BYTES:
        raise BundleError(f"{installer} has {size / 1e6:.1f} MB, and may have {_MAX_BYTES // 10**6}.")
    return installer
