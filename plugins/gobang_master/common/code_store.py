"""Compiled functions on disk, in place of Numba's cache, which ties them to one path and one processor.

A bundle ships them for common processors. A damaged file or a full disk causes only a recompilation.
"""

import functools
import hashlib
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, codegen, compiler, registry, runtime, serialize

from gobang_master.common import cache

# LLVM's names for the processors that a bundle may have code for, the fastest first, and what each must have.
_V2 = frozenset({"cx16", "popcnt", "sahf", "sse3", "ssse3", "sse4.1", "sse4.2"})
_V3 = _V2 | {"avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"}
PROCESSORS = {"x86-64-v3": _V3, "x86-64-v2": _V2, "generic": frozenset()}

_CHECKSUM_BYTES = hashlib.sha256().digest_size
# Numba's own annotations are incomplete.
_codegen: Any = codegen
_compiler: Any = compiler
_registry: Any = registry
_runtime: Any = runtime
_serialize: Any = serialize


@functools.cache
def own_folder(package: Path, *callees: Path) -> Path:
    """Where the code goes that this Python and Numba compile for this processor."""
    maker = (sys.version, numba.__version__, _registry.cpu_target.target_context.codegen().magic_tuple())
    return cache.cache_folder(package, *callees) / _digest(maker)


@functools.cache
def _shipped_folders(package: Path) -> list[Path]:
    features = {each[1:] for each in _codegen.get_host_cpu_features().split(",") if each.startswith("+")}
    folders = (
        cache.shipped_folder(package) / name for name, needs in PROCESSORS.items() if needs <= features
    )
    return [folder for folder in folders if folder.is_dir()][:1]


def _digest(facts: object) -> str:
    return hashlib.sha256(str(facts).encode()).hexdigest()[:16]


class CodeStore(caching.NullCache):
    """Of one function in `package`, with a file for each signature. `callees` is as in `cache_folder`."""

    def __init__(self, function: Any, package: Path, *callees: Path) -> None:
        self._name = f"{function.__module__.rpartition('.')[2]}.{function.__qualname__}"
        self._package, self._callees = package, callees

    def read(self, signature: object) -> bytes | None:
        """The code has a checksum, since damaged code would load and then crash."""
        for folder in _shipped_folders(self._package):
            with suppress(OSError):
                if code := _checked(folder / self._file_name(signature)):
                    return code
        with suppress(OSError):
            file = own_folder(self._package, *self._callees) / self._file_name(signature)
            if code := _checked(file):
                return code
            file.replace(f"{file}.damaged")
            cache.note_damage(file)
        return None

    def load_overload(self, sig: object, target_context: Any) -> Any:
        if (code := self.read(sig)) is None:
            return None
        # Numba's cache would load its whole library of implementations here, which only compiling needs.
        _runtime.rtsys.initialize(target_context)
        return _compiler.CompileResult._rebuild(target_context, *pickle.loads(code))

    def save_overload(self, sig: object, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # it holds addresses of this process
            return
        code = _serialize.dumps(cres._reduce())
        try:
            _write(own_folder(self._package, *self._callees) / self._file_name(sig), code)
        except OSError:
            cache.note_unsaved()

    def _file_name(self, signature: object) -> str:
        return f"{self._name}-{_digest(signature)}.code"


def _checked(file: Path) -> bytes | None:
    content = file.read_bytes()
    checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
    return code if hashlib.sha256(code).digest() == checksum else None


def _write(file: Path, code: bytes) -> None:
    """Another process may be compiling the same function, or reading it."""
    file.parent.mkdir(exist_ok=True)
    draft = file.with_suffix(f".{os.getpid()}")
    try:
        draft.write_bytes(hashlib.sha256(code).digest() + code)
        with suppress(PermissionError):  # Windows keeps a file that is being read, and that one will do
            draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
