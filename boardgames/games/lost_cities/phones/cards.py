"""Cards as the page draws them."""

from collections import Counter

from boardgames.games.lost_cities.engine.cards import NUMBERS, Card, Cards
from boardgames.phones.wire import Json


def faces(cards: Cards) -> list[Json]:
    """`key` tells equal cards apart. `nearness` runs from 0 to 1 as the numbers approach the destination."""
    seen = Counter[Card]()
    described = []
    for card in cards:
        seen[card] += 1
        described.append(
            {
                "id": str(card),
                "key": f"{card}.{seen[card]}",
                "suit": card.suit,
                "number": None if card.is_wager else card.rank,
                "nearness": 0 if card.is_wager else NUMBERS.index(card.rank) / (len(NUMBERS) - 1),
                "name": str(card.name),
            }
        )
    return described
