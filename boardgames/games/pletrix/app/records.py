"""A person's records, for Statistics."""

from collections.abc import Sequence

from boardgames.app.statistics.records import Figure, known_values, mean_figure
from boardgames.host.names import points
from boardgames.household.statistics import Play
from boardgames.language import tr, trn


def records(comparable: Sequence[Play]) -> list[Figure]:
    """A panel's scores compare only on one sheet."""
    figures = []
    for letter in "ABCDE":
        scores = known_values(comparable, letter)
        best = tr("Best: {points}", points=points(max(scores, default=0)))
        figures.append(mean_figure(tr("Average in {panel}", panel=letter), scores, best if scores else ""))
    errors = known_values(comparable, "errors")
    games = trn("history|{count:,} game", "history|{count:,} games", len(errors))
    return [*figures, mean_figure(tr("Errors a game"), errors, games, is_good=False)]
