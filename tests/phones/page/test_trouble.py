"""The page says what is wrong, and only what is true."""

from PySide6.QtGui import QImage, qGray

from tests.phones.page.browsers import HOST_NAME
from tests.phones.positions import round_over
from tests.random_games import new_session

# As a locked phone does, the page hears nothing more from its socket.
GO_DEAF = """const [send, wait] = [WebSocket.prototype.send, setTimeout];
WebSocket.prototype.send = function () {
  this.onmessage = this.onclose = null;
  WebSocket.prototype.send = send;
};
window.setTimeout = (then, ms) => wait(then, ms === 3000 ? 300 : ms);"""
NEVER_OPEN = (
    "window.WebSocket = class { static CONNECTING = 0; static OPEN = 1; readyState = 0; close() {} };"
)
SLEEP = 'Object.defineProperty(document, "hidden", { get: () => window.asleep }); window.asleep = true;'
WAKE = 'document.dispatchEvent(new Event("visibilitychange"));'


def cities():
    return new_session("lost-cities", 2)


def test_a_socket_that_never_opens_gets_words_in_both_languages(phone, hosting):
    script = phone.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": NEVER_OPEN})
    try:
        phone.driver.get(hosting.seat(cities()).replace("127.0.0.1", HOST_NAME))
    finally:
        phone.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", script)
    phone.resize(320, 454)
    assert phone.flaws() == []
    words = phone.when('$(".late").innerText')
    assert "isn't answering" in words and "응답하지" in words


def test_a_silent_host_shows_while_the_pad_is_open(phone, hosting):
    phone.open(hosting.seat(round_over()))
    phone.driver.execute_script(GO_DEAF + WAKE + NEVER_OPEN)
    phone.tap(".offline")
    assert "same Wi-Fi" in phone.text(".dialog.trouble")
    phone.press("close")
    phone.wait(".offline ~ .veil .pad")


def test_a_phone_that_slept_through_new_link_is_told_that_its_link_has_ended(phone, hosting):
    phone.open(hosting.seat(cities()))
    phone.driver.execute_script(GO_DEAF + WAKE + SLEEP)
    phone.wait(".offline")
    hosting.sharing.new_link(hosting.person)
    phone.driver.execute_script(f"window.asleep = false; {WAKE}")
    assert "This link has ended" in phone.text(".dialog.closed")
    phone.driver.refresh()
    assert phone.text(".lone h1") == "This link doesn't lead to a game"
    assert phone.when('getComputedStyle($(".lone h1")).color') == "rgb(242, 195, 91)"


def test_play_here_does_not_blame_another_page_while_the_host_is_down(phone, hosting):
    phone.open(hosting.seat(cities()))
    phone.driver.execute_script("new WebSocket(`ws://${location.host}${location.pathname}/socket`)")
    phone.wait(".dialog.closed")
    hosting.sharing.stop()
    phone.press("play-here")
    assert "Boardgames is open on the computer" in phone.text(".dialog.trouble")


def test_the_score_pad_calls_to_the_turn_and_each_take_back_is_told(phone, hosting):
    session = round_over()
    phone.open(hosting.seat(session, session.state.next_starter()))
    hosting.host.end_break()
    assert phone.text(".pad .call") == "It is your turn in the next round."
    for _ in range(2):
        hosting.host.take_back()
        assert "Take Back" in phone.text(".dialog.notice")
        phone.press("close")
        phone.when('!$(".dialog")')


def test_the_suits_stay_readable_in_forced_dark_mode(phone, hosting):
    phone.open(hosting.seat(round_over()))
    phone.when('performance.getEntriesByType("resource").some((file) => /symbols/.test(file.name))')
    boxes = phone.when('$$(".pad .suit .symbol").map((symbol) => symbol.getBoundingClientRect().toJSON())')

    def stand_out():
        picture = QImage.fromData(phone.driver.get_screenshot_as_png())
        for box in boxes:
            left, top = round(box["x"]), round(box["y"])
            shades = [qGray(picture.pixel(left + x, top + y)) for x in range(12) for y in range(12)]
            assert max(shades) - min(shades) > 110

    phone.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {"enabled": True})
    try:
        assert len(boxes) == 5
        hosting.wait_until(stand_out, 10_000)
    finally:
        phone.driver.execute_cdp_cmd("Emulation.setAutoDarkModeOverride", {})
