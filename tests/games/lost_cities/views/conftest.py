import pytest


@pytest.fixture
def at(window, qtbot):
    from tests.games.lost_cities.views.driver import Driver

    return Driver(window, qtbot)
