"""The sheet in play: its colours, the faces of its dice, and its picture in the rules."""

from dataclasses import replace

from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json
from boardgames.games.pletrix.host.faces import faces_in_words
from tests.phones.page.players import show_panel
from tests.random_games import random_game


def own_sheet():
    sheet = orbit()
    panels = (
        sheet.panels[0],
        replace(sheet.panels[1], dice=(sheet.die, sheet.die[:1] * 6)),
        *sheet.panels[2:],
    )
    return replace(
        sheet, name="<b>Box", panels=panels, colours=("#d92b2b", "#1a1a1a", "#ffffff", "#1f56d1", None)
    )


def test_the_table_and_the_rules_show_the_sheet_in_play(phone, hosting):
    sheet = own_sheet()
    phone.open(hosting.seat(random_game("pletrix", 2, {"sheet": sheet_to_json(sheet)}, moves=14)))
    show_panel(phone, 0)
    assert len(phone.each(".all-faces .die", "class")) == 6 and phone.flaws() == []
    assert phone.when("getComputedStyle($('.all-faces .die')).backgroundColor") == "rgb(217, 43, 43)"
    show_panel(phone, 1)
    phone.wait('.panel[data-panel="1"]')
    assert len(phone.each(".all-faces .die", "class")) == 12 and phone.flaws() == []
    assert phone.each(".all-faces", "aria-label") == [faces_in_words(sheet.panels[1])]
    phone.press("menu")
    phone.press("rules")
    assert phone.text(".in-play > b") == "<b>Box" and len(phone.each(".in-play .die", "class")) == 36
    assert phone.flaws() == []


def test_find_spot_stays_under_the_thumb_in_any_font(phone, hosting):
    game, places = random_game("pletrix", 1, seed=1), set()
    due = [(index, state) for index, state in enumerate(game.states) if state.held]
    for is_owed in (False, True):
        index = next(index for index, state in due if bool(state.owed) == is_owed)
        phone.open(f"{hosting.seat(Session(game.branch(index)))}#lang=ko")
        for size in (11, 15):  # As when the page's own font comes late.
            phone.driver.execute_script(
                f"document.querySelector('[data-id=undo] .label').style.fontSize = '{size}px'"
            )
            places.add(phone.when("Math.round($('[data-id=nextPlace]').getBoundingClientRect().x)"))
            phone.press("nextPlace")
    assert len(places) == 1
