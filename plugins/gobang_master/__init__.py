"""Master, the compiled search engines, and the animals. Listing them imports neither Numba nor NumPy."""

import os

from gobang_master.animals.ai import GomokuAnimals, XiangqiAnimals
from gobang_master.gomoku.ai import GomokuMaster
from gobang_master.xiangqi.ai import XiangqiMaster
from gobang_qt.api import AI, hookimpl

# Numba raises thousands of errors to itself as it compiles, and on Windows would set up colours for each.
os.environ.setdefault("NUMBA_DISABLE_ERROR_MESSAGE_HIGHLIGHTING", "1")


@hookimpl
def gobang_ais() -> list[AI]:
    return [GomokuMaster(), XiangqiMaster(), GomokuAnimals(), XiangqiAnimals()]
