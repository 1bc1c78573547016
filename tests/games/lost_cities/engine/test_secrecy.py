"""Two matches that differ only in cards that a viewer never saw must look the same to that viewer."""

import random
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import HAND_SIZE
from boardgames.games.lost_cities.engine.moves import DECK, Deal, Pass, Turn, parse_move
from tests.random_games import random_game


def dealt_again(session, viewer, chance):
    """Follows each card by its place in the deal, and shuffles those that the viewer never saw."""
    cards, seats = parse_move(session.moves[0]).cards, session.state.seats
    hands = [list(range(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)) for seat in range(seats)]
    deck, discards = list(range(seats * HAND_SIZE, len(cards))), {suit: [] for suit in session.state.suits}
    seen, passes = set(), {}

    def take(hand, card):
        return hand.pop([cards[place] for place in hand].index(card))

    for index, (state, text) in enumerate(zip(session.states[1:], session.moves[1:], strict=False), 1):
        move, hand = parse_move(text), hands[state.to_move]
        seen.update(() if viewer is None else hands[viewer])
        if isinstance(move, Turn):
            seen.add(place := take(hand, move.lay.card))
            discards[move.lay.card.suit] += [] if move.lay.play else [place]
            hand.append(deck.pop(0) if move.source == DECK else discards[move.source].pop())
        else:
            passes[index] = [take(hand, card) for card in move.cards]
            hands[state.partner_of(state.to_move)] += passes[index]
    seen.update(() if viewer is None else hands[viewer])
    hidden = [place for place in range(len(cards)) if place not in seen]
    other = dict(enumerate(cards)) | dict(
        zip(hidden, chance.sample([cards[p] for p in hidden], len(hidden)), strict=True)
    )
    moves = [str(Deal(tuple(other.values()))), *session.moves[1:]]
    for index, places in passes.items():
        moves[index] = str(Pass(tuple(other[place] for place in places)))
    return Session(replace(session.record, moves=tuple(moves)))


@settings(max_examples=60)
@given(seats=st.sampled_from([2, 4]), suits=st.sampled_from([5, 6]), seed=st.integers(0, 999), data=st.data())
def test_views_and_events_depend_on_no_hidden_card(seats, suits, seed, data):
    moves, viewer = data.draw(st.integers(1, 70)), data.draw(st.sampled_from([None, *range(seats)]))
    first = random_game("lost-cities", seats, {"suits": suits, "rounds": 1}, seed, moves)
    second = dealt_again(first, viewer, random.Random(seed))
    assume(first.state != second.state)
    assert [s.view(viewer) for s in first.states] == [s.view(viewer) for s in second.states]
    for ours, move, theirs, same in zip(first.states, first.moves, second.states, second.moves, strict=False):
        assert ours.events(move, viewer) == theirs.events(same, viewer)


def test_the_mover_and_open_hands_do_see_the_card_drawn():
    match = random_game("lost-cities", 2, moves=1).state
    move = f"discard {match.hands[0][0]} deck"
    drawn = [match.events(move, *who)[1].card for who in ((0,), (1,), (None,), (1, True))]
    assert drawn == [match.deck[0], None, None, match.deck[0]]
