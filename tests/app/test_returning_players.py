"""What the window does for people whom it already knows."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from boardgames.app.play.offers import tutorial_offer
from boardgames.app.statistics.pair_board import PairBoard
from boardgames.app.statistics.pair_figures import best_games
from boardgames.catalogue import GAMES
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.lost_cities.app.form import TWO_PEOPLE
from boardgames.host.hosted_game import Setup
from tests.app.helpers import at_the_real_table, click, open_dialog
from tests.random_games import random_game
from tests.storage.samples import store

MINA, JUN, TOM = map(Player, ("Mina", "Jun", "Tom"))
COMPUTER = Player("Computer", "casual")


def finish(context, players, day=1):
    session = Session(Record("lost-cities", players, tally=Tally((), points=(10, 20))))
    session.set_date(f"2026-01-0{day}T12:00:00+00:00")
    store(context.library, session)


def test_the_tutorial_is_offered_only_when_somebody_is_new(context):
    def is_offered(*players, game="lost-cities"):
        return tutorial_offer(context, Record(game, players), print) is not None

    context.settings.set("introduced", [])
    finish(context, (MINA, JUN))
    assert not is_offered(MINA, JUN) and not is_offered(MINA, COMPUTER)
    assert is_offered(MINA, JUN, game="pletrix")
    assert is_offered(MINA, TOM) and not is_offered(MINA, TOM)


def test_two_people_seats_the_latest_companion(window):
    for day, players in enumerate([(MINA, JUN), (TOM, MINA), (JUN, TOM)], 1):
        finish(window.context, players, day)
    window.navigator.dialogs.new_game("lost-cities", Setup((MINA, COMPUTER)))
    form = open_dialog(window).form
    click(form.mode.buttons[TWO_PEOPLE])
    assert form.setup().players == (MINA, TOM)


def test_somebody_without_a_win_has_no_longest_streak(window):
    finish(window.context, (MINA, JUN))
    window.navigator.show_pair([window.context.people.id_of(each) for each in (MINA, JUN)], "lost-cities")
    met = window.findChild(PairBoard)._met
    assert [figure[1] for figure in best_games(met, [met])[-1]] == ["–", "1 win"]


def test_a_review_uses_the_names_that_people_have_now(window):
    record, people = random_game("lost-cities", 2, moves=3).record, window.context.people
    people.rename(people.id_of(JUN), "Park")
    window.navigator.review(Session(replace(record, players=(JUN, MINA))))
    window.page.go_to(1)
    texts = " ".join(each.text() for each in window.page.findChildren(QLabel))
    assert "turn 1: Park" in texts and "Jun" not in texts


@pytest.mark.parametrize("game", GAMES)
def test_past_results_opens_from_home(window, game):
    click(window.page.tiles[game].real_table_button)
    assert open_dialog(window).height() <= 460
    open_dialog(window).reject()
    at_the_real_table(window, game, "notebook")
    form = window.page.form
    for field, text in zip((form.date, *form.totals), ("2020", "10", "-6"), strict=True):
        field.setText(text)
    window.page._set_table(replace(form.table, players=(MINA, JUN)))
    click(form.add_button)
    assert form.status.text().startswith("Added 2020: 10 to −6.") and form.date.text() == "2020"
