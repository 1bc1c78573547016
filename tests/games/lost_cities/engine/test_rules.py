import random
from collections import Counter
from dataclasses import replace

import pytest

from boardgames.engine.game import BadFile, IllegalMove, MalformedMove
from boardgames.games.lost_cities.engine.cards import full_deck, in_order, parse_card, without
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.engine.rules import start
from tests.random_games import random_game

VARIANTS = [(seats, suits, seed) for seats in (2, 4) for suits in (5, 6) for seed in range(3)]


def cards(text):
    return tuple(map(parse_card, text.split()))


def dealt(first_cards, seats=2, **options):
    """A round whose deck starts with these cards, seat 0's hand first."""
    state = start(seats, options)
    deck = (*cards(first_cards), *without(full_deck(state.suits, seats), *cards(first_cards)))
    return state.apply("deal " + " ".join(map(str, deck)))


@pytest.mark.parametrize(
    ("ranks", "points"),
    [
        ("", 0),
        ("5 8 10", 3),
        ("0", -40),
        ("0 0", -60),
        ("0 0 0", -80),
        ("0 3 5 7", -10),
        ("0 0 2 3 5 7 8 10", 65),
        ("0 0 0 2 3 4 5 6 7 8 9 10", 156),
    ],
)
def test_expedition_scores(ranks, points):
    assert score([parse_card(f"Y{rank}") for rank in ranks.split()]) == points


@pytest.mark.parametrize(("seats", "suits", "size"), [(2, 5, 60), (2, 6, 72), (4, 5, 75), (4, 6, 90)])
def test_deck_sizes(seats, suits, size):
    assert len(dealt("", seats, suits=suits).deck) == size - 8 * seats


@pytest.mark.parametrize(("seats", "suits", "seed"), VARIANTS)
def test_no_card_appears_or_vanishes(seats, suits, seed):
    for state in random_game("lost-cities", seats, {"suits": suits, "rounds": 2}, seed).states[1:]:
        piles = [*state.hands, state.deck, *state.discards.values()]
        piles += [pile for side in state.expeditions for pile in side.values()]
        assert in_order(card for pile in piles for card in pile) == full_deck(state.suits, seats)


@pytest.mark.parametrize(("seats", "suits", "seed"), VARIANTS)
def test_a_view_never_holds_a_hidden_card(seats, suits, seed):
    session = random_game("lost-cities", seats, {"suits": suits, "rounds": 1}, seed)
    chance = random.Random(seed)
    for seat in range(seats):
        witnessed = Counter()  # Cards that this seat saw go into another hand.
        for before, move, state in zip(
            session.states[1:], session.moves[1:], session.states[2:-1], strict=False
        ):
            verb, *words = move.split()
            if verb == "pass" and before.to_move == seat:
                witnessed.update(map(parse_card, words))
            elif verb != "pass" and words[1] != "deck":
                witnessed[before.discards[words[1]][-1]] += 1
            view = state.view(seat)
            assert not Counter(card for known in view.known for card in known) - witnessed
            hidden = list(state.deck)
            for other in set(range(seats)) - {seat}:
                assert not Counter(view.known[other]) - Counter(state.hands[other])
                hidden += without(state.hands[other], *view.known[other])
            assert view.unseen() == in_order(hidden)

            chance.shuffle(hidden)
            hands = [
                hand if other == seat else (*known, *(hidden.pop() for _ in hand[len(known) :]))
                for other, (hand, known) in enumerate(zip(state.hands, view.known, strict=True))
            ]
            assert replace(state, hands=tuple(hands), deck=tuple(hidden)).view(seat) == view


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play Y5 deck", "A 5 can't follow your 7"),
        ("play Y0 deck", "A wager must come before any number"),
        ("play G2 deck", "Rainforest 2 isn't in the hand"),
        ("discard B3 B", "just discarded"),
        ("discard B3 W", "empty"),
        ("discard B3 P", "empty"),
        ("pass B3 Y5", "game of four"),
    ],
)
def test_refusals_name_their_cause(move, reason):
    state = dealt("Y7 Y5 Y0 B3 B4 B5 B6 B7 B9").apply("play Y7 deck").apply("discard B9 deck")
    with pytest.raises(IllegalMove, match=reason):
        state.apply(move)


@pytest.mark.parametrize("move", ["", "play Y1 deck", "play Y3", "play Y3 YB", "pass Y2", "roll 11"])
def test_malformed_moves_are_told_from_illegal_ones(move):
    with pytest.raises(MalformedMove):
        dealt("").apply(move)


def test_a_played_suit_may_be_drawn_from_its_discard_pile():
    state = (
        dealt("Y2 Y3 B2 B3 B4 B5 B6 B7 Y9").apply("play Y2 deck").apply("discard Y9 deck").apply("play Y3 Y")
    )
    assert state.view(1).known[0] == cards("Y9")


def test_partners_share_expeditions_and_keep_six_cards():
    hands = "Y3 R5 R6 R7 R8 R9 R10 R0  B2 B3 B4 B5 B6 B7 B8 B9  Y3"
    state = dealt(hands, 4).apply("play Y3 deck").apply("pass B2 B3")
    assert tuple(map(len, state.hands)) == (8, 6, 8, 10)
    with pytest.raises(IllegalMove, match="A 3 can't follow your 3"):
        state.apply("play Y3 deck")
    for _ in range(3):
        state = state.apply(state.legal_moves()[0])
    with pytest.raises(IllegalMove, match="six"):
        state.apply("pass B4 B5")


@pytest.mark.parametrize(
    ("seats", "starter", "totals", "expected"),
    [
        (2, 0, (5, 0), 0),
        (2, 0, (0, 5), 1),
        (2, 1, (3, 3), 0),
        (4, 0, (5, 0), 2),
        (4, 3, (0, 5), 1),
        (4, 2, (1, 1), 3),
    ],
)
def test_who_starts_the_next_round(seats, starter, totals, expected):
    state = replace(dealt("", seats, first=starter), deck=(), earlier=tuple((total,) for total in totals))
    assert state.apply(state.chance_move("code")).to_move == expected


@pytest.mark.parametrize(
    ("seats", "options"), [(3, {}), (2, {"rounds": 10}), (2, {"suits": 4}), (2, {"first": 2})]
)
def test_impossible_matches_are_refused(seats, options):
    with pytest.raises(BadFile):
        start(seats, options)
