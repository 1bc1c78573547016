import pytest

from boardgames.coach.outline import outline
from boardgames.coach.positions import place_name
from tests.random_games import random_game


@pytest.mark.parametrize(("game", "seats"), [("lost-cities", 4), ("pletrix", 3)])
def test_the_outline_holds_every_move_once_and_starts_at_turn_one(game, seats):
    session = random_game(game, seats)
    rounds = outline(session)
    listed = [index for each in rounds for index in (*each.chance, *(i for t in each.turns for i in t.moves))]
    assert sorted(listed) == list(range(len(session.moves)))
    assert place_name(rounds, ["Mina", "Jun"], 1) == "Round 1, turn 1: Mina"
