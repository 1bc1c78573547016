from dataclasses import replace

import numpy as np
import pytest

from boardgames.ai.lost_cities import judgement, outlook, player, rollouts, search
from boardgames.ai.lost_cities.network import shipped
from boardgames.ai.lost_cities.policy import Policy
from boardgames.engine.lost_cities.moves import parse_move
from boardgames.engine.session import Session
from tests.ai.lost_cities.positions import game, position


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(search, "TABLES_A_HEAT", 10)
    monkeypatch.setattr(rollouts, "TURNS", 1)
    monkeypatch.setattr(judgement, "BUDGET", replace(judgement.BUDGET, work=1))
    monkeypatch.setattr(judgement, "DEALS", 8)
    monkeypatch.setattr(outlook, "DEALS", 16)


def judged(view, move):
    return judgement.judge(Policy(shipped("expert"), view), parse_move(move), np.random.default_rng(0))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(("seats", "suits", "rounds"), [(2, 5, 2), (4, 6, 1)])
def test_every_move_is_reviewed_and_the_outlook_ends_at_the_result(seats, suits, rounds):
    session = game(1, seats, suits, rounds, wildness=0.1)
    entries = list(player.review(session))
    assert [entry.index for entry in entries] == list(range(len(session.moves)))
    for entry, state, move in zip(entries, session.states, session.moves, strict=False):
        assert entry.seat == state.to_move
        assert entry.best in (state.legal_moves() or [None])
        assert (entry.loss > 0) == (entry.best not in (move, None))
        assert sum(entry.luck) == sum(entry.outlook) == 0
        assert move.startswith("deal") or move.endswith("deck") or entry.luck == (0, 0)
    first, second = session.state.result().totals
    assert entries[-1].outlook == (first - second, second - first)


@pytest.mark.usefixtures("hasty")
def test_the_same_game_gets_the_same_review():
    session = game(2, moves=8)
    assert list(player.review(session)) == list(player.review(Session(session.record)))


def test_a_blunder_is_a_mistake():
    view = position("Y6 Y7 Y10 B2 W4 G8 G0 R3", "Y0 Y0 Y5 B4", "B5 W9", 30)
    verdict = judged(view, "play Y10 deck")
    assert verdict.mistake
    assert verdict.loss > 20


def test_points_left_in_the_hand_are_counted_exactly():
    view = position("Y9 B6 B2 W3 W4 G2 R2 R3", "Y2 Y5 B0 B0 B4", "W9 G8 R7", 1)
    assert judged(view, "play Y9 deck") == judgement.Judgement(parse_move("play B6 deck"), 9, True)
    assert judged(view, "play B6 deck").loss == 0


def test_a_choice_between_equals_is_no_mistake():
    view = position("Y2 Y3 B2 B3 W2 W3 G2 G3", "Y9 B9 W9 G9 R9", "Y10 B10 W10 G10 R10", 28)
    assert not any(judged(view, f"discard {card} deck").mistake for card in view.hand)


def test_the_luck_of_all_possible_draws_sums_to_zero():
    session = game(3, moves=38)
    before = session.state
    move = before.view(before.to_move).moves()[0]
    decks = [before.deck[cut:] + before.deck[:cut] for cut in range(len(before.deck))]
    lucks = [
        outlook.open_move(shipped("expert"), replace(before, deck=d), before.to_move, move)[1] for d in decks
    ]
    assert max(lucks) > 0.1
    assert sum(lucks) == pytest.approx(0, abs=1e-2)


@pytest.mark.usefixtures("hasty")
def test_an_unfinished_round_is_reviewed_the_same_whatever_is_hidden():
    session = game(4, moves=7, levels=(None, "casual"))
    deal = session.moves[0].split()
    shown = {word for move in session.moves[1:] for word in move.split()}
    hidden = [place for place in (*range(9, 17), *range(23, 61)) if deal[place] not in shown]
    other = list(deal)
    for place, source in zip(hidden, reversed(hidden), strict=True):
        other[place] = deal[source]
    twin = Session(replace(session.record, moves=(" ".join(other), *session.moves[1:])))
    assert twin.state.hands[1] != session.state.hands[1]

    entries = list(player.review(session))
    assert entries == list(player.review(twin))
    assert [entry.best is not None for entry in entries] == [False, *[True, False] * 3]


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seats", [2, 4])
def test_between_people_an_unfinished_round_names_only_cards_that_were_laid(seats):
    session = game(5, seats, moves=14, wildness=0.6)
    laid = {move.split()[1] for move in session.moves if move.startswith(("play", "discard"))}
    entries = list(player.review(session))
    named = {word for entry in entries if entry.best for word in entry.best.split()[1:] if word[-1].isdigit()}
    assert set() < named <= laid
    assert all(entry.luck == (0, 0) for entry in entries)
