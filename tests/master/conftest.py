import pytest

from gobang_master.gomoku.ai import GomokuMaster
from gobang_master.xiangqi.ai import XiangqiMaster


@pytest.fixture(scope="session")
def master():
    ai = GomokuMaster()
    ai.prepare()
    return ai


@pytest.fixture(scope="session")
def xiangqi_master():
    ai = XiangqiMaster()
    ai.prepare()
    return ai
