"""Compiles the engines for the common processors of this family: `python -m … FOLDER PROCESSOR` does one."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import gobang_master
from gobang_master.common import cache, code_store
from gobang_master.gomoku.ai import GomokuMaster
from gobang_master.xiangqi.ai import XiangqiMaster
from tools import ROOT

_PACKAGE = Path(gobang_master.__file__).parent


def compile_all(folder: Path) -> None:
    """Fills `folder` as the package's `cache.SHIPPED` should be. Numba serves one processor in a process."""
    shutil.rmtree(folder, ignore_errors=True)
    is_x86 = platform.machine().lower() in ("amd64", "x86_64")
    running = [
        subprocess.Popen(
            [sys.executable, "-m", __name__, folder, processor],
            cwd=ROOT,
            env=os.environ | {"NUMBA_CPU_NAME": processor, "NUMBA_CPU_FEATURES": ""},
        )
        for processor in code_store.PROCESSORS
        if processor.startswith("x86") == is_x86
    ]
    if failed := [process for process in running if process.wait()]:
        raise subprocess.CalledProcessError(failed[0].returncode, failed[0].args)


def _compile(folder: Path, processor: str) -> None:
    GomokuMaster().prepare()
    XiangqiMaster().prepare()
    for package in (_PACKAGE / name for name in ("common", "gomoku", "xiangqi")):
        shutil.copytree(
            code_store.own_folder(package), folder / cache.shipped_folder(package).name / processor
        )


if __name__ == "__main__":
    _compile(Path(sys.argv[1]), sys.argv[2])
