"""Ratings, goals and daily tries, which all come from the history."""

import itertools
import random
from datetime import UTC, date, datetime, time, timedelta
from statistics import fmean

import pytest

from boardgames.app.progress import goal_words, progress_notes
from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, daily_kind
from boardgames.household.daily_tries import first_tries, streak
from boardgames.household.goals import goals_reached
from boardgames.household.people import person_of
from boardgames.household.ratings import Rating, Ratings, Versus, even_level
from boardgames.household.statistics import plays_by_person
from tests.benchmarks.rating import exact, settled
from tests.household.test_statistics import against, entry
from tests.storage.samples import JUN, MINA

BEGINNER = Player("Computer", "beginner")


def plays(entries):
    return plays_by_person(entries)[person_of(MINA)]


def rating(entries, game="lost-cities", person=MINA):
    ratings = Ratings(game)
    ratings.add(entries)
    return ratings.of(person_of(person))


def test_a_win_raises_the_rating_and_a_draw_with_an_equal_leaves_it():
    win, draw, loss = (rating(against("beginner", result)).value for result in "WDL")
    assert (round(win), round(draw), round(loss)) == (1213, 1000, 787)
    assert rating(against("expert", "W")).value > win
    assert rating(against("beginner", "WLWLWLWLW")).provisional
    assert not rating(against("beginner", "WLWLWLWLWL")).provisional


def test_one_first_win_over_a_far_stronger_rival_gives_the_exact_posterior():
    assert round(Rating().after([Versus(1780, 1)]).value) == round(exact([(1780, 1)], 350)) == 1521
    assert round(exact([(1780, 1)], 400)) == 1607


@pytest.mark.parametrize("results", list(itertools.product((0, 1), repeat=3)))
def test_early_ratings_are_the_exact_posterior(results):
    games, found = list(zip((1000, 1780, 1300), results, strict=True)), Rating()
    for game in games:
        found = found.after([Versus(*game)])
    assert found.value == pytest.approx(exact(games, 350), abs=0.1)


@pytest.mark.parametrize(
    "apart",
    [
        {"assisted": True},
        {"kind": "practice"},
        {"kind": "tutorial"},
        {"kind": "daily 2026-12-25"},
        {"game": "x"},
    ],
)
def test_only_unassisted_regular_games_are_rated(apart):
    assert rating(against("casual", "WWW", **apart)) == Rating()


def test_teams_solo_games_and_games_against_guests_are_not_rated():
    teams, guest = entry((MINA, BEGINNER, JUN, BEGINNER), (9, 1)), entry((MINA, Player("Player 2")), (9, 1))
    assert rating([teams, guest, entry((MINA,), (9,)), entry((MINA, MINA), (9, 1))]) == Rating()


@pytest.mark.parametrize("at_table", [False, True])
def test_a_game_between_people_moves_both_by_less_than_one_against_a_known_level(at_table):
    games = [entry((MINA, JUN), (9, 1), at_table=at_table)]
    gain, loss = (rating(games, person=person).value - 1000 for person in (MINA, JUN))
    assert gain == pytest.approx(-loss)
    assert 100 < gain < rating(against("beginner", "W")).value - 1000


def test_a_win_over_a_stronger_person_is_worth_more():
    proven = [entry((JUN, Player("Computer", "expert")), (9, 1)) for _ in range(5)]
    win = entry((MINA, JUN), (9, 1))
    assert rating([*proven, win]).value > rating([win]).value + 100


@pytest.mark.parametrize("rival", [JUN, BEGINNER])
def test_whoever_wins_half_with_a_head_start_is_weaker_by_what_it_is_worth(rival):
    options = {"rounds": 3, "suits": 5}
    games = [
        entry((MINA, rival), (60 + n % 2 * 2, 61), head_start=(60, 0), options=options) for n in range(60)
    ]
    gap = rating(games, person=JUN).value - rating(games).value
    assert gap == pytest.approx(60 / GAMES["lost-cities"].margins()(options, 2).per_rating, abs=30)


def test_a_head_start_that_decides_the_game_leaves_the_rating():
    options = {"rounds": 1, "suits": 5}
    assert rating([entry((MINA, JUN), (999, 0), head_start=(999, 0), options=options)]) == Rating()


def test_a_table_of_computers_counts_as_one_game():
    second = entry((MINA, BEGINNER, BEGINNER), (5, 9, 1), game="pletrix", options={})
    assert rating([second], "pletrix")[::2] == (pytest.approx(1000), 1)


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_as_strong_as_a_level_settles_near_it_in_twenty_games(level):
    strength, chance = GAMES["lost-cities"].characters[level].rating, random.Random(1)
    assert even_level(Rating(strength), "lost-cities") == level
    assert fmean(abs(settled("lost-cities", strength, 20, chance) - strength) for _ in range(100)) < 110


def test_a_goal_is_reached_by_the_first_unaided_game_that_meets_it():
    facts = ({"eight_cards": 1}, {})
    helped, first, second = (
        against("casual", "L", facts=facts, assisted=aided)[0] for aided in (True, False, False)
    )
    goals = goals_reached(plays([helped, first, second]), "lost-cities")
    assert len(goals) == 12
    assert {goal_words(goal, "lost-cities"): play.entry for goal, play in goals.items() if play} == {
        "An expedition of eight cards": first
    }


def notes_after(*games):
    return list(filter(None, progress_notes(games[-1], plays_by_person(games), games[:-1])))


def test_the_end_screen_tells_of_the_rating_and_of_new_goals_only():
    first, second = against("beginner", "WW")
    assert [note.text for note in notes_after(first)] == [
        "Rating 1213 (provisional)",
        "Goal reached: Beat Kiki · Beginner",
    ]
    [note] = notes_after(first, second)
    assert note.text.endswith(f"+{round(rating([first, second]).value) - 1213}")


def test_three_people_share_one_note_for_a_goal_and_one_for_their_ratings():
    three = tuple(map(Player, ("Mina", "Jun", "Sora")))
    game = entry(three, (210, 205, 201), game="pletrix", options={})
    goal, ratings = (note.text for note in notes_after(game))
    assert goal.startswith("Mina, Jun, Sora · Goal reached: ") and goal.count(":") == 1
    assert ratings == "Provisional ratings: Mina 1175 · Jun 1000 · Sora 825"


def tried(day, late=0):
    begun = datetime.combine(day + timedelta(late), time(23, 59)).astimezone(UTC)
    return entry((MINA,), (0,), kind=daily_kind(day), started=begun.isoformat())


def test_past_days_played_in_one_sitting_are_no_streak():
    day = date(2026, 12, 25)
    games = [tried(day - timedelta(back), late=back) for back in range(5)]
    assert streak(first_tries(games, "lost-cities")[person_of(MINA)], day) == 1


def test_the_first_try_counts_and_a_streak_waits_until_midnight():
    day = date(2026, 12, 25)
    games = [tried(day - timedelta(back)) for back in (0, 1, 3, 0)]
    tries = first_tries(reversed(games), "lost-cities")[person_of(MINA)]
    assert tries[day] is games[0]
    assert [streak(tries, day + timedelta(ahead)) for ahead in (-1, 0, 1, 2)] == [1, 2, 2, 0]


def test_further_new_goals_are_counted_in_words_and_not_like_points():
    [game] = against("beginner", "W", facts=({"eight_cards": 1}, {}))
    assert notes_after(game)[-1].text == "Goal reached: Beat Kiki · Beginner, and 1 more"
