"""The suggested head start. tests/benchmarks/head_starts.py measures how even it makes a game."""

import pytest

from boardgames.app.head_start_words import shrinking_notes, why_words
from boardgames.engine.record import Player
from boardgames.household.head_starts import Answer, Gaps, Table
from boardgames.household.least_squares import Measurement, best_fit
from tests.household.test_statistics import TOM, entry
from tests.storage.samples import JUN, MINA

ANN, GUEST = Player("Ann"), Player("Player 2")
NOVICE, STRONG = Player("Computer", "novice"), Player("Computer", "strong")
ONE_ROUND = {"rounds": 1, "suits": 5}


def losses(*margins, players=(MINA, JUN), **changes):
    return [entry(players, (0, margin), **changes) for margin in margins]


def suggestion(entries, players=(MINA, JUN), game="lost-cities", answers=None, **options):
    gaps = Gaps(game)
    gaps.add(entries)
    return gaps.suggest(Table.set_for(game, players, options), answers)


def points(*args, **options):
    return suggestion(*args, **options).points


def test_it_settles_at_the_margin_whoever_sits_where():
    games = losses(*[36] * 10) + losses(*[-36] * 10, players=(JUN, MINA))
    assert suggestion(games) == ((36, 0), 20, ())
    assert points(games, (JUN, MINA)) == (0, 36)
    assert 27 < points(games[:1])[0] < points(games[:4])[0] <= 36


def test_past_head_starts_are_left_out():
    given = [entry((MINA, JUN), (50, 36), head_start=(50, 0)) for _ in range(5)]
    assert points(given) == points(losses(*[36] * 5))


def test_one_rout_hardly_moves_it():
    assert points(losses(*[30] * 9, 400))[0] <= 40  # Their mean is 67.
    assert points(losses(*[30] * 29, 400))[0] == 30


def test_among_three_an_early_upset_lowers_the_winners_head_start():
    three = MINA, JUN, TOM
    games = [entry(three, (150, 140, 111), game="pletrix", options={}) for _ in range(2)]
    upset = entry(three, (94, 115, 91), game="pletrix", options={}, assisted=True)
    assert points([*games, upset], three, "pletrix")[1] < points(games, three, "pletrix")[1]


def test_among_three_the_sentence_speaks_for_the_others_too():
    three = MINA, JUN, TOM
    found = suggestion([entry(three, (150, 140, 111), game="pletrix", options={})], three, "pletrix")
    words = why_words("pletrix", Table.set_for("pletrix", three, {}), found)
    assert words.endswith(f"ahead of {TOM.name}. Likewise for the others.")


def test_recent_games_weigh_more():
    assert points(losses(*[80] * 8, *[20] * 8))[0] < 35 < 65 < points(losses(*[20] * 8, *[80] * 8))[0]


def test_an_old_notebook_outweighs_one_short_game_and_gives_way_to_a_few_matches():
    notebook = losses(*[120] * 30, updated="2015-01-01T00:00:00+00:00")
    assert points(notebook + losses(5, options=ONE_ROUND))[0] > 110
    assert points(notebook + losses(*[20] * 5))[0] < 30


def test_it_fits_the_rounds_and_the_suits():
    games = losses(*[60] * 20)
    assert [points(games, rounds=rounds)[0] for rounds in (1, 3, 5)] == [20, 60, 100]
    assert points(losses(*[20] * 30, options=ONE_ROUND)) == (60, 0)
    assert points(games, suits=6)[0] > 60


def test_an_early_upset_lowers_it():
    assert points(losses(30, 40, -60))[0] < points(losses(30, 40))[0] - 10


def test_a_sheets_own_games_count_most():
    def on(sheet, margin):
        return losses(margin, game="pletrix", options={"sheet": sheet})

    games = [game for _ in range(10) for game in on("Orbit", 20) + on("Black Hole", 120)]
    assert points(games, game="pletrix") == pytest.approx((20, 0), abs=5)


def test_assisted_games_weigh_little_and_practice_nothing():
    games = losses(*[60] * 6)
    assert points(games + losses(0, 0, 0, assisted=True)) == pytest.approx((60, 0), abs=4)
    assert points(games + losses(0, 0, 0))[0] < 50
    assert suggestion(losses(60, kind="practice") + losses(60, kind="tutorial")) == ((0, 0), 0, (0, 1))


