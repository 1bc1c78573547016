"""What a game makes its records of, from the facts that the index keeps for every finished game."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from boardgames.app.history import wording
from boardgames.app.statistics.result_bars import share_won
from boardgames.host.names import points
from boardgames.household.statistics import Play, Results
from boardgames.language import tr


class Figure(NamedTuple):
    title: str
    value: str = "–"
    note: str = ""
    merit: float | None = None  # Of two people's, the higher is the better. None if there is no figure.


def known_values(plays: Sequence[Play], fact: str) -> list[int]:
    return [value for play in plays if (value := play.facts.get(fact)) is not None]


def mean_figure(title: str, values: Sequence[int], note: str = "", is_good: bool = True) -> Figure:
    if not values:
        return Figure(title, note=note)
    mean = sum(values) / len(values)
    return Figure(title, points(mean, decimals=1), note, mean if is_good else -mean)


def best_figure(title: str, plays: Sequence[Play], fact: str) -> Figure:
    """With the day on which it was first reached."""
    known = [(value, play.entry) for play in plays if (value := play.facts.get(fact)) is not None]
    best, entry = max(known, key=itemgetter(0), default=(0, None))
    return Figure(title, points(best), wording.day(entry), best) if entry else Figure(title)


def share_figure(title: str, part: int, whole: int, is_good: bool = True) -> Figure:
    if not whole:
        return Figure(title)
    note = tr("{part:,} of {whole:,}", part=part, whole=whole)
    return Figure(
        title, share_won(Results(part, 0, whole - part)), note, part / whole * (1 if is_good else -1)
    )
