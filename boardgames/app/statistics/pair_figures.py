"""The rows in which the page of two people compares them."""

from collections.abc import Mapping, Sequence

from boardgames.app.history.wording import day
from boardgames.app.statistics.records import Figure, mean_figure
from boardgames.app.statistics.side_by_side import Row, difference
from boardgames.catalogue import GAMES
from boardgames.coach.habits import Habit
from boardgames.host.names import points
from boardgames.household.pairs import Meeting
from boardgames.language import tr, trn

_MOST_THEMES = 3


def run_note(run: Sequence[Meeting]) -> str:
    """A streak that had the help of a head start says so."""
    helped = sum(each.winner is not None and each.favours(each.winner) for each in run)
    return tr("{count:,} with a head start", count=helped) if helped else ""


def best_games(comparable: Sequence[Meeting], runs: Sequence[Sequence[Meeting]]) -> list[Row]:
    def figures(side: int) -> list[Figure]:
        best = max(comparable, key=lambda each: each.plays[side].score)
        widest = max(comparable, key=lambda each: each.lead(side))
        longest = max((run for run in runs if run[0].winner == side), key=len, default=())
        score, lead = best.plays[side].score, widest.lead(side)
        streak = trn("streak|{count:,} win", "streak|{count:,} wins", len(longest)) if longest else "–"
        return [
            Figure(tr("stats|Best score"), points(score), day(best.entry), score),
            Figure(
                tr("Widest lead"), *((points(lead), day(widest.entry), lead) if lead > 0 else ("–", "", 0))
            ),
            mean_figure(tr("stats|Average score"), [each.plays[side].score for each in comparable]),
            Figure(tr("Longest streak"), streak, run_note(longest), len(longest)),
        ]

    return list(zip(figures(0), figures(1), strict=True))


def facts(met: Sequence[Meeting], comparable: Sequence[Meeting]) -> list[Row]:
    """The game's own records, the most unlike first."""
    if not (records := GAMES[met[0].entry.game].records):
        return []
    first, second = (
        records([each.plays[side] for each in met], [each.plays[side] for each in comparable])
        for side in (0, 1)
    )
    known = (row for row in zip(first, second, strict=True) if any(each.merit is not None for each in row))
    return sorted(known, key=difference, reverse=True)


def themes(first: Sequence[Habit], second: Sequence[Habit]) -> list[Row]:
    """The kinds of error that cost the one the most more than the other."""
    titles = {habit.rule.key: str(habit.rule.title) for habit in (*first, *second)}
    costs = [{habit.rule.key: habit.points_a_game for habit in own} for own in (first, second)]

    def figure(key: str, own: Mapping[str, float]) -> Figure:
        cost = own.get(key, 0)
        return Figure(titles[key], tr("{points} a game", points=points(-cost, decimals=1)), "", -cost)

    keys = sorted(titles, key=lambda key: -abs(costs[0].get(key, 0) - costs[1].get(key, 0)))
    return [(figure(key, costs[0]), figure(key, costs[1])) for key in keys[:_MOST_THEMES]]
