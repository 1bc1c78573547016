"""What a hint says belongs to the two moves that it shows."""

import random
import re

import pytest

from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import player
from boardgames.games.lost_cities.ai.merits import merits
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, full_deck
from boardgames.games.lost_cities.engine.moves import DECK, Pass, parse_move
from boardgames.language import speaking
from tests.engine.typed import INPUTS
from tests.games.lost_cities.ai.positions import game, position

# Causes that may name cards which neither move touches: those in the hand, or under the top of a pile.
FAR_REACHING = ("too few turns", "bonus", "gift")


def views(session):
    return [state.view(state.to_move) for state in session.states if state.to_move is not None]


def touched(view, *moves):
    cards = set()
    for move in moves:
        if isinstance(move, Pass):
            cards |= set(move.cards)
        else:
            cards |= {move.lay.card, *(view.discards[move.source][-1:] if move.source != DECK else ())}
    return cards


def check_names(view, words, *moves):
    cards = touched(view, *moves)
    assert {card for card in full_deck(view.suits, view.seats) if str(card.name) in words} <= cards, words
    assert {suit for suit in view.suits if str(SUIT_NAMES[suit]) in words} <= {c.suit for c in cards}, words


def test_a_hint_names_only_cards_of_the_two_moves_that_it_shows():
    reported = views(Session(read_record(INPUTS / "hints.boardgame")))[:20:2]
    others = [*views(game(1, wildness=0.3))[::3], *views(game(2, 4, 6, wildness=0.3))[::9]]
    faults = 0
    for view in (*reported, *others):
        hint = player.hint(view, 0)
        assert (hint.verdict.best, hint.verdict.move) == (hint.move, hint.runner_up)
        faults += hint.verdict.reason is not None
        if not (hint.verdict.reason and hint.verdict.reason.cause in FAR_REACHING):
            check_names(view, str(hint.reason), *map(parse_move, (hint.move, hint.runner_up)))
    assert faults >= 3


def test_a_card_that_one_hint_plays_is_not_called_hopeless_by_the_next():
    own = views(Session(read_record(INPUTS / "hints.boardgame")))[::2]
    fifth, seventh = (player.hint(own[turn - 1], 0) for turn in (5, 7))
    assert fifth.move == seventh.runner_up == "play G3 deck"
    assert str(fifth.reason).startswith("Starting with Rainforest 3 leaves room for 49 points")
    assert "repay" not in str(seventh.reason)


@pytest.mark.parametrize(("seats", "suits"), [(2, 5), (4, 6)])
def test_there_is_always_a_merit_and_it_names_only_cards_in_sight(seats, suits):
    chance, said = random.Random(seats), set()
    for view in views(game(6, seats, suits, wildness=0.2)):
        for _ in range(10):
            better, worse = chance.sample(view.moves(), 2)
            found = merits(view, better, worse)
            assert found, (better, worse)
            said |= {each.kind for each in found}
            words = SCALE.praise(found)
            assert str(words).endswith(".")
            check_names(view, str(words), better, worse)
            with speaking("ko"):
                assert not re.search("[A-Za-z{}]", str(words))
    assert len(said) >= 15


@pytest.mark.parametrize(
    ("better", "worse", "words"),
    [
        ("play Y6", "play Y9", "Playing Desert 6 first keeps Desert 9 playable, so you can score both."),
        ("play Y9", "discard B2", "Playing Desert 9 adds 18 points now."),
        (
            "play R3",
            "play Y9",
            "Starting with Volcano 3 leaves room for 9 points of Volcano that are still unseen.",
        ),
        (
            "play G0",
            "play G8",
            "Playing Rainforest wager first multiplies Rainforest 8 and every card after it.",
        ),
        ("discard W4", "discard R3", "Discarding Himalaya 4 is safe, since your rival can't play it."),
        (
            "discard B2",
            "discard W4",
            "Discarding Sunken city 2 covers Sunken city 7, so that the other side can't take it next.",
        ),
        (
            "discard W4",
            "play R3",
            "Discarding Himalaya 4 is safe, since your rival can't play it. The best move doesn't "
            "start Volcano yet.",
        ),
        ("discard B2 R", "discard B2", "Taking Volcano 7 brings the Volcano in your hand to 10 points."),
    ],
)
def test_merits_state_the_facts(better, worse, words):
    view = position("Y6 Y9 B2 B3 W4 G8 G0 R3", "Y0 Y5 B4", "Y8 B5 W9 G10 R2", 20, "Y7 G9", tops="R7")
    moves = (parse_move(move if move.count(" ") == 2 else f"{move} deck") for move in (better, worse))
    assert str(SCALE.praise(merits(view, *moves))) == words


def test_a_late_discard_says_why_the_points_in_hand_can_wait():
    view = position("Y2 Y3 B2 B3 W2 W3 G2 R10", "Y9 B9 W9 G9 R4", "Y10 B10 W10 G10", 4, "R6 R7 R8")
    found = merits(view, parse_move("discard Y2 deck"), parse_move("play R10 deck"))
    assert (
        str(SCALE.praise(found))
        == "Discarding Desert 2 lets Volcano 10 wait, since you will have a turn left for it."
    )
