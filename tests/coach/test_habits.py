import random

import pytest

from boardgames.coach.habits import Trend, habits, trend
from boardgames.coach.recent_games import RECENT
from boardgames.household.migration import open_library
from boardgames.storage.folders import Folders
from tests.coach.erring import FIRST, SECOND, keep_game, recent_games


@pytest.fixture
def library():
    return open_library(Folders.default())


def found(library, name="Mina"):
    return [
        (each.rule.key, each.costs, each.points_a_game)
        for each in habits(recent_games(library, name).reviewed)
    ]


def test_habits_are_the_themes_by_what_they_cost_a_game(library):
    keep_game(library, 1, (FIRST, 6), (SECOND, 3), (SECOND, 5), ("judgement", 30))
    keep_game(library, 2, (FIRST, 4))
    keep_game(library, 3, reviewed=False)
    keep_game(library, 4, (SECOND, 50), kind="practice")
    keep_game(library, 5, (SECOND, 9), name="Jun")
    assert found(library) == [(FIRST, (6, 4), 5), (SECOND, (8, 0), 4)]
    library.people.merge(library.people.called("Jun"), library.people.called("Mina"))
    assert found(library)[0][:2] == (SECOND, (8, 0, 9))


def test_an_oversight_that_is_charged_turn_after_turn_counts_once(library):
    keep_game(library, 1, (FIRST, 5, "Y6"), (FIRST, 7, "Y6"), (FIRST, 6, "Y6"), (FIRST, 3, "B2"))
    assert found(library) == [(FIRST, (10,), 10)]


def test_only_the_newest_games_count_and_need_a_review(library):
    ids = [keep_game(library, day, reviewed=False) for day in range(RECENT + 2)]
    assert [entry.id for entry in recent_games(library).unreviewed] == ids[::-1][:RECENT]


@pytest.mark.parametrize(("assisted", "expected"), [(False, Trend.FALLING), (True, Trend.UNKNOWN)])
def test_games_with_help_show_no_progress(library, assisted, expected):
    for day in range(8):
        keep_game(library, day, (FIRST, 12 - day), assisted=assisted and day > 3)
    assert habits(recent_games(library).reviewed)[0].trend == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([9, 9, 9, 9, 0, 0, 0], Trend.UNKNOWN),
        ([9, 7, 8, 6, 9, 1, 0, 2, 7, 0], Trend.FALLING),
        ([0, 0, 1, 0, 5, 4, 6, 3], Trend.RISING),
        ([60, 0, 0, 0, 0, 0, 0, 0, 0, 0], Trend.UNCLEAR),
        ([3] * 10, Trend.UNCLEAR),
    ],
)
def test_a_trend_takes_more_than_one_bad_game(values, expected):
    assert trend(values) == expected


def test_unchanged_play_seldom_shows_a_trend():
    chance = random.Random(1)
    trends = [trend([chance.expovariate(1) for _ in range(RECENT)]) for _ in range(400)]
    assert 0.92 < trends.count(Trend.UNCLEAR) / len(trends) < 0.99
