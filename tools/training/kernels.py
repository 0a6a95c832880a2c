"""Compiling the training tools' inner loops, which call the engines' compiled functions."""

from pathlib import Path
from typing import Any, cast

import numba

import gobang_master
from gobang_master.common.code_store import CodeStore
from gobang_master.common.jit import Function

_ENGINES = [Path(gobang_master.__file__).with_name(game) for game in ("gomoku", "xiangqi")]


def kernel(function: Function) -> Function:
    """Compile at the first call. Unlike the engines' `compiled`, it allows arrays, slices and floats."""
    build: Any = numba.njit(fastmath=True, error_model="numpy")
    compiled = build(function)
    compiled._cache = CodeStore(function, Path(__file__).parent, *_ENGINES)
    return cast(Function, compiled)
