import json

import pytest

from boardgames.engine.game import GameError
from boardgames.games.lost_cities.ai.protocol import bot_request, view_from_request
from tests.games.lost_cities.ai.positions import game


@pytest.mark.parametrize(("suits", "moves"), [(5, 1), (5, 30), (6, 41), (5, 100)])
def test_a_request_carries_the_whole_view(suits, moves):
    session = game(1, suits=suits, rounds=3, moves=moves, wildness=0.3)
    view = session.state.view(session.state.to_move)
    request = json.loads(json.dumps(bot_request(session)))
    read = view_from_request(request)
    for name in ("hand", "mine", "theirs", "discards", "deck", "lead", "rounds_left", "turns", "idle_turns"):
        assert getattr(read, name) == getattr(view, name), name
    assert (read.to_move, read.known) == (0, ((), view.known[1 - view.seat]))
    assert [who for who, _ in request["history"][-2:]] == ["me", "them"][: view.turns]


def test_without_the_optional_keys_the_round_stands_alone():
    request = bot_request(game(1, rounds=3, moves=70))
    for key in ("history", "lead", "rounds_left"):
        del request[key]
    view = view_from_request(request)
    assert (view.lead, view.rounds_left, view.turns) == (0, 0, 0)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hand": None}, "“hand” must be a list"),
        ({"hand": ["Y2"]}, "eight cards"),
        ({"hand": ["Y11"] * 8}, "isn't a card"),
        ({"hand": ["Y0"] * 8}, "more of Y0"),
        ({"mine": ["P3"]}, "more of P3"),
        ({"deck": 0}, "deck"),
        ({"deck": 40}, "leave 44"),
        ({"discards": {"Y": []}}, "must have the keys"),
        ({"discards": {"Y": ["B2"], "B": [], "W": [], "G": [], "R": []}}, "B2 can't lie"),
        ({"theirs": ["G9", "G4"], "deck": 42}, "G4 comes after"),
        ({"history": ["play Y2 deck"]}, "history"),
        ({"rounds_left": -1}, "rounds_left"),
        ({"lead": "far"}, "lead"),
    ],
)
def test_a_bad_request_is_named(change, words):
    request = {**bot_request(game(1, moves=1)), "hand": [f"Y{rank}" for rank in range(2, 10)]}
    with pytest.raises(GameError, match=words):
        view_from_request({**request, **change})
