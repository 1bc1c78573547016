"""Who can hold a seat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from boardgames.engine.record import Player


@dataclass(frozen=True)
class Person:
    """Offers their own moves to the host, through a screen."""

    throws: bool = False  # Whether the dice wait for them to throw.


@dataclass(frozen=True)
class Phone(Person):
    """A person whose screen is a browser, and not the window."""

    throws: bool = True


@dataclass(frozen=True)
class Computer:
    level: str

    @property
    def name(self) -> str:
        return self.level


@dataclass(frozen=True)
class Bot:
    """A player from outside the app. The host waits for it, so it is for the arena only."""

    name: str
    move: Callable[[Any, int], str]  # Given its seat's view, and a seed.
    speaks_protocol: bool = False  # It is given the bot protocol's request in place of the view.


Seat = Person | Computer | Bot


def seat_of(player: Player) -> Seat:
    return Computer(player.level) if player.level else Person()
