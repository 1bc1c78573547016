import pytest


@pytest.fixture
def at(window, qtbot):
    from tests.views.lost_cities.driver import Driver

    return Driver(window, qtbot)
