"""What happens in a move. A card that the viewer didn't see is None."""

from dataclasses import dataclass

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.moves import Lay


@dataclass(frozen=True)
class Dealt(Event):
    round: int
    starter: int


@dataclass(frozen=True)
class Laid(Event):
    seat: int
    lay: Lay


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    source: str  # DECK, or the suit of a discard pile.
    card: Card | None


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    partner: int
    cards: tuple[Card | None, ...]


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int
    scores: tuple[int, ...]  # By side.
