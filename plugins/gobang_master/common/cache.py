"""Where compiled code is kept between launches."""

import functools
import hashlib
import os
import platform
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs

from gobang_qt.api import Name

SHIPPED = "compiled"
_APP = "gobang-qt"
_UNUSED_SECONDS = 30 * 24 * 3600

_troubles: list[Name] = []


@functools.cache
def cache_folder(package: Path, *callees: Path) -> Path:
    """A writable folder for the code in `package`, which calls this folder's code and that in `callees`."""
    name = _folder_name(package, *callees)
    for root in (_user_root, _temporary_root):
        with suppress(OSError):
            return _claim(root() / name)
    return Path(tempfile.mkdtemp(prefix=f"{_APP}-"))


def shipped_folder(package: Path) -> Path:
    """Where a bundle has the compiled code of `package`, in a folder for each processor."""
    return package.with_name(SHIPPED) / _folder_name(package)


def must_compile(package: Path) -> bool:
    """Whether no launch has compiled all of `package` yet. Asking needs no Numba."""
    with suppress(OSError):
        return not (shipped_folder(package).exists() or _completion_mark(package).exists())
    return False  # nothing could be kept


def note_complete(package: Path) -> None:
    if must_compile(package):
        with suppress(OSError):
            _completion_mark(package).touch()


def note_damage(file: Path) -> None:
    folder = file.parents[2]  # the two folders below this one have long hashes for names
    _troubles.append(
        Name(
            f"Its compiled code was damaged, and has been made again. The old files are under {folder}",
            f"引擎的编译缓存已损坏，现已重新编译。损坏的文件保留在 {folder}",
        )
    )


def note_unsaved() -> None:
    _troubles.append(
        Name(
            "Its compiled code could not be stored: the disk may be full or read-only.",
            "引擎的编译结果无法保存，磁盘可能已满或只读。",
        )
    )


def trouble() -> Name | None:
    """What has gone wrong with the cache in this process, if anything."""
    if not (distinct := dict.fromkeys(_troubles)):
        return None
    return Name(" ".join(each.en for each in distinct), " ".join(each.zh for each in distinct))


def _completion_mark(package: Path) -> Path:
    return cache_folder(package) / f"complete-{platform.python_version()}-{version('numba')}"


def _folder_name(package: Path, *callees: Path) -> str:
    """It holds a hash of all the sources, since a function's code includes that of its callees."""
    digest = hashlib.sha256()
    for folder in (package, Path(__file__).parent, *callees):
        for source in sorted(folder.glob("*.py")):
            digest.update(source.read_bytes())
    return f"{package.name}-{digest.hexdigest()[:16]}"


def _user_root() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False) / "engines"


def _temporary_root() -> Path:
    """The cache holds code that will be run, so a folder that others can write to is refused."""
    user = 0 if sys.platform == "win32" else os.getuid()
    root = Path(tempfile.gettempdir()) / f"{_APP}-engines-{user}"
    root.mkdir(mode=0o700, exist_ok=True)
    status = root.lstat()
    if sys.platform != "win32" and (status.st_uid != user or status.st_mode & 0o022):
        raise PermissionError(root)
    return root


def _claim(folder: Path) -> Path:
    """Check that `folder` can be written, mark it as in use, and delete its long unused siblings."""
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()
    os.utime(folder)
    for other in folder.parent.iterdir():
        with suppress(OSError):
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder
