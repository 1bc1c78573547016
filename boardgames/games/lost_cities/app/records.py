"""A person's records, for Statistics."""

from collections.abc import Sequence

from boardgames.app.statistics.records import Figure, best_figure, share_figure
from boardgames.household.statistics import Play
from boardgames.language import tr, trn


def records(plays: Sequence[Play]) -> list[Figure]:
    """A round is a round however long the match, so every match counts."""
    facts = [play.facts for play in plays]
    started, wagered, paid, failed, bonuses = (
        sum([each.get(fact, 0) for each in facts])
        for fact in ("expeditions", "wagered", "wagers_paid", "failed", "eight_cards")
    )
    in_all = trn("in {count:,} expedition", "in {count:,} expeditions", started)
    return [
        best_figure(tr("Best expedition"), plays, "best_expedition"),
        best_figure(tr("Best round"), plays, "best_round"),
        share_figure(tr("Wagers that paid"), paid, wagered),
        Figure(tr("Eight-card bonuses"), *((f"{bonuses:,}", in_all, bonuses) if started else ())),
        share_figure(tr("Failed expeditions"), failed, started, is_good=False),
    ]
