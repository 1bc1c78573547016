import pytest

pytest.register_assert_rewrite("tests.views.lost_cities.driver")


@pytest.fixture
def at(window, qtbot):
    from tests.views.lost_cities.driver import Driver

    return Driver(window, qtbot)
