"""No byte that is sent to a phone depends on a card that its seat can't see, or on the game code."""

import json
import random
from dataclasses import replace

import pytest

from boardgames.engine.codes import code_from_seed
from boardgames.engine.game import GameError
from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import HAND_SIZE, parse_card
from boardgames.phones import snapshot
from tests.phones.seated import Seated
from tests.phones.serving import asynchronous, serving
from tests.random_games import new_session, random_game


def twin(session, seat, seed):
    """The same game as far as the seat can tell, with the cards that it hasn't seen shuffled."""
    seen = {word for move in session.moves[1:] for word in move.split()}
    seen |= {str(card) for state in session.states for card in state.hands[seat]}
    deal = session.moves[0].split()
    hidden = [index for index, card in enumerate(deal) if index and card not in seen]
    cards = random.Random(seed).sample([deal[index] for index in hidden], len(hidden))
    for index, card in zip(hidden, cards, strict=True):
        deal[index] = card
    moves = (" ".join(deal), *session.moves[1:])
    other = Session(replace(session.record, moves=moves, code=code_from_seed(seed + 99), id=None))
    assert other.state.hands[seat] == session.state.hands[seat] and other.state.deck != session.state.deck
    return other


async def bytes_sent(session, seat, moves):
    """All that the seat's phone gets while the moves are made, and while it asks about every card."""
    async with serving(session) as served:
        phone = await served.join(seat)
        for move in moves:
            served.host.offer(served.session.state.to_move, move)
            await phone.until("step")
        for card in (f"{suit}{rank}" for suit in "YBWGR" for rank in (0, 2, 7, 10)):
            for probe in (f"play {card} B B", f"discard {card} {card[0]}", f"pass {card} {card} {card}"):
                await phone.send(probe)
                await phone.until("refused")
        return phone.received


@pytest.mark.parametrize(
    ("seats", "moves", "seat"), [(2, 1, 0), (2, 1, 1), (2, 24, 0), (2, 25, 0), (4, 21, 0), (4, 22, 3)]
)
@asynchronous
async def test_no_byte_depends_on_a_hidden_card(seats, moves, seat):
    game = random_game("lost-cities", seats, seed=moves, moves=moves)
    other, start = twin(game, seat, moves), max(1, moves - 4)
    sent = [await bytes_sent(Session(each.branch(start)), seat, game.moves[start:]) for each in (game, other)]
    assert sent[0] == sent[1]
    assert game.record.code not in "".join(sent[0])
    if moves == 1:  # The comparison can fail: the rival's phone does see a difference.
        assert await bytes_sent(game, 1 - seat, ()) != await bytes_sent(other, 1 - seat, ())


def test_a_refusal_never_tells_what_another_hand_holds():
    table = Seated(new_session("lost-cities", 2))
    answers = set()
    for card in table.session.moves[0].split()[1 : 3 * HAND_SIZE]:
        with pytest.raises(GameError) as caught:
            table.tap(1, f"discard {parse_card(card)} deck")
        answers.add(str(caught.value))
    assert answers == {"It is P0's turn."}


@pytest.mark.parametrize("counting", [False, True])
def test_the_size_of_the_draw_pile_is_sent_only_when_counting_is_on(counting):
    bodies = []
    for missing in (0, 1):  # Both piles look equally thick.
        table = Seated(new_session("lost-cities", 2, {"counting": counting}))
        table.session.states[-1] = replace(table.session.state, deck=table.session.state.deck[missing:])
        bodies.append(json.dumps(snapshot.body(table.state(0))))
    assert (bodies[0] != bodies[1]) == counting


@asynchronous
async def test_no_byte_depends_on_the_dice_to_come():
    game = random_game("pletrix", 3, moves=12)
    other = Session(replace(game.record, code=code_from_seed(7), id=None))
    assert await bytes_sent(game, 2, ()) == await bytes_sent(other, 2, ())
