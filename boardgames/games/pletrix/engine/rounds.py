"""Who gets which group in a round, and the dice that a game code rolls."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from boardgames.engine.codes import hashed
from boardgames.games.pletrix.engine.moves import Faces

MAX_SEATS = 6


class Role(Enum):
    FIRST = auto()  # The active player's first group.
    SECOND = auto()
    ASIDE = auto()
    NEXT = auto()  # The next player picks one of two.
    LAST = auto()  # Everybody else draws the last group.


class Step(NamedTuple):
    seat: int
    role: Role


@cache
def steps(seats: int, active: int) -> tuple[Step, ...]:
    own = (Step(active, Role.FIRST), Step(active, Role.SECOND))
    if seats == 1:
        return own
    others = (Step((active + n) % seats, Role.LAST) for n in range(2, seats))
    return (*own, Step(active, Role.ASIDE), Step((active + 1) % seats, Role.NEXT), *others)


def on_offer(chosen: tuple[int, ...]) -> tuple[int, ...]:
    """The groups left after these steps. The fifth is shared, so it never leaves the table."""
    return tuple(panel for panel in range(5) if panel not in chosen[:4])


def rolled(code: str, round_number: int, rerolls: int) -> Faces:
    number = hashed(code, "pletrix", f"{round_number}.{rerolls}")
    pips = [number // 6**die % 6 + 1 for die in range(10)]
    return tuple(zip(pips[::2], pips[1::2], strict=True))
