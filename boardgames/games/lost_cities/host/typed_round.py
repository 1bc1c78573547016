"""Reads a side's round as people type it: a score, or cards such as "y x 3 5 7 b 8 10"."""

import re
import unicodedata
from itertools import groupby

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.tally import Part, part_from_json
from boardgames.games.lost_cities.engine.cards import SUITS, WAGER, Card, parse_card
from boardgames.games.lost_cities.engine.tally import cards_of, part_of
from boardgames.language import Text

# The same keys with the keyboard left on Korean, and the signs that a wager is written with.
_LATIN = str.maketrans(unicodedata.normalize("NFKD", "ㅛㅠㅈㅎㄱㅔㅌ") + "X×*", SUITS + "0000")


def read_round(text: str) -> Part:
    """A suit's letter holds for the numbers after it. Raises a GameError."""
    if isinstance(score := part_from_json(text), int):
        return score
    cards, suit = [], ""
    for sign in re.findall(r"10|[^\s,;.]", unicodedata.normalize("NFKD", text).upper().translate(_LATIN)):
        if sign in SUITS:
            suit = sign
        elif not sign.isdecimal():
            raise GameError(Text("“{text}” is neither a suit's letter nor a number.", text=excerpt(sign)))
        elif not suit:
            raise GameError(Text("Type one score, or a suit's letter before its cards."))
        else:
            cards.append(parse_card(suit + sign))
    return part_of(cards)


def is_half_typed(text: str) -> bool:
    """As before the digits of a loss, or the 0 of a 10."""
    return text.strip() in ("-", "−", "+") or (text.endswith("1") and any(map(str.isalpha, text)))


def written_round(part: Part) -> str:
    """As short as `read_round` takes it."""
    if isinstance(part, int):
        return str(part)
    suits = groupby(cards_of(part), key=lambda card: card.suit)
    return "  ".join(" ".join([suit, *map(_face, cards)]) for suit, cards in suits)


def _face(card: Card) -> str:
    return "x" if card.rank == WAGER else str(card.rank)
