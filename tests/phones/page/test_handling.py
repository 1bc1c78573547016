"""The page under clumsy fingers, on other screens, and on a connection that comes and goes."""

from dataclasses import replace

from boardgames.catalogue import GAMES, cover
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.moves import parse_move
from tests.hosting import session_of
from tests.phones.page.players import IN_HAND, cells_shown, on_panel, pick_card, scripted_pletrix
from tests.random_games import new_session

GHOST = ".ghost .facet"


def cities(seats=2, **options):
    return new_session("lost-cities", seats, options).record


def test_a_card_can_be_dragged_and_undone_and_a_reload_keeps_it_laid(phone, invite, window):
    [link] = invite(cities(), 0)
    phone.open(link)
    session = session_of(window.page.model)
    card = session.state.hands[0][2]
    phone.tap(".draw-pile")
    assert phone.text(".bubble.refusal") == "First lay a card from your hand. Then you draw."
    pile = phone.place_of(f'[data-place="discard-{card.suit}0"]')
    phone.touch("Start", *phone.place_of(".held:nth-child(3)", 0.3))
    phone.touch("Move", *pile)
    phone.touch("End")
    phone.wait(".draw-pile.target")
    phone.open(link)
    assert session.record.pending == f"discard {card}" and len(phone.each(".held", "aria-label")) == 7
    phone.press("undo")
    phone.when('$$(".held").length === 8')
    assert session.record.pending is None


def test_two_cards_are_passed_to_a_partner(phone, invite, window):
    phone.open(*invite(cities(4), 0))
    session = session_of(window.page.model)
    hand = session.state.hands[0]
    phone.press("pass")
    for position in (6, 1):
        pick_card(phone, position)
    phone.press("pass")
    phone.when('$$(".held").length === 6')
    assert session.moves[-1] == f"pass {hand[1]} {hand[6]}"


def test_a_double_tap_on_the_last_figure_does_not_also_end_the_turn(phone, invite, window):
    script = scripted_pletrix()
    last = next(
        index
        for index, game in enumerate(script.states)
        if game.to_move == 1 and game.held and len(game.held.undrawn) == 1
    )
    phone.open(*invite(script.branch(last), 1))
    phone.press("nextPlace")
    x, y = phone.place_of('[data-id="main"]')
    # The page's clock stands still, so that the second tap is a quick one however busy the machine is.
    phone.driver.execute_script(
        "const wait = setTimeout; window.setTimeout = (then, ms) => (ms < 100 ? wait(then, ms) : 0);"
    )
    phone.tap_at(x, y)
    phone.when("$(values[0]).textContent === 'End Turn'", '[data-id="main"]')
    phone.tap_at(x, y)
    assert phone.has("main.your-turn")
    assert len(session_of(window.page.model).moves) == last + 1


def test_a_dragged_ghost_floats_above_the_finger_and_a_bad_place_says_why(phone, invite, window):
    record = replace(new_session("pletrix", 1).record, moves=("roll 33 33 33 33 33", "take A"))
    phone.open(*invite(record, 0))
    x, y = on_panel(phone, 5.5, 4.5)
    phone.touch("Start", x, y - 110)
    phone.touch("Move", x, y)
    assert phone.when('$(".ghost")?.getBoundingClientRect().bottom') < y - 15
    phone.touch("End")
    assert phone.text(".panel .refusal .reminder") == "The first figure in a panel must cover a hollow star."
    phone.tap('[data-id="main"]')
    phone.wait(".bubble.refusal")
    assert len(session_of(window.page.model).moves) == 2

    phone.press("nextPlace")
    cells = cells_shown(phone, GHOST)
    phone.press("main")
    phone.wait(".piece")
    assert sorted(cells_of(parse_move(session_of(window.page.model).moves[-1]).cells)) == cells
    phone.press("undo")
    phone.when('!$(".piece") && $(values[0])', IN_HAND)


def test_the_tap_after_a_quick_drag_counts(phone, invite):
    record = replace(new_session("pletrix", 1).record, moves=("roll 33 33 33 33 33", "take A"))
    phone.open(*invite(record, 0))
    button = phone.place_of('[data-id="main"]')
    phone.flick(*on_panel(phone, 5.5, 4.5))
    phone.tap_at(*button)
    assert "hollow star" in phone.text(".bubble.refusal")


def test_the_page_waits_between_games_and_comes_back_after_sharing_stops(phone, invite, window):
    phone.open(*invite(cities(), 0))
    window.navigator.phones.stop_sharing()
    phone.wait(".dialog.trouble")
    window.navigator.phones.seat_on_phones([0])
    phone.when('!$(".dialog") && $(".held")')
    window.navigator.phones.seat_on_phones([1])
    assert phone.text(".waiting h1") == "Hello, P0!"
    covers = phone.when('$$(".cover").map((each) => getComputedStyle(each).backgroundImage)')
    assert [each.partition("/static/art/")[2] for each in covers] == [f'{cover(game)}")' for game in GAMES]
    assert phone.flaws() == []


def test_a_silent_socket_is_replaced_when_the_page_is_looked_at_again(phone, invite, window):
    phone.open(*invite(cities(first=1), 0))
    phone.driver.execute_script(
        """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function () { this.onmessage = null; WebSocket.prototype.send = send; };
        navigator.vibrate = () => { window.vibrated = true; };
        document.dispatchEvent(new Event("visibilitychange"));"""
    )
    pick_card(phone, 0)
    window.page.model.submit(session_of(window.page.model).state.legal_moves()[0])
    phone.when('$("main.your-turn") && window.vibrated && document.title.startsWith("Your turn")')
    assert phone.each('.held[aria-pressed="true"]', "aria-pressed") == ["true"]


def test_the_older_page_says_that_the_seat_is_open_elsewhere_and_can_take_it_back(phone, invite):
    phone.open(*invite(cities(), 0))
    phone.driver.execute_script(
        "window.other = new WebSocket(`ws://${location.host}${location.pathname}/socket`)"
    )
    assert "opened somewhere else" in phone.text(".dialog.closed")
    phone.press("play-here")
    phone.when('!$(".dialog") && window.other.readyState === WebSocket.CLOSED')


def test_the_first_load_is_light_and_comes_from_the_host_alone(phone, invite):
    phone.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    [link] = invite(cities(suits=6), 0)
    phone.open(f"{link}#lang=ko")
    files = 'performance.getEntriesByType("resource")'
    phone.when(f"{files}.filter((file) => /-lane|woff2/.test(file.name)).length === 8")
    assert phone.when(f"[{files}.every((file) => file.name.startsWith(location.origin))]") == [True]
    assert 100_000 < phone.when(f"{files}.reduce((sum, file) => sum + file.transferSize, 0)") < 500_000
