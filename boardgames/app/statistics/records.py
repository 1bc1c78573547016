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


def known_values(plays: Sequence[Play], fact: str) -> list[int]:
    return [value for play in plays if (value := play.facts.get(fact)) is not None]


def mean_text(values: Sequence[int]) -> str:
    return points(sum(values) / len(values), decimals=1) if values else "–"


def best_figure(title: str, plays: Sequence[Play], fact: str) -> Figure:
    """With the day on which it was first reached."""
    known = [(value, play.entry) for play in plays if (value := play.facts.get(fact)) is not None]
    best, entry = max(known, key=itemgetter(0), default=(0, None))
    return Figure(title, points(best), wording.day(entry)) if entry else Figure(title)


def share_figure(title: str, part: int, whole: int) -> Figure:
    note = tr("{part:,} of {whole:,}", part=part, whole=whole) if whole else ""
    return Figure(title, share_won(Results(part, 0, whole - part)), note)