@pytest.mark.parametrize("third", [TOM, STRONG])
def test_people_who_have_met_only_a_third_are_compared_through_them(third):
    games = losses(*[90] * 12, players=(MINA, third)) + losses(*[30] * 12, players=(JUN, third))
    found = suggestion(games)
    assert (found.points, found.own_games) == (pytest.approx((60, 0), abs=8), 0)
    assert points(games + losses(*[-20] * 12)) == pytest.approx((0, 20), abs=4)


def test_a_person_against_a_level_that_they_have_not_played():
    games = losses(*[0] * 12, players=(MINA, NOVICE))
    assert points(games, (MINA, NOVICE)) == pytest.approx((0, 0), abs=1)
    assert 130 < points(games, (MINA, STRONG))[0] < 190


def test_a_team_is_the_mean_of_its_people_until_it_has_games_of_its_own():
    games = [game for rival in (JUN, TOM, ANN) for game in losses(*[80] * 12, players=(MINA, rival))]
    four = (MINA, JUN, TOM, ANN)
    assert 25 < points(games, four)[0] < 55
    assert points(games + losses(*[10] * 20, players=(TOM, ANN, MINA, JUN)), four) == pytest.approx(
        (10, 0), abs=1
    )


def test_each_of_six_gets_the_gap_to_the_strongest():
    six = (MINA, JUN, TOM, ANN, NOVICE, STRONG)
    totals = (150, 200, 180, 120, 100, 190)
    games = [entry(six, totals, game="pletrix", options={"sheet": "Orbit"}) for _ in range(20)]
    assert points(games, six, "pletrix") == (50, 0, 20, 80, 100, 10)


def test_of_three_who_are_even_two_by_two_the_steady_ones_get_more():
    three, orbit = (MINA, JUN, TOM), {"game": "pletrix", "options": {"sheet": "Orbit"}}
    games = [entry(three, (200, 200, 200 + luck), **orbit) for luck in (-40, 0, 40, -20, 20) * 6]
    mina, jun, tom = points(games, three, "pletrix")
    assert (tom, mina > 5, jun > 5) == (0, True, True)


def test_without_games_the_answer_to_one_question_decides():
    assert suggestion(losses(50, players=(MINA, GUEST)), (MINA, GUEST)) == ((0, 0), 0, (0, 1))
    new, child = (points([], answers={0: answer}) for answer in (Answer.NEW, Answer.CHILD))
    assert 0 == new[1] == child[1] < new[0] < child[0]
    weak = losses(*[60] * 10, players=(JUN, NOVICE))
    assert points(weak, answers={0: Answer.NEW})[0] > 0 == points(weak, answers={0: Answer.KNOWS})[0]


def test_it_stays_within_what_a_file_can_hold():
    assert points(losses(*[900] * 20, options=ONE_ROUND)) == (999, 0)


def test_the_sentence_names_the_two_and_what_it_goes_by():
    table = Table.set_for("lost-cities", (MINA, JUN), {})
    assert why_words("lost-cities", table, suggestion(losses(*[36] * 20))) == (
        "Going by their 20 games, and most by the latest, "
        f"{JUN.name} should finish about 36 points ahead of Mina."
    )


def notes(games):
    return [note.text for note in shrinking_notes(games[-1], {}, games[:-1]) if note]


def test_the_end_screen_says_when_it_has_shrunk_and_never_that_it_has_grown():
    games = losses(70, 30, 50, 60, 0)
    old, new = points(games[:-1])[0], points(games)[0]
    assert notes(games) == [f"Mina now needs a head start of {new}, down from {old}"]
    assert notes(losses(70, 30, 50, 60, 200)) == notes(losses(70, 0)) == []
    assert notes(losses(9, -9, 6, -40)) == ["Mina no longer needs a head start"]


def test_least_squares_weighs_by_variance():
    fit = best_fit(
        [Measurement({"a": 1}, 0, 1), Measurement({"a": 1}, 8, 3), Measurement({"b": 1, "a": -1}, 5, 9)]
    )
    assert fit == pytest.approx({"a": 2, "b": 7})
