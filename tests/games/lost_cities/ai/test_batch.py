"""The batched rules are the engine's rules."""

from dataclasses import fields

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.games.lost_cities.ai import features
from boardgames.games.lost_cities.ai.batch import PASS, RANKS, Batch
from boardgames.games.lost_cities.ai.heuristics import LONGEST_ROUND, lingers, only_stalls
from boardgames.games.lost_cities.ai.rollouts import final_margin
from boardgames.games.lost_cities.ai.sampling import DealSampler, encode, open_table
from boardgames.games.lost_cities.engine.cards import full_deck
from boardgames.games.lost_cities.engine.expedition import score
from tests.games.lost_cities.ai.positions import VARIANTS, game, reshuffled


def legal_pairs(batch):
    lays = np.flatnonzero(batch.legal_lays()[:, 0])
    thens = batch.take(np.zeros(len(lays), np.intp)).legal_thens(lays)
    return {unordered(int(lays[i]), int(then), batch.suits) for then, i in np.argwhere(thens)}


def unordered(lay, then, suits):
    kind, card = divmod(lay, RANKS * suits)
    return ("pass", *sorted([card, then - 1 - suits])) if kind == PASS else (lay, then)


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
@settings(max_examples=5)
@given(seed=st.integers(0, 2**32), chooser=st.randoms(use_true_random=True))
def test_random_rounds_match_the_engine(seats, suits, seed, chooser):
    match = game(seed, seats, suits, moves=1).state
    batch = open_table(match, match.to_move)
    while match.deck:
        seat, view = match.to_move, match.view(match.to_move)
        moves = [move for move in view.moves() if view.turns + view.deck < LONGEST_ROUND or not lingers(move)]
        lays, thens = encode(moves, match.suits)
        assert legal_pairs(batch) == {unordered(*pair, suits) for pair in zip(lays, thens, strict=True)}

        brisk = batch.take(np.zeros(len(moves), np.intp)).brisk_thens(lays)[thens, np.arange(len(moves))]
        assert brisk.tolist() == [not only_stalls(view, move) for move in moves]

        index = chooser.randrange(len(moves))
        match = match.apply(str(moves[index]))
        batch.step(lays[[index]], thens[[index]])
        expected = open_table(match, (seat + 1) % seats)
        for field in fields(Batch):
            size = len(match.deck) if field.name == "deck" else None
            assert np.array_equal(getattr(batch, field.name)[:size], getattr(expected, field.name)[:size])
        scores = [list(map(score, match.expeditions[side % 2].values())) for side in (seat + 1, seat)]
        assert batch.scores()[..., 0].tolist() == scores


def test_tables_in_one_batch_do_not_affect_each_other():
    rng = np.random.default_rng(0)
    batch = Batch.dealt(4, 6, 7, rng)
    alone = batch.take(np.array([3]))
    for _ in range(40):
        lay = (rng.random(batch.legal_lays().shape) * batch.legal_lays()).argmax(0)
        then = (rng.random(batch.legal_thens(lay).shape) * batch.legal_thens(lay)).argmax(0)
        batch.step(lay, then)
        alone.step(lay[[3]], then[[3]])
    for field in fields(Batch):
        assert np.array_equal(getattr(batch, field.name)[..., 3], getattr(alone, field.name)[..., 0])


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
def test_sampled_deals_hold_every_card_once_and_look_the_same(seats, suits):
    match = game(1, seats, suits, moves=25, wildness=0.5).state
    view = match.view(match.to_move)
    deals = DealSampler(view).deals(6, np.random.default_rng(0), np.linspace(-2, 2, RANKS * suits))
    real = open_table(match, view.seat)
    assert (deals.hands.sum(0) + deals.stock == real.hands.sum(0) + real.stock).all()
    assert (deals.hands.sum((1, 2)) == real.hands.sum((1, 2))).all()
    assert (deals.hands[1::2].sum(0) >= deals.known[1]).all()
    assert (deals.stock != deals.stock[..., :1]).any()
    for inputs in features.seen(deals):
        assert (inputs == inputs[..., :1]).all()


@pytest.mark.parametrize(("seats", "suits"), VARIANTS)
def test_a_fresh_deal_holds_the_whole_deck(seats, suits):
    batch = Batch.dealt(seats, suits, 3, np.random.default_rng(0))
    assert (batch.hands.sum((1, 2)) == 8).all()
    assert (batch.left + 8 * seats == len(full_deck("YBWGRP"[:suits], seats))).all()


def test_training_shows_the_policy_what_a_view_does():
    for match in game(2, wildness=0.3).states[1:-1:5]:
        seat = match.to_move
        played = features.seen(DealSampler(match.view(seat)).any_deal())
        trained = features.seen(open_table(reshuffled(match, seat, 0), seat))
        assert all(map(np.array_equal, played, trained))


@pytest.mark.parametrize("seed", range(4))
def test_the_last_turn_is_scored_exactly(seed):
    match = game(seed).states[-2]
    side = match.to_move
    ends = [match.apply(move) for move in match.legal_moves() if move.endswith("deck")]
    best = max(end.round_score(side) - end.round_score(1 - side) for end in ends)
    assert final_margin(open_table(match, side)).tolist() == [best]
