"""What the app proposes by itself: the tutorial at first play, and another level after a run."""

from collections.abc import Callable
from functools import partial

from boardgames.app.context import AppContext
from boardgames.app.new_game.setups import against_level, last_setup, new_record, remember
from boardgames.app.window.notices import Notice
from boardgames.engine.games import title
from boardgames.engine.levels import LEVELS, level_rank
from boardgames.engine.record import Record
from boardgames.language import tr
from boardgames.storage.statistics import suggested_level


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


def level_offer(context: AppContext, record: Record, play: Callable[[Record], None]) -> Notice | None:
    people = [person for player in record.players if (person := context.people.id_of(player))]
    levels = [level_rank(player.level) for player in record.players if player.level]
    if len(people) != 1 or not levels or record.assisted or record.kind != "normal":
        return None
    level = suggested_level(context.library.history(seconds=0.03), people[0], record.game)
    if level is None:
        return None

    def accept() -> None:
        setup = against_level(last_setup(context, record.game), level)
        remember(context, record.game, setup)
        play(new_record(context, record.game, setup))

    harder = level_rank(level) > max(levels)
    text = (
        tr("You keep winning. Ready for a stronger rival?")
        if harder
        else tr("A hard run. Try a gentler rival?")
    )
    return Notice(text, False, tr("Play Against {level}", level=LEVELS[level].name), accept, passing=True)
