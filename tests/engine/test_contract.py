"""What must hold in random games of every variant of every game."""

import json
import random
from dataclasses import asdict
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.engine.game import GameEnded, GameError, IllegalMove
from boardgames.engine.json_file import parse_json
from boardgames.engine.record import record_bytes, record_from_json
from boardgames.engine.session import Session
from tests.random_games import random_game

HARD_DIE = json.loads((Path(__file__).parents[1] / "examples/pletrix-25.boardgame").read_text())["options"]
VARIANTS = {
    **{
        f"lost-cities-{seats}-seats-{suits}-suits": (
            "lost-cities",
            seats,
            {"suits": suits, "rounds": 2, "first": 1},
        )
        for seats in (2, 4)
        for suits in (5, 6)
    },
    "lost-cities-9-rounds": ("lost-cities", 2, {"rounds": 9}),
    **{f"pletrix-{seats}-seats": ("pletrix", seats, {}) for seats in range(1, 7)},
    "pletrix-other-sheet": ("pletrix", 2, HARD_DIE),
}


@cache
def played(variant):
    return random_game(*VARIANTS[variant], seed=variant)


@pytest.fixture(params=VARIANTS)
def session(request):
    return played(request.param)


def test_something_can_always_happen_until_the_end(session):
    for state in session.states[:-1]:
        assert not state.over and not state.result().winners
        assert (state.chance_key is None) == (state.to_move is not None) == bool(state.legal_moves())
    end = session.state
    assert (end.over, end.to_move, end.chance_key, end.legal_moves()) == (True, None, None, [])
    assert end.result().winners


def test_listed_moves_apply_and_all_others_are_refused(session):
    chance = random.Random(1)
    sample = chance.sample(session.states, 30)
    seen_anywhere = sorted({move for state in sample for move in state.legal_moves()} | set(session.moves))
    for state in [*sample, session.state]:
        legal = state.legal_moves()
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert state.normal(move) == move
            assert state.apply(move) != state
        for move in set(chance.sample(seen_anywhere, min(300, len(seen_anywhere)))) - set(legal):
            if not (state.chance_key and move.startswith(("deal", "roll"))):
                with pytest.raises(IllegalMove):
                    state.apply(move)


def test_views_and_events_are_plain_data_and_the_last_event_is_the_outcome(session):
    for state, move in list(zip(session.states, session.moves, strict=False))[::9]:
        assert state.outcome() is None
        for seat in (None, 0):
            assert json.dumps(
                [asdict(state.view(seat)), *map(asdict, state.events(move, seat))], default=list
            )
    outcome = session.state.outcome()
    assert session.states[-2].events(session.moves[-1], None)[-1] == GameEnded(outcome)
    assert outcome.cause and outcome.winners == session.state.result().winners
    assert session.state.view(None).outcome() == outcome


def test_a_saved_game_replays_to_the_same_states(session):
    loaded = Session(record_from_json(parse_json(record_bytes(session.record))))
    assert loaded.record == session.record
    assert loaded.states == session.states


def test_letter_case_and_spaces_in_moves_do_not_matter(session):
    for state, move, after in zip(session.states, session.moves[:80], session.states[1:], strict=False):
        assert state.apply(f"  {move.swapcase().replace(' ', '   ')} ") == after


WORDS = "deal play discard pass deck roll take copy draw fill spend skip done Y y0 B10 A c a4 n14 z9 1 66"


@settings(max_examples=200)
@given(
    variant=st.sampled_from(["lost-cities-4-seats-5-suits", "pletrix-2-seats"]),
    index=st.integers(0, 60),
    words=st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=8),
)
def test_any_text_is_a_move_or_is_refused_in_one_line(variant, index, words):
    state, move = played(variant).states[index], " ".join(words)
    try:
        state.apply(move)
    except GameError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert state.chance_key or state.normal(move) in state.legal_moves()
