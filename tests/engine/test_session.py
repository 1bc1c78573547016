from dataclasses import replace

import pytest

from boardgames.engine.game import IllegalMove
from boardgames.engine.json_file import parse_json
from boardgames.engine.record import record_bytes, record_from_json
from boardgames.engine.session import Session
from tests.random_games import random_game


def reloaded(session):
    return Session(record_from_json(parse_json(record_bytes(session.record))))


def test_a_refused_move_changes_nothing():
    session = random_game("pletrix", 2, moves=1)
    record, states = session.record, list(session.states)
    with pytest.raises(IllegalMove):
        session.play("done")
    assert (session.record, session.states) == (record, states)


@pytest.mark.parametrize("game", ["lost-cities", "pletrix"])
@pytest.mark.parametrize("keeps_code", [True, False])
def test_going_back_never_changes_a_deal_or_a_roll(game, keeps_code):
    original = random_game(game, 2)
    session = Session(original.record if keeps_code else replace(original.record, code=None))
    session.rewind(0)
    session = reloaded(session)
    assert bool(session.record.prepared) != keeps_code
    for move in original.moves:
        session.play_chance() if session.state.chance_key else session.play(move)
    assert session.moves == original.moves


def test_a_laid_card_is_saved_until_the_draw():
    session = random_game("lost-cities", 2, moves=1)
    move = session.state.legal_moves()[0]
    laid = move.rpartition(" ")[0]
    session.set_pending(laid.upper())
    assert reloaded(session).record.pending == laid
    session.play(move)
    assert session.record.pending is None


def test_an_impossible_laid_card_is_dropped():
    session = random_game("lost-cities", 2, moves=1)
    assert Session(replace(session.record, pending="play P9")).record.pending is None


def test_a_branch_is_a_new_game_and_leaves_the_old_one_alone():
    session = random_game("pletrix", 1)
    branch = Session(session.branch(7))
    assert branch.states == session.states[:8]
    assert branch.record.id != session.record.id
    assert session.state.over
