"""The records of each game, from the facts that the index keeps for every finished game."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from boardgames.app.history import wording
from boardgames.app.statistics.result_bars import share_won
from boardgames.host.names import points
from boardgames.household.statistics import Play, Results
from boardgames.language import tr, trn


class Figure(NamedTuple):
    title: str
    value: str = "–"
    note: str = ""


def _lost_cities(plays: Sequence[Play], comparable: Sequence[Play]) -> list[Figure]:
    """A round is a round however long the match, so every match counts."""
    facts = [play.facts for play in plays]
    started, wagered, paid, failed, bonuses = (
        sum([each.get(fact, 0) for each in facts])
        for fact in ("expeditions", "wagered", "wagers_paid", "failed", "eight_cards")
    )
    in_all = trn("in {count:,} expedition", "in {count:,} expeditions", started)
    return [
        _best(tr("Best expedition"), plays, "best_expedition"),
        _best(tr("Best round"), plays, "best_round"),
        _share(tr("Wagers that paid"), paid, wagered),
        Figure(tr("Eight-card bonuses"), *((f"{bonuses:,}", in_all) if started else ())),
        _share(tr("Failed expeditions"), failed, started),
    ]


def _pletrix(plays: Sequence[Play], comparable: Sequence[Play]) -> list[Figure]:
    """A panel's scores compare only on one sheet."""
    figures = []
    for letter in "ABCDE":
        scores = _known(comparable, letter)
        best = tr("Best: {points}", points=points(max(scores, default=0)))
        figures.append(Figure(tr("Average in {panel}", panel=letter), _mean(scores), best))
    errors = _known(comparable, "errors")
    games = trn("history|{count:,} game", "history|{count:,} games", len(errors))
    return [*figures, Figure(tr("Errors a game"), _mean(errors), games)]


# Each is given all of a person's plays, and those whose scores compare.
RECORDS: dict[str, Callable[[Sequence[Play], Sequence[Play]], list[Figure]]] = {
    "lost-cities": _lost_cities,
    "pletrix": _pletrix,
}


def _known(plays: Sequence[Play], fact: str) -> list[int]:
    return [value for play in plays if (value := play.facts.get(fact)) is not None]


def _mean(values: Sequence[int]) -> str:
    return points(sum(values) / len(values), decimals=1) if values else "–"


def _best(title: str, plays: Sequence[Play], fact: str) -> Figure:
    """With the day on which it was first reached."""
    known = [(value, play.entry) for play in plays if (value := play.facts.get(fact)) is not None]
    best, entry = max(known, key=itemgetter(0), default=(0, None))
    return Figure(title, points(best), wording.day(entry)) if entry else Figure(title)


def _share(title: str, part: int, whole: int) -> Figure:
    note = tr("{part:,} of {whole:,}", part=part, whole=whole) if whole else ""
    return Figure(title, share_won(Results(part, 0, whole - part)), note)
