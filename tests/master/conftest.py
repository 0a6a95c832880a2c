import pytest

from gobang_master.gomoku.ai import GomokuMaster


@pytest.fixture(scope="session")
def master():
    ai = GomokuMaster()
    ai.prepare()
    return ai
