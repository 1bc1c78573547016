"""What holds for the levels of both games."""

import hashlib
from itertools import pairwise

import pytest

from boardgames.catalogue import GAMES
from boardgames.engine.levels import FIRST_LEVEL, LEVELS
from boardgames.games.lost_cities.ai import search
from boardgames.games.lost_cities.ai.heuristics import playable
from boardgames.games.lost_cities.engine.moves import parse_move
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer

# These levels use no clock, no seed and no NumPy. Each has the fingerprint of one game against itself.
ALIKE_EVERYWHERE = {
    ("lost-cities", "novice"): "ff57946742d3",
    ("lost-cities", "beginner"): "1b481727d4b6",
    ("lost-cities", "casual"): "6d7ebe5b66be",
    ("pletrix", "novice"): "2cfa0435b9a6",
    ("pletrix", "beginner"): "a7dfc3c5a903",
}


def self_play(game, level, seats=2, games=1):
    return [session for _, session in play_games(game, [Computer(level)] * seats, {}, games, seed=7)]


@pytest.mark.parametrize(("game", "level"), ALIKE_EVERYWHERE)
def test_a_rule_based_level_plays_the_same_game_on_every_computer(game, level):
    moves = "\n".join(self_play(game, level)[0].moves)
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == ALIKE_EVERYWHERE[game, level]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_same_view_and_seed_give_the_same_move_whatever_was_asked_before(game, level, monkeypatch):
    monkeypatch.setattr(search, "clock", lambda: 0.0)
    states = [state for state in self_play(game, "novice")[0].states if state.to_move is not None]
    views = [state.view(state.to_move) for state in states[4:24:9]]
    choose = GAMES[game].computer.player().choose
    forwards = [choose(view, level, 5) for view in views]
    assert [choose(view, level, 5) for view in reversed(views)] == forwards[::-1]


@pytest.mark.parametrize("game", GAMES)
def test_ratings_rise_with_the_level_from_the_first_opponent(game):
    assert next(iter(LEVELS)) == FIRST_LEVEL
    assert GAMES[game].characters["beginner"].rating == 1000
    assert all(low.rating < high.rating for low, high in pairwise(map(GAMES[game].characters.get, LEVELS)))


def test_the_pletrix_novice_scores_what_a_newcomer_can_beat():
    totals = [session.state.result().totals[0] for session in self_play("pletrix", "novice", 1, 20)]
    assert 160 <= sum(totals) / len(totals) <= 200


def test_the_lost_cities_novice_never_plays_over_a_card_of_five_or_more_that_it_holds():
    session = self_play("lost-cities", "novice")[0]
    plays = 0
    for state, move in zip(session.states, session.moves, strict=False):
        if state.to_move is not None and (lay := parse_move(move).lay).play:
            view, plays = state.view(state.to_move), plays + 1
            held = playable(view.mine, view.hand, lay.card.suit)
            assert not [card for card in held if 5 <= card.rank < lay.card.rank]
    assert plays > 30
