"""What the app proposes by itself: the tutorial, at first play."""

from collections.abc import Callable
from functools import partial

from boardgames.app.context import AppContext
from boardgames.app.window.notices import Notice
from boardgames.catalogue import title
from boardgames.language import tr


def mark_introduced(context: AppContext, game: str) -> bool:
    """Says whether this was the first time."""
    introduced: list[object] = context.settings.get("introduced", [])
    if game not in introduced:
        context.settings.set("introduced", [*introduced, game])
    return game not in introduced


def tutorial_offer(context: AppContext, game: str, start: Callable[[str], None]) -> Notice | None:
    if not mark_introduced(context, game):
        return None
    text = tr("New to {game}? A guided game teaches it in five minutes.", game=title(game))
    return Notice(text, False, tr("Start the Tutorial"), partial(start, game), passing=True)
