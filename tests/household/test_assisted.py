"""Help marks only the result of whoever had it."""

from dataclasses import replace

import pytest

from boardgames.app.history.wording import marks
from boardgames.engine.record import Player, Record, record_from_json, record_to_json
from boardgames.engine.session import Session
from boardgames.household.goals import goals_reached
from boardgames.household.people import person_of
from boardgames.household.ratings import Ratings
from boardgames.household.statistics import Play, is_of_kind
from boardgames.storage.entry import entry_of
from boardgames.storage.index import _from_row, _to_row
from tests.household.test_statistics import entry
from tests.storage.samples import JUN, MINA

CASUAL = Player("Computer", "casual")
THREE = Record("pletrix", (MINA, JUN, CASUAL))


def helped_mina(players, totals, **more):
    return replace(entry(players, totals, **more), assisted=True, assisted_seats=(0,))


def test_a_file_says_who_had_help_and_that_somebody_had():
    session = Session(THREE)
    session.mark_assisted(1)
    written = record_to_json(session.record)
    assert (written["assisted"], written["assisted_seats"]) == (True, [1])
    assert record_from_json(written) == session.record
    listed = entry_of(session.record, None)
    assert listed.assisted_seats == (1,) and _from_row(*_to_row((0, 0), listed))[1] == listed

    session.mark_assisted()
    session.mark_assisted(0)
    assert session.record.helped == (0, 1, 2) and "assisted_seats" not in record_to_json(session.record)


@pytest.mark.parametrize("seats", [None, [], [3], [-1], ["Mina"], [True], "0", 1, [0, 1, 2]])
def test_without_a_sound_list_everybody_had_help(seats):
    record = record_from_json({**record_to_json(THREE), "assisted": True, "assisted_seats": seats})
    assert record == replace(THREE, assisted=True)


def test_a_copy_that_is_opened_keeps_the_help_of_the_stored_game(library):
    session = Session(THREE)
    copy = session.record.with_help_for([1])
    session.mark_assisted(0)
    library.open(session).save()
    assert library.open(Session(copy)).session.record.helped == (0, 1)


def test_the_others_keep_their_rating_goals_and_regular_game():
    game = helped_mina((MINA, JUN, CASUAL), (90, 80, 10), game="pletrix")
    mina, jun = Play(game, 0), Play(game, 1)
    assert [is_of_kind(each, "regular") for each in (mina, jun, game)] == [False, True, False]
    ratings = Ratings("pletrix")
    ratings.add([game])
    assert [ratings.of(person_of(each)).games for each in (MINA, JUN)] == [0, 1]
    assert [any(goals_reached([play], "pletrix").values()) for play in (mina, jun)] == [False, True]


def test_a_result_against_somebody_with_help_moves_neither_rating():
    def rated(*games):
        ratings = Ratings("pletrix")
        ratings.add(games)
        return [ratings.of(person_of(each)) for each in (MINA, JUN)]

    assert rated(helped_mina((MINA, JUN), (90, 80), game="pletrix")) == rated()
    among_three = rated(helped_mina((MINA, JUN, CASUAL), (90, 80, 10), game="pletrix"))
    assert among_three == rated(entry((JUN, CASUAL), (80, 10), game="pletrix"))


def test_partners_share_their_help():
    game = replace(helped_mina((MINA, CASUAL, JUN, CASUAL), (90, 10)), sides=(0, 1, 0, 1))
    assert [Play(game, seat).assisted for seat in range(4)] == [True, False, True, False]


def test_history_names_who_had_help_unless_all_the_people_had():
    assert marks(helped_mina((MINA, JUN), (9, 1))) == [f"Assisted: {MINA.name}"]
    assert marks(helped_mina((MINA, CASUAL), (9, 1))) == ["Assisted"]
