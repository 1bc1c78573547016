"""Lost Cities in the bot protocol."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import fields, items, whole_number
from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import HAND_SIZE, SUITS, Cards, full_deck, in_order, parse_card
from boardgames.games.lost_cities.engine.expedition import can_play
from boardgames.games.lost_cities.engine.moves import DECK
from boardgames.games.lost_cities.engine.rules import MAX_ROUNDS, Match
from boardgames.games.lost_cities.engine.table import Piles
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.language import Text


def bot_request(session: Session[Match]) -> dict[str, Any]:
    match = session.state
    if match.seats != 2 or match.to_move is None:
        raise GameError(Text("Bots play Lost Cities only with two players."))
    view = match.view(match.to_move)
    moves = session.moves[len(session.moves) - view.turns :]
    return {
        "hand": _words(view.hand),
        "mine": [word for pile in view.mine.values() for word in _words(pile)],
        "theirs": [word for pile in view.theirs.values() for word in _words(pile)],
        "discards": {suit: _words(pile) for suit, pile in view.discards.items()},
        "deck": view.deck,
        "their_known": _words(view.known[1 - view.seat]),
        "history": [["them" if (len(moves) - i) % 2 else "me", move] for i, move in enumerate(moves)],
        "lead": view.lead,
        "rounds_left": view.rounds_left,
    }


def view_from_request(request: Mapping[str, Any]) -> SeatView:
    request = {key: value for key, value in fields(request, "request").items() if value is not None}
    discards = _discards(request.get("discards"))
    suits = "".join(discards)
    hand, mine, theirs = (_cards(request.get(key), key) for key in ("hand", "mine", "theirs"))
    known = _cards(request.get("their_known", []), "their_known")
    if len(hand) != HAND_SIZE or len(known) > HAND_SIZE:
        raise BadFile(Text("“hand” must hold eight cards, and “their_known” at most eight."))
    shown = Counter((*hand, *mine, *theirs, *known, *(card for pile in discards.values() for card in pile)))
    deck = full_deck(suits, 2)
    for card in shown - Counter(deck):
        raise BadFile(Text("The request has more of {card} than the deck does.", card=str(card)))
    left = whole_number(request.get("deck"), "deck", 1, len(deck) - 2 * HAND_SIZE)
    expected = len(deck) - shown.total() - (HAND_SIZE - len(known))
    if left != expected:
        raise BadFile(Text("“deck” is {deck}, but the other cards leave {count}.", deck=left, count=expected))
    sources = _sources(request.get("history", []))
    lead = whole_number(request.get("lead", 0), "lead", -100_000, 100_000)
    return SeatView(
        viewer=0,
        seats=2,
        suits=suits,
        hand=in_order(hand),
        expeditions=(_expeditions(mine, suits, "mine"), _expeditions(theirs, suits, "theirs")),
        discards=discards,
        deck=left,
        hand_sizes=(HAND_SIZE, HAND_SIZE),
        known=((), known),
        earlier=((lead,), (0,)),
        starter=len(sources) % 2,
        rounds=1 + whole_number(request.get("rounds_left", 0), "rounds_left", 0, MAX_ROUNDS - 1),
        turns=len(sources),
        idle_turns=len(list(takewhile(lambda source: source != DECK, reversed(sources)))),
    )


def _words(cards: Cards) -> list[str]:
    return list(map(str, cards))


def _cards(value: object, key: str) -> Cards:
    return tuple(parse_card(str(word)) for word in items(value, key))


def _discards(value: object) -> Piles:
    piles = {suit.upper(): _cards(pile, "discards") for suit, pile in fields(value, "discards").items()}
    if set(piles) not in (set(SUITS[:5]), set(SUITS)):
        raise BadFile(Text("“discards” must have the keys Y, B, W, G and R, and P for a sixth suit."))
    for suit, pile in piles.items():
        for card in pile:
            if card.suit != suit:
                raise BadFile(Text("{card} can't lie on the {suit} discards.", card=str(card), suit=suit))
    return {suit: piles[suit] for suit in SUITS[: len(piles)]}


def _expeditions(cards: Cards, suits: str, key: str) -> Piles:
    piles: dict[str, Cards] = dict.fromkeys(suits, ())
    for card in cards:
        if not can_play(piles[card.suit], card):
            raise BadFile(Text("In “{key}”, {card} comes after a higher card.", key=key, card=str(card)))
        piles[card.suit] += (card,)
    return piles


def _sources(history: object) -> list[str]:
    """Where each earlier turn drew from."""
    sources = []
    for entry in items(history, "history"):
        if not (isinstance(entry, list) and len(entry) == 2 and isinstance(entry[1], str)):
            raise BadFile(Text("Each entry of “history” must be a pair of a player and a move."))
        sources.append(entry[1].strip().lower().rpartition(" ")[2])
    return sources
