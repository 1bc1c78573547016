import pytest
from PySide6.QtTest import QTest

from boardgames.engine.record import Player
from boardgames.household.colours import COLOURS
from tests.app.helpers import click, open_dialog
from tests.storage.samples import EXPERT, JUN, MINA, game, store


@pytest.fixture
def page(window, context):
    for players in ((MINA, JUN), (Player("Mian"), JUN), (Player("Mian"), EXPERT)):
        store(context.library, game(players=players))
    click(window.page.who_plays)
    click(open_dialog(window).people_button)
    return window.page


def rows(page):
    return [page.list.item(row).text() for row in range(page.list.count())]


def rename(page, name):
    page.card.name.selectAll()
    QTest.keyClicks(page.card.name, name + "\r")


def test_a_name_that_is_taken_leads_to_a_merge_which_can_be_undone(page):
    before = rows(page)
    assert before == ["Mian\n2 games", "Mina\n1 game", "준호\n2 games"]
    rename(page, "mina")
    assert page.card.status.text().startswith("Somebody is already called Mina.") and rows(page) == before
    click(page.card.merge_button)
    assert (rows(page), page.list.currentRow()) == (["Mina\n3 games", "준호\n2 games"], 0)
    page.card.separate_buttons[0].click()
    assert rows(page) == before


def test_a_new_name_and_colour_follow_the_person(page, window, context):
    rename(page, "<b>Zoe</b>")
    click(page.card.swatches["lime"])
    window.navigator.resume(game(9, players=(Player("Mian"), EXPERT)))
    assert (window.page.model.names[0], window.page.model.colours) == (
        "<b>Zoe</b>",
        (COLOURS["lime"].value, None),
    )
    window.navigator.show_statistics()
    page = window.page
    page.person.setCurrentIndex(page.person.findText("<b>Zoe</b>"))
    assert page.dashboard.scores.colour == COLOURS["lime"].value


def test_it_warns_before_merging_two_who_have_played_together(page):
    page.card.other.setCurrentIndex(2)
    assert page.card.status.text().startswith("Mian and 준호 have played together.")


def test_without_anybody_it_says_so(window):
    window.navigator.show_people()
    assert window.page.empty.isVisible()
