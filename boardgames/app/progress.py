"""A person's rating and goals in words, for the end screen, Statistics and New Game."""

from collections import defaultdict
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
    rated, reached = dict[str, Sequence[Rating]](), defaultdict[str, list[str]](list)
    for person, plays in own.items():
        name = shown_name(plays[-1].name)
        steps, goals = ratings.steps.get(person), (yield from goals_in(plays, game.game))
        if steps and steps[-1][0].entry is game:
            rated[name] = [rating for _, rating in steps[-2:]]
        new = [goal for goal, play in goals.items() if play and play.entry is game]
        if new:
            words = tr("Goal reached: {goal}", goal=goal_words(new[-1], game.game))
            if new[1:]:
                words = tr("{reached}, and {count} more", reached=words, count=len(new) - 1)
            reached[words].append(name)

    def note(icon: str, names: Sequence[str], words: str) -> EndNote:
        return EndNote(icon, f"{', '.join(names)} · {words}" if len(own) > 1 else words)

    checks = [note("check", names, words) for words, names in reached.items()]
    if len(rated) > 2:
        charts = [EndNote("chart", _ratings_in_one_line(rated))]
    else:
        charts = [
            note("chart", [name], tr("Rating {rating}", rating=rating_words(moved[-1]) + _change(moved)))
            for name, moved in rated.items()
        ]
    # Only so many notes fit, and a goal is the rarer news.
    yield from [*checks, *charts] if len(own) > 1 else [*charts, *checks]


def _ratings_in_one_line(rated: Mapping[str, Sequence[Rating]]) -> str:
    all_provisional = all(moved[-1].provisional for moved in rated.values())
    each = " · ".join(
        f"{name} {points(moved[-1].value) if all_provisional else rating_words(moved[-1])}{_change(moved)}"
        for name, moved in rated.items()
    )
    return (
        tr("Provisional ratings: {list}", list=each) if all_provisional else tr("Ratings: {list}", list=each)
    )


def _change(moved: Sequence[Rating]) -> str:
    """Nothing for a first rating."""
    return f"  {points(round(moved[1].value) - round(moved[0].value), signed=True)}" if moved[1:] else ""
