import pytest

from driver import PEOPLE, Driver, prefer


@pytest.fixture
def launch(qtbot):
    """Opens the window. Choices are stored first; without any it starts as the last one left things."""
    drivers = []

    def launch(file=None, **choices):
        if choices:
            prefer(**choices)
        drivers.append(Driver(qtbot, file))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()


@pytest.fixture
def two(launch):
    """Two people at one board."""
    return launch(players=PEOPLE)
