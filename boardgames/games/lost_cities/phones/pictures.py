"""The pictures of the rules, as data for the page's own cards."""

from boardgames.games.lost_cities.engine.cards import SUIT_NAMES, SUITS, WAGER, Card, parse_card
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.host.wording import formula
from boardgames.games.lost_cities.phones.cards import faces
from boardgames.host.names import points
from boardgames.phones.wire import Json


def picture(name: str) -> Json:
    """Names are such as "suits", "cards:Y0-Y4" and "score:Y0-Y4"."""
    if name == "suits":
        cards = tuple(map(Card, SUITS, (2, 5, WAGER, 8, 10, 7)))
        return {"cards": faces(cards), "names": [str(SUIT_NAMES[suit]) for suit in SUITS]}
    kind, _, detail = name.partition(":")
    cards = tuple(map(parse_card, detail.split("-")))
    working = f"{formula(cards, itemised=False)} = {points(score(cards))}"
    return {"cards": faces(cards), "working": working if kind == "score" else ""}
