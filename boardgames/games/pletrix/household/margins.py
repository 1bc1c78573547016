"""How large margins are in Pletrix. tests/benchmarks/head_starts.py fits the figures."""

from boardgames.definition import Margins
from boardgames.engine.game import Variant

# By the sheet's name: the points that 100 rating points are worth, and the spread.
_SHEETS = {"Orbit": (6.4, 25), "Little Rocket": (5.2, 30), "Black Hole": (8.0, 28)}
# These were played only by the two weakest levels, between whom a rating point is worth most.
_WEAKLY_PLAYED = {
    "Moon Rabbit": (8.2, 26),
    "Tin Robot": (9.4, 32),
    "Flying Saucer": (6.9, 26),
    "Ringed Planet": (7.1, 22),
    "Space Station": (6.0, 25),
    "First Contact": (8.2, 19),
    "Supernova": (8.9, 26),
    "Moon Base": (9.4, 20),
    "Far Stars": (5.9, 29),
}
_SHEETS |= {name: (0.65 * worth, spread) for name, (worth, spread) in _WEAKLY_PLAYED.items()}
_ANY_OTHER = (5.4, 26)  # Their means.
_CROWD = 0.71  # A gap shows by so much less where more than two play.


def margins(variant: Variant, seats: int) -> Margins:
    name = str(variant.get("sheet", ""))
    worth, spread = _SHEETS.get(name, _ANY_OTHER)
    return Margins(worth / 100 * (_CROWD if seats > 2 else 1), spread, name)
