"""How whoever is at the computer stands in a daily challenge, in a few words."""

from datetime import date

from boardgames.app.context import AppContext
from boardgames.app.daily.standing import Standing
from boardgames.household.people import is_guest
from boardgames.language import tr


def challenge_line(context: AppContext, game: str, today: date) -> tuple[str, bool]:
    """The words, which are empty if there is nothing to say, and whether they ask for something."""
    if is_guest(player := context.playing()):
        return "", False
    standing = Standing(context, game, player, today)
    own, streak = standing.tries.get(today), standing.streak_words(today)
    if own is None:
        return streak, bool(streak)
    if not own.over:
        return tr("Not finished yet"), True
    return " · ".join(filter(None, (tr("challenge|Done"), streak))), False
