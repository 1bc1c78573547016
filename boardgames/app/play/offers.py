"""What the app proposes by itself: the tutorial, at first play."""

from collections.abc import Callable
from functools import partial

from boardgames.app.context import AppContext
from boardgames.app.window.notices import Notice
from boardgames.catalogue import title
from boardgames.engine.record import Record
from boardgames.household.people import person_of
from boardgames.language import tr


def mark_introduced(context: AppContext, game: str) -> bool:
    """Says whether this was the first time."""
    introduced: list[object] = context.settings.get("introduced", [])
    if game not in introduced:
        context.settings.set("introduced", [*introduced, game])
    return game not in introduced


def tutorial_offer(context: AppContext, record: Record, start: Callable[[str], None]) -> Notice | None:
    """Once, at the first game that has somebody who is new to it."""
    game = record.game
    if game in context.settings.get("introduced", list[object]()) or not _has_newcomer(context, record):
        return None
    mark_introduced(context, game)
    text = tr("New to {game}? A guided game teaches it in five minutes.", game=title(game))
    return Notice(text, False, tr("Start the Tutorial"), partial(start, game), passing=True)


def _has_newcomer(context: AppContext, record: Record) -> bool:
    """Guests count as one person."""
    if (history := context.history.whole()) is None:
        return False  # Only a long history takes a while to read.
    games = (entry for entry in history.finished if entry.game == record.game)
    tables = {entry.players for entry in games}
    known = {person_of(player) for table in tables for player in table if not player.level}
    return any(context.people.id_of(player) not in known for player in record.players if not player.level)
