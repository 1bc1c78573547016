"""Moves and their notation. `str(move)` is the normal spelling."""

from dataclasses import dataclass

from boardgames.engine.game import MalformedMove, excerpt
from boardgames.games.lost_cities.engine.cards import SUITS, Card, Cards, in_order, parse_card
from boardgames.language import Text

DECK = "deck"


@dataclass(frozen=True)
class Deal:
    cards: Cards

    def __str__(self) -> str:
        return " ".join(["deal", *map(str, self.cards)])


@dataclass(frozen=True)
class Lay:
    """The first half of a turn: a card played, or else discarded."""

    card: Card
    play: bool

    def __str__(self) -> str:
        return f"{'play' if self.play else 'discard'} {self.card}"


@dataclass(frozen=True)
class Turn:
    lay: Lay
    source: str  # DECK, or the suit of a discard pile.

    def __str__(self) -> str:
        return f"{self.lay} {self.source}"


@dataclass(frozen=True)
class Pass:
    cards: Cards

    def __str__(self) -> str:
        return " ".join(["pass", *map(str, in_order(self.cards))])


Move = Deal | Turn | Pass


def parse_lay(text: str) -> Lay:
    match text.lower().split():
        case ["play" | "discard" as verb, card]:
            return Lay(parse_card(card), verb == "play")
    raise _not_a_move(text)


def parse_move(text: str) -> Move:
    match text.lower().split():
        case ["deal", *cards]:
            return Deal(tuple(map(parse_card, cards)))
        case ["play" | "discard" as verb, card, source] if source == DECK or source.upper() in tuple(SUITS):
            return Turn(Lay(parse_card(card), verb == "play"), DECK if source == DECK else source.upper())
        case ["pass", first, second]:
            return Pass(in_order((parse_card(first), parse_card(second))))
    raise _not_a_move(text)


def _not_a_move(text: str) -> MalformedMove:
    return MalformedMove(Text("“{text}” isn't a move of Lost Cities.", text=excerpt(text)))
