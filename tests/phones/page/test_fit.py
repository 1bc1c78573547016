"""In the fullest positions nothing is covered, cut off or out of reach, on any screen, in any language."""

import pytest

from boardgames.host.assistance import Assistance
from boardgames.host.end_note import EndNote
from tests.phones.page.players import pick_card
from tests.phones.positions import fullest_cities, fullest_pletrix, named
from tests.random_games import random_game, with_points

# What a browser's bars leave of the smallest phone, upright and sideways. Then common phones, and a tablet.
SMALLEST = ((568, 320), (320, 454))
SCREENS = ((1280, 720), (844, 340), (360, 640), *SMALLEST)
WEBKIT_SCREENS = ((844, 340), (450, 454))  # Its window can't be narrower.
NOTES = (EndNote("people", "Maximilian 12 – 10 Junho, and 3 in a row for Maximilian"),) * 6


@pytest.fixture(params=["chromium-en", "chromium-ko", "webkit-ko"])
def page(request, hosting):
    """`page.show(session)` opens a position, and `page.fits()` checks it as it stands."""
    engine, language = request.param.split("-")
    phone = request.getfixturevalue("phone" if engine == "chromium" else "iphone")

    def fits(screens=SMALLEST):
        for screen in screens if engine == "chromium" else WEBKIT_SCREENS:
            phone.resize(*screen)
            assert phone.flaws() == [], screen

    def show(session):
        link = hosting.seat(session)
        for seat in hosting.host.people:  # The hint button and the tags take room.
            hosting.host.assist(seat, Assistance.HINTS)
        phone.open(f"{link}#lang={language}")
        phone.driver.execute_script(
            "document.body.style.opacity = 0"
        )  # Painting would take most of the time.

    phone.show, phone.fits = show, fits
    return phone


def test_lost_cities(page):
    page.show(fullest_cities())
    assert page.text(".own .name").startswith("<b>Alexandra") and len(page.each(".move", "class")) == 3
    page.fits()
    pick_card(page, 0)  # For the longest expedition.
    page.wait(".expedition.target")
    page.fits(SCREENS)
    page.tap(".discard.target")
    page.wait(".draw-pile.target")
    page.fits()
    page.tap(".scoreboard")
    assert not page.has(".pad .hands") and page.has(".pad .call")


def test_pletrix(page):
    page.show(fullest_pletrix())
    page.tap('[data-id="figures"]')
    page.wait(".dialog .figure")
    page.fits()
    page.tap(".dialog .figure:last-child")
    page.press("nextPlace")
    assert len(page.each(".rack button", "class")) == 7
    page.fits(SCREENS)
    page.tap('.player[data-seat="5"]')
    page.wait(".owner")
    page.fits()
    page.press("menu")
    page.fits()
    page.press("rules")
    page.wait(".rules .grid")
    page.fits()


@pytest.mark.parametrize(
    ("game", "seats", "options"), [("lost-cities", 4, {"rounds": 2, "suits": 6}), ("pletrix", 6, {})]
)
def test_the_end_stays_readable_after_the_host_has_stopped(page, hosting, game, seats, options):
    points = [236, 0, 120, 0, 0, 5][: 2 if game == "lost-cities" else seats]
    page.show(named(with_points(random_game(game, seats, options), points)))
    hosting.host.end_notes = {"en": NOTES, "ko": NOTES}
    hosting.host.show_end_notes()
    page.wait(".end-notes")
    hosting.sharing.stop()
    page.wait(".offline")
    assert page.has(".dialog table") and "236" in page.text(".dialog table")
    page.fits()
