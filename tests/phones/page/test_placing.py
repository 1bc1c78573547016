"""Pletrix under a finger: where a figure lands, and whose bonuses a tap reaches."""

from dataclasses import replace

from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.cells import size_of
from tests.phones.page.players import cells_shown, on_panel, show_panel
from tests.phones.positions import about_to_end, fullest_pletrix, saved_bonus
from tests.random_games import new_session

MAIN, GHOST = '[data-id="main"]', ".ghost .facet"


def holding(*moves):
    return Session(replace(new_session("pletrix", 1).record, moves=("roll 55 55 55 55 55", *moves)))


def test_with_a_bonus_saved_the_steps_are_the_usual_ones(phone, hosting):
    phone.open(hosting.seat(session := saved_bonus()))
    assert phone.text(".prompt h1") == "Take your second group"
    show_panel(phone, 2)
    phone.press("main")
    for _ in range(2):
        phone.press("nextPlace")
        phone.press("main")
    while phone.has('[data-id="give-up"]'):
        phone.press("give-up")
    assert phone.text(".prompt h1") == "Set one group aside" and session.state.held
    show_panel(phone, 4)
    assert phone.text(MAIN) == "Set E Aside and End Turn"
    phone.press("main")
    phone.tap('[data-id="undo"][aria-disabled="true"]')
    assert "only during your turn" in phone.text(".bubble") and session.moves[-1] == "aside E"


def test_a_rivals_sheet_has_the_rivals_bonuses_and_a_tap_spends_nothing(phone, hosting):
    phone.open(hosting.seat(session := saved_bonus()))
    moves = session.moves
    phone.tap('.player[data-seat="1"]')
    assert phone.text(".rack .owner") == "Junho" and not phone.has(".bonus.saved")
    phone.tap('.bonus[data-id="double"]')
    assert "Double: 0 saved" in phone.text(".bubble.note") and session.moves == moves

    phone.open(hosting.seat(session, 1))
    phone.tap('.player[data-seat="0"]')
    assert phone.each(".bonus.saved", "data-id") == ["double"]


def test_after_turn_every_lit_cell_takes_the_figure(phone, hosting):
    phone.open(hosting.seat(holding("take B")))
    every_way = cells_shown(phone, ".lit")
    phone.press("turn")
    lit = cells_shown(phone, ".lit")
    assert lit and set(lit) < set(every_way)
    for column, row in lit:
        phone.tap_at(*on_panel(phone, column + 0.5, row + 0.5))
        assert not phone.has(".ghost.refused") and (column, row) in cells_shown(phone, GHOST)


def test_a_tap_that_slides_lands_where_it_began_and_a_drag_never_jumps(phone, hosting):
    link = hosting.seat(fullest_pletrix())
    for slide in (10, 18, 22):
        phone.open(link)
        column, row = cells_shown(phone, ".lit")[-1]
        x, y = on_panel(phone, column + 0.5, row + 0.5)
        phone.touch("Start", x - slide * (slide > 20), y)
        phone.touch("Move", x - slide * (slide < 20), y)
        phone.touch("End")
        assert cells_shown(phone, GHOST) == [(column, row)]


def test_sideways_a_drag_reaches_the_bottom_row(phone, hosting):
    phone.open(hosting.seat(session := holding("take D")))
    phone.resize(844, 340)
    x, y = on_panel(phone, 4.5, 0.5)
    phone.touch("Start", x, y)
    phone.touch("Move", x, 340 - 25)
    phone.touch("End")
    bottom = phone.when('(({ y, height }) => y + height)($(".ghost path:last-child")?.getBBox() ?? {})')
    assert round(bottom) == size_of(session.state.sheet.panels[3].cells)[1]


def test_the_figure_that_ends_the_game_says_so_first(phone, hosting):
    session, _ = about_to_end()
    phone.open(hosting.seat(session))
    phone.press("nextPlace")
    assert phone.text(MAIN) == "Draw and End the Game"
    phone.press("main")
    phone.wait(".results .won")
