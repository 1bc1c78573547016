from dataclasses import replace

import numpy as np
import pytest

from boardgames.games.lost_cities.ai import endgame, player
from boardgames.games.lost_cities.ai.stakes import FOR_THE_MATCH, appraise
from boardgames.games.lost_cities.engine.moves import parse_move
from tests.games.lost_cities.ai.positions import position

NO_BELIEFS = np.zeros(50)
DEAD = "Y0 Y0 B0 B0 W0 W0 G0 G0"


def margins(view, *moves):
    results, chances = endgame.solve(view, list(map(parse_move, moves)), NO_BELIEFS)
    return (results @ chances).tolist()


def test_a_discard_is_taken_to_gain_a_turn():
    view = position("Y9 Y10 B2 B3 W2 W3 G2 G3", "Y0 Y5 B9 W9 G9", "B10 W10 G10 R10", 2, f"{DEAD} R0 R0")
    now = -30 - 33 + 40
    assert margins(view, "play Y10 deck", "play Y9 R") == pytest.approx([now + 20, now + 38])
    for level in ("strong", "expert"):
        assert player.choose(view, level, 0).move.startswith("play Y9")


def test_every_place_of_an_unseen_card_is_weighed():
    """The rival holds the R10 in eight deals of ten."""
    view = position("Y10 Y2 B2 B3 W2 W3 G2 G3", "Y5 B9 W9 G9", "B10 W10 G10 R9", 2, f"{DEAD} R0 R10")
    assert margins(view, "play Y10 deck") == pytest.approx([-48 + 41 + 10 - 8])


def test_a_card_drawn_third_from_last_can_still_be_played():
    view = position("Y3 Y2 B2 B3 W2 W3 G2 G3", "Y9 B9 W9 G9", "B10 W10 G10 R10", 3, f"{DEAD} R0 R0 Y10")
    assert margins(view, "discard B2 deck") == pytest.approx([-44 + 40 + 10 / 11])


def test_a_position_beyond_the_budget_is_left_to_rollouts(monkeypatch):
    monkeypatch.setattr(endgame, "MOST_POSITIONS", 0)
    view = position("Y9 Y10 B2 B3 W2 W3 G2 G3", "Y0 Y5 B9 W9 G9", "B10 W10 G10 R10", 2, f"{DEAD} R0 R0")
    with pytest.raises(endgame.TooLarge):
        margins(view, "play Y9 R")
    assert player.choose(view, "expert", 0).move.startswith("play Y9")


def test_the_side_behind_in_the_last_round_gambles_and_the_leader_does_not():
    view = position("Y9 Y10 B2 B3 W2 W3 G2 G3", "", "", 10)
    safe, risky = np.array([0, 0]), np.array([-30, 30])

    def gambles(lead, rounds_left=0):
        standing = replace(view, earlier=((lead,), (0,)), rounds=1 + rounds_left)
        worths = appraise(standing, np.array([risky, safe]), 0)[FOR_THE_MATCH]
        return worths[0].mean() - worths[1].mean()

    assert gambles(lead=-20) > 20 > gambles(lead=-20, rounds_left=2) > 0 > gambles(lead=20)
