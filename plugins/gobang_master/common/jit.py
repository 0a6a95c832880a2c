"""Typed Python to machine code: records and functions are described once, by their annotations."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Protocol, Self, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba.core import registry, typeinfer
from numba.core.compiler_lock import global_compiler_lock
from numpy.typing import NDArray

from gobang_master.common.code_store import CodeStore
from gobang_master.common.indexing import UnsignedCompiler

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

_CACHE_LINE = 64
_numba: Any = numba  # its own annotations are incomplete
_typeinfer: Any = typeinfer
_Dispatcher: Any = registry.CPUDispatcher
# With Numba's runtime (`_nrt`) on, passing an array would update an atomic reference count.
_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


class Ints(Protocol):
    """An array of integers. As a field of a record: `Annotated[Ints, dtype, shape]`."""

    def __getitem__(self, index: int | tuple[int, ...], /) -> int: ...
    def __setitem__(self, index: object, value: object, /) -> None: ...
    def __len__(self) -> int: ...
    def __array__(self) -> NDArray[Any]: ...


def aligned_zeros(count: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """A zeroed array that starts on a cache line."""
    length = count * dtype.itemsize
    memory = np.zeros(length + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + length].view(dtype)


def new_record(layout: type[Record]) -> Record:
    """A zeroed record with the fields that `layout` annotates, for Python and compiled code alike."""
    # Not `np.record`: its attribute look-up is slow, and prefers its own names (`size`) to a field's.
    dtype = _dtype(layout)
    record = type(layout.__name__, (np.void,), {name: _field(name) for name in dtype.names or ()})
    return cast(Record, aligned_zeros(1, dtype).view((record, dtype))[0])


def copy_record(record: Record) -> Record:
    original = cast(np.void, record)
    memory = aligned_zeros(original.nbytes, np.dtype(np.uint8))
    memory[:] = np.frombuffer(original.data, np.uint8)
    return cast(Record, memory.view(original.dtype)[0])


def _field(name: str) -> property:
    return property(lambda record: record[name], lambda record, value: record.__setitem__(name, value))


class _Compiled(_Dispatcher):  # type: ignore[misc]
    """A function with one signature. Stored code is loaded at the first call.

    Most functions are called by compiled code only, which includes them, so they are never loaded.
    """

    def __init__(self, function: Callable[..., Any], signature: object) -> None:
        super().__init__(function, targetoptions=dict(_OPTIONS), pipeline_class=UnsignedCompiler)
        self._signature = signature
        self._cache = CodeStore(function, Path(function.__globals__["__file__"]).parent)
        if self._cache.read(signature) is None:
            self._load_or_compile()

    def _compile_for_args(self, *_arguments: object) -> Self:
        self._load_or_compile()
        return self

    def get_call_template(self, args: object, kws: object) -> object:
        self._load_or_compile()
        return super().get_call_template(args, kws)

    def _load_or_compile(self) -> None:
        with global_compiler_lock:
            if not self.overloads:
                with _typeinfer.register_dispatcher(self):  # so that it can call itself
                    self.compile(self._signature)
                self.disable_compile()


def compiled(function: Function) -> Function:
    """Compile now, unless the code is stored, for the one signature that the annotations give.

    The code runs without the GIL, cannot allocate, and may use no slice or negative index. A function that
    calls itself must pass exactly the annotated types (no bare literals), or it crashes when loaded from
    the cache.
    """
    hints = get_type_hints(function)
    result = _numba_type(hints.pop("return"))
    return cast(Function, _Compiled(function, result(*map(_numba_type, hints.values()))))


def _dtype(layout: type) -> np.dtype[Any]:
    fields = [
        (name, *get_args(hint)[1:]) if get_origin(hint) is Annotated else (name, np.int64)
        for name, hint in get_type_hints(layout, include_extras=True).items()
    ]
    return np.dtype(fields, align=True)


@functools.cache
def _numba_type(hint: type) -> Any:
    plain = {int: _numba.int64, bool: _numba.boolean, type(None): _numba.void, Ints: _numba.int64[::1]}
    return plain[hint] if hint in plain else _numba.from_dtype(_dtype(hint))
