import pytest

from boardgames.app.phones.seating import set_phone_seats
from tests.phones.page.browsers import PATIENCE_MS, chromium, webkit
from tests.phones.page.hosting import Hosting

# What a browser logs when the host is away, or has ended the link.
_EXPECTED = ("ERR_CONNECTION_REFUSED", "404")


@pytest.fixture(scope="session")
def _chromium(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("chromium")) as phone:
        yield phone


@pytest.fixture(scope="session")
def _webkit():
    with webkit() as phone:
        yield phone


@pytest.fixture
def hosting():
    hosting = Hosting()
    yield hosting
    hosting.sharing.stop()


def _waiting(request):
    """Whichever host the test has must work while the test waits."""
    if "hosting" in request.fixturenames:
        return request.getfixturevalue("hosting").wait_until
    return request.getfixturevalue("qtbot").waitUntil


@pytest.fixture
def iphone(_webkit, request):
    _webkit.wait_until = _waiting(request)
    yield _webkit
    _webkit.driver.get("about:blank")


@pytest.fixture
def phone(_chromium, request):
    """Chromium with a touch screen. No test may leave an error in its console."""
    if "invite" in request.fixturenames:
        request.getfixturevalue("window")  # So that it outlasts the page.
    _chromium.wait_until = _waiting(request)
    yield _chromium
    _chromium.driver.get("about:blank")
    expected = _EXPECTED if "hosting" in request.fixturenames else _EXPECTED[:1]
    assert [line for line in _chromium.complaints() if not any(each in line for each in expected)] == []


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
