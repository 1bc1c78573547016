import pytest

from boardgames.app.phones.seating import set_phone_seats
from tests.phones.page.browsers import PATIENCE_MS, chromium


@pytest.fixture(scope="session")
def _chromium(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as phone:
        yield phone


@pytest.fixture
def phone(_chromium, window, qtbot):
    """Chromium with a touch screen. No test may leave an error in its console."""
    _chromium.wait_until = qtbot.waitUntil
    yield _chromium
    _chromium.driver.get("about:blank")
    assert [line for line in _chromium.complaints() if "ERR_CONNECTION_REFUSED" not in line] == []


@pytest.fixture
def invite(window, qtbot):
    """Puts a game on the real window's table, moves these seats to phones, and returns their links."""

    def links():
        return [guest.link for guest in window.navigator.phones.guests() if guest.on_phone]

    def invite(record, *seats):
        set_phone_seats(window.context.settings, record, seats)
        window.navigator.play(record)
        qtbot.waitUntil(lambda: all(links()), timeout=PATIENCE_MS)
        return links()

    return invite
