"""The hint, the review, Try a Move and a puzzle all show one verdict."""

import pickle
import random
from dataclasses import replace
from functools import cache

import pytest

from boardgames.ai.requests import HintRequest, ReviewRequest, VerdictRequest
from boardgames.coach.try_move import TryMoveHost
from boardgames.engine.record import read_record
from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import player as pletrix
from tests.engine.typed import INPUTS

each_game = pytest.mark.parametrize("name", ["two-verdicts", "hints"])


@cache
def reviewed(name):
    session = Session(read_record(INPUTS / f"{name}.boardgame"))
    return session, list(ReviewRequest(session.record.game, session).answers())


def decisions(name, count):
    """The worst, and some others."""
    entries = sorted((each for each in reviewed(name)[1] if each.verdict), key=lambda each: -each.loss)
    return entries[:3] + random.Random(0).sample(entries[3:], count - 3)


def view_at(name, index):
    """As Try a Move and a puzzle send it to the worker: from a game that stops there."""
    state = TryMoveHost(reviewed(name)[0].branch(index), True, print).session.state
    return pickle.loads(pickle.dumps(state.view(state.to_move)))


def tried(name, index, *moves):
    pletrix._coach.cache_clear()  # The worker has searched nothing yet.
    return list(VerdictRequest(reviewed(name)[0].record.game, view_at(name, index), moves).answers())


@each_game
def test_a_tried_move_gets_the_verdict_of_the_review(name):
    entries = decisions(name, 8)
    assert entries[0].grade != Grade.GOOD
    for entry in entries:
        assert tried(name, entry.index, entry.verdict.move) == [entry.verdict]


@each_game
def test_a_candidate_keeps_its_loss_and_chance_when_it_is_tried(name):
    for entry in decisions(name, 8):
        candidates = entry.verdict.candidates
        for candidate, verdict in zip(
            candidates, tried(name, entry.index, *(each.move for each in candidates)), strict=True
        ):
            assert (verdict.candidates[0], verdict.played) == (candidates[0], candidate)


@each_game
def test_a_hint_has_the_best_move_of_the_review_and_the_verdict_on_its_alternative(name):
    for entry in decisions(name, 6):
        [hint] = HintRequest(reviewed(name)[0].record.game, view_at(name, entry.index), 0).answers()
        assert (hint.move, hint.verdict.candidates[0]) == (entry.verdict.best, entry.verdict.candidates[0])
        assert tried(name, entry.index, hint.runner_up) == [hint.verdict]


@pytest.mark.parametrize(("name", "moves"), [("two-verdicts", 22), ("hints", 8)])
def test_later_moves_change_no_verdict(name, moves):
    session, entries = reviewed(name)
    start = Session(replace(session.record, moves=session.moves[:moves]))
    early = [each for each in ReviewRequest(start.record.game, start).answers() if each.verdict]
    assert len(early) > 3
    assert [each.verdict for each in early] == [entries[each.index].verdict for each in early]
