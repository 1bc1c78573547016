"""Positions in which a wrong move would look stupid."""

from dataclasses import replace

import pytest

from boardgames.engine.levels import LEVELS
from boardgames.games.lost_cities.ai import player, rule_based
from boardgames.games.lost_cities.ai.heuristics import LONGEST_LULL, can_only_lose, sensible_moves, sure_score
from tests.games.lost_cities.ai.positions import VARIANTS, cards, game, position, views

CAREFUL = ("strong", "expert")


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize("lead", [-300, 0, 300])
@pytest.mark.parametrize("deck", [1, 2])
def test_the_last_turn_takes_the_most_points(level, lead, deck):
    view = position("Y9 B6 B2 W3 W4 G2 R2 R3", "Y2 Y5 B0 B0 B4", "W9 G8 R7", deck, lead=lead)
    move = player.choose(view, level, 0).move
    assert move == "play B6 deck" or (deck == 2 and move.startswith("play") and not move.endswith("deck"))


@pytest.mark.parametrize("level", CAREFUL)
def test_the_last_turn_counts_the_bonus(level):
    view = position("Y8 B10 B2 W3 W4 G2 R2 R3", "Y0 Y2 Y3 Y4 Y5 Y6 Y7 B0 B0 B4", "W9 G8 R7", 1)
    assert player.choose(view, level, 0).move == "play Y8 deck"


@pytest.mark.parametrize("level", CAREFUL)
def test_the_last_turn_opens_nothing(level):
    view = position("Y2 B10 B9 W3 W4 G0 R2 R3", "Y5 Y9", "W9 G8 R7", 1)
    assert player.choose(view, level, 0).move.startswith("discard")


@pytest.mark.parametrize("level", CAREFUL)
@pytest.mark.parametrize("deck", [4, 12, 24])
def test_a_lost_cause_is_not_opened(level, deck):
    view = position("R0 R2 R3 R4 Y2 Y3 B2 B3", "Y9 B8", "R5 R6 R7 R8 R9 R10 Y4 B4", deck)
    assert all(can_only_lose(view, card) for card in cards("R0 R2 R3 R4"))
    assert not any(str(move).startswith("play") for move in sensible_moves(view))
    assert player.choose(view, level, 0).move.startswith("discard")


def test_an_opening_needs_turns_as_well_as_cards():
    def view(deck):
        return position("R3 R4 Y2 Y3 B2 B3 W2 G2", "Y9 B8", "Y4 B4", deck)

    assert can_only_lose(view(4), *cards("R3"))
    assert not can_only_lose(view(6), *cards("R3"))


def test_held_cards_may_be_given_turns_by_taking_discards():
    view = position("R8 R9 R10 Y2 Y3 B2 B3 W2", "Y9 B8", "Y4 B4", 3)
    assert not can_only_lose(view, *cards("R8"))


def test_sure_score_spends_its_turns_where_they_earn_most():
    view = position("R8 R9 R10 Y6 Y7 B2 B3 W2", "Y0 Y5", "", 20)
    assert [sure_score(view.mine, view.hand, turns) for turns in range(6)] == [-30, -16, -4, -4, -4, 3]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("dragging", [{"idle_turns": LONGEST_LULL}, {"turns": 100}])
def test_no_level_lets_a_round_drag_on(level, dragging):
    view = position("Y6 Y7 B5 B6 W3 W4 G2 R2", "Y0 Y0 Y5 B0 B4", "W9", 12, tops="Y10 B10")
    assert player.choose(replace(view, **dragging), level, 0).move.endswith("deck")


@pytest.mark.parametrize("deck", [2, 3])
def test_with_nothing_left_to_gain_expert_gets_on_with_the_round(deck):
    view = position("Y2 Y3 B2 B3 W2 W3 G2 G3", "Y10 B10 W10 G10", "Y9 B9 W9 G9 R10", deck, tops="R0")
    assert player.choose(view, "expert", 0).move.endswith("deck")


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
def test_the_rule_based_player_finishes_briskly_and_scores(seats, suits):
    matches = [game(seed, seats, suits).state for seed in range(2)]
    assert all(match.turns <= 90 for match in matches)
    assert sum(sum(match.result().totals) for match in matches) > 0


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
def test_a_sensible_move_exists_even_after_wild_play(seats, suits):
    for view in views(game(3, seats, suits, wildness=0.7)):
        assert set() < set(sensible_moves(view)) <= set(view.moves())
        laid = replace(view, laid=view.lays()[-1])
        assert rule_based.choose(laid) in map(str, laid.moves())
