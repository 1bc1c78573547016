"""How large margins are in Pletrix. tests/benchmarks/head_starts.py fits the figures."""

from boardgames.definition import Margins
from boardgames.engine.game import Variant

# By the sheet's name: the points that 100 rating points are worth, and the spread.
_SHEETS = {"Orbit": (9, 24)}
_ANY_OTHER = (10, 30)


def margins(variant: Variant, seats: int) -> Margins:
    name = str(variant.get("sheet", ""))
    worth, spread = _SHEETS.get(name, _ANY_OTHER)
    return Margins(worth / 100, spread, name)
