"""Changes to files that happen whole or not at all. Failures are `FileError`."""

import os
import stat
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from gobang_qt.core.errors import FileError
from gobang_qt.storage.failures import READ_ONLY, as_file_errors, require_plain_file

_RETRIES, _RETRY_SECONDS = 10, 0.05
_DRAFTS = f".gobang-{'[0-9a-f]' * 12}.tmp"
_DRAFT_SECONDS = 24 * 3600  # no save is still at work on an older one


def replace(path: Path, data: bytes) -> None:
    """Make `data` the file's content. A crash or a failure leaves the old content as it was."""
    with as_file_errors():
        target = Path(os.path.realpath(path))  # so that a link stays a link
        old = _replaceable(target)
        draft = target.with_name(f".gobang-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if old is not None:
                    _copy_permissions(old, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _rename(draft, target)
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
        _sync_folder(target.parent)
    _clear_old_drafts(target.parent)


def set_aside(path: Path) -> Path:
    """Rename damaged data to a free name beside it, and return that name."""
    marks = (".damaged" if number == 1 else f".damaged-{number}" for number in count(1))
    with as_file_errors():
        names = (path.with_stem(path.stem + mark) for mark in marks)
        return path.rename(next(name for name in names if not os.path.lexists(name)))


def _clear_old_drafts(folder: Path) -> None:
    """A program that is killed in a save leaves its draft behind."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFTS):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or an indexer has either file open, which is brief."""
    for _ in range(_RETRIES if os.name == "nt" else 0):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(_RETRY_SECONDS)
    draft.replace(target)


def _replaceable(target: Path) -> os.stat_result | None:
    """The status of the file, if there is one. A rename alone would ignore that it is read-only."""
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    require_plain_file(status.st_mode)
    if not status.st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) or not os.access(target, os.W_OK):
        raise FileError(READ_ONLY)
    return status


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    # Memory sticks and network shares may have neither owners nor modes.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, old.st_uid, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """Make the rename outlast a power cut, on systems that can open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
