"""A person's rating and goals in words, for the end screen, Statistics and New Game."""

from collections.abc import Iterator, Mapping, Sequence

from boardgames.definition import Goal
from boardgames.host.end_note import EndNote
from boardgames.host.names import level_title, points, shown_name
from boardgames.household.people import is_guest
from boardgames.household.progress import goals_in
from boardgames.household.ratings import Rating, ratings_in
from boardgames.household.statistics import Play
from boardgames.language import tr
from boardgames.storage.entry import Entry


def rating_words(rating: Rating) -> str:
    number = points(rating.value)
    return tr("{rating} (provisional)", rating=number) if rating.provisional else number


def goal_words(goal: Goal, game: str) -> str:
    return (
        tr("Beat {rival}", rival=level_title(game, goal.aim)) if isinstance(goal.aim, str) else str(goal.aim)
    )


def progress_notes(
    game: Entry, own: Mapping[str, Sequence[Play]], earlier: Sequence[Entry]
) -> Iterator[EndNote | None]:
    """For each person: how the rating moved, and the hardest of any new goals."""
    if not own and game.category == "regular" and any(map(is_guest, game.players)):
        yield EndNote("people", tr("Type your name in New Game to keep a record"))
    ratings = yield from ratings_in([*earlier, game] if own else (), game.game)
    rated, reached = list[EndNote](), list[EndNote]()
    for person, plays in own.items():
        who = f"{shown_name(plays[-1].name)} · " if len(own) > 1 else ""
        steps, goals = ratings.steps.get(person), (yield from goals_in(plays, game.game))
        if steps and steps[-1][0].entry is game:
            now, words = steps[-1][1], rating_words(steps[-1][1])
            if len(steps) > 1:
                words += f"  {points(round(now.value) - round(steps[-2][1].value), signed=True)}"
            rated.append(EndNote("chart", who + tr("Rating {rating}", rating=words)))
        new = [goal for goal, play in goals.items() if play and play.entry is game]
        if new:
            words = tr("Goal reached: {goal}", goal=goal_words(new[-1], game.game))
            if new[1:]:
                words = tr("{reached}, and {count} more", reached=words, count=len(new) - 1)
            reached.append(EndNote("check", who + words))
    # Only so many notes fit, and a goal is the rarer news.
    yield from [*reached, *rated] if len(own) > 1 else [*rated, *reached]
