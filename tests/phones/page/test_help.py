"""Hints and the coach, by touch."""

from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.host.assistance import Assistance
from tests.games.pletrix.models.games import MINA, ROLL, record
from tests.phones.page.players import make_move
from tests.random_games import random_game


def test_hints_are_turned_on_in_the_menu_and_lead_through_a_turn(phone, hosting):
    session = random_game("lost-cities", 2, moves=9)
    phone.open(hosting.seat(session))
    assert not phone.has(".button.hint")
    phone.press("menu")
    phone.press("help-hints")
    phone.wait('[data-id="help-hints"][aria-pressed="true"]')
    assert phone.flaws() == []
    phone.press("close")
    phone.press("hint")
    phone.wait(".dialog.hint")
    move = hosting.host.assistant.hints[0].move
    assert phone.flaws() == []
    phone.press("show-hint")
    phone.wait(".pile.suggested")
    assert phone.flaws() == [] and phone.has(".seat .helped")
    phone.tap(".pile.suggested")
    phone.when("!$('.held[aria-pressed=true]')")
    phone.tap(".pile.suggested", across=0.2)
    phone.wait("main:not(.your-turn)")
    assert session.moves[9:] == (move,)


def test_a_hint_puts_the_figure_in_its_place(phone, hosting):
    session = random_game("pletrix", 2, seed=4, moves=5)
    link = hosting.seat(session)
    hosting.host.assist(0, Assistance.HINTS)
    phone.open(f"{link}#lang=ko")
    phone.press("hint")
    phone.wait(".dialog.hint")
    move = hosting.host.assistant.hints[0].move
    assert phone.flaws() == []
    phone.press("show-hint")
    phone.wait(".hinted")
    assert phone.flaws() == []
    phone.press("main")
    phone.when("!$('.hinted')")
    assert session.moves[5] == move


def test_a_hint_that_costs_a_medal_is_asked_about_once(phone, hosting):
    session = Session(record([MINA], ROLL, "take D"))
    link = hosting.seat(session)
    for language in ("en", "ko"):
        phone.open(f"{link}#lang={language}")
        phone.press("hint")
        phone.wait(".dialog.medal-question")
        assert phone.flaws() == []
        phone.press("try-alone")
        phone.when("!$('.dialog')")
    assert not session.record.assisted
    phone.press("hint")
    phone.press("help-anyway")
    phone.press("show-hint")
    phone.press("main")
    phone.when("!$('.hinted')")
    phone.press("hint")
    assert phone.wait(".dialog.hint", ".dialog.medal-question") == ".dialog.hint" and session.record.assisted


def test_the_coach_stops_a_blunder_once(phone, hosting):
    blunder = random_game("pletrix", 2, seed=4, moves=6).moves[5]  # It roofs over a large gap.
    session = random_game("pletrix", 2, seed=4, moves=5)
    link = hosting.seat(session)
    hosting.host.assist(0, Assistance.COACH)
    phone.open(link)
    make_move(phone, parse_move(blunder))
    phone.wait(".dialog.objection .rule")
    assert phone.flaws() == [] and len(session.moves) == 5
    phone.open(f"{link}#lang=ko")
    phone.resize(640, 360)
    phone.wait(".dialog.objection")
    assert phone.flaws() == []
    phone.press("again")
    phone.when("!$('.dialog')")
    assert phone.flaws() == []
    phone.open(link)
    make_move(phone, parse_move(blunder))
    assert not phone.has(".dialog") and session.moves[5] == blunder
