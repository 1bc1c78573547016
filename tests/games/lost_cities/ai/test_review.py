from dataclasses import replace

import numpy as np
import pytest

from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import judgement, outlook, player
from boardgames.games.lost_cities.ai.judgement import Effort, Judge
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.rollouts import Depth
from boardgames.games.lost_cities.engine.moves import parse_move
from tests.ai.reviews import check_review
from tests.games.lost_cities.ai.positions import game, position, reshuffled

HASTY = Effort(glance=2, deals=4, causes=2, shuffles=2, depth=Depth(1, 0.5))


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(judgement, "USUAL", HASTY)
    monkeypatch.setattr(outlook, "DEALS", 16)


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(("seats", "suits", "rounds"), [(2, 5, 2), (4, 6, 1)])
def test_every_move_is_reviewed_and_the_outlook_ends_at_the_result(seats, suits, rounds):
    session = game(1, seats, suits, rounds, wildness=0.1)
    check_review(session, list(player.review(session)))


@pytest.mark.usefixtures("hasty")
def test_the_same_game_gets_the_same_review():
    session = game(2, moves=8)
    assert list(player.review(session)) == list(player.review(Session(session.record)))


def test_points_left_in_the_hand_are_counted_exactly():
    view = position("Y9 B6 B2 W3 W4 G2 R2 R3", "Y2 Y5 B0 B0 B4", "W9 G8 R7", 1)
    verdict = player.judge(view, "play Y9 deck")
    assert (verdict.best, verdict.loss, verdict.grade) == ("play B6 deck", 9, Grade.MISTAKE)
    assert player.judge(view, "play B6 deck").loss == 0


def test_a_choice_between_equals_is_good_and_too_close_to_call():
    view = position("Y2 Y3 B2 B3 W2 W3 G2 G3", "Y9 B9 W9 G9 R9", "Y10 B10 W10 G10 R10", 28)
    for card in view.hand[::3]:
        verdict = player.judge(view, f"discard {card} deck")
        assert verdict.grade == Grade.GOOD
        assert verdict.candidates[1].close


def test_luck_averages_zero_over_the_ways_in_which_the_hidden_cards_can_lie():
    before = game(3, moves=30).state
    view = before.view(before.to_move)
    judge = Judge(shipped("expert"), view, Effort(shuffles=8, depth=Depth(1, 0.5)))
    move = next(move for move in view.moves() if not move.lay.play)
    best = parse_move(judge.verdict(move).best)
    tables = (reshuffled(before, view.seat, seed) for seed in range(80))
    lucks = [outlook.open_move(judge, table, move, best)[1] for table in tables]
    assert np.std(lucks) > 1
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / 80**0.5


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
    assert [entry.verdict is not None for entry in entries] == [False, *[True, False] * 3]


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seats", [2, 4])
def test_between_people_an_unfinished_round_names_only_cards_that_were_laid(seats):
    session = game(5, seats, moves=14, wildness=0.6)
    laid = {move.split()[1] for move in session.moves if move.startswith(("play", "discard"))}
    entries = list(player.review(session))
    verdicts = [entry.verdict for entry in entries if entry.verdict]
    moves = [candidate.move for verdict in verdicts for candidate in verdict.candidates]
    assert set() < {word for move in moves for word in move.split()[1:] if word[-1].isdigit()} <= laid
    assert {(v.reason.cause, v.reason.marks) for v in verdicts if v.reason} == {("withheld", ())}
    assert all(entry.luck == (0, 0) for entry in entries)
