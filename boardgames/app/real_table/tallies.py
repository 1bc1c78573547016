"""Starts a tally, or finds the one to go on with."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from boardgames.app.context import AppContext
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player, Record, record_from_json, record_to_json
from boardgames.engine.session import Session, now
from boardgames.engine.tally import Tally
from boardgames.host.names import default_person


def new_tally(
    context: AppContext, game: str, players: tuple[Player, ...], options: Mapping[str, Any]
) -> Record:
    """Raises BadFile for wrong seats or options."""
    sides = len(GAMES[game].rules().start(len(players), options).result().totals)
    people = tuple(map(context.people.seated, players))
    return Record(game, people, options, started=now(), tally=Tally(((),) * sides))


def remember_table(context: AppContext, record: Record) -> None:
    """Without a head start, which no game gets unasked."""
    table = Record(record.game, record.players, with_head_start(record.options, ()))
    context.settings.set(f"table/{record.game}", record_to_json(table))


def knows_table(context: AppContext, game: str) -> bool:
    return context.settings.get(f"table/{game}", None) is not None


def tally_to_keep(context: AppContext, game: str) -> Session[Any]:
    """The latest one that is unfinished, or else a new one for the people who sat at the table last."""
    for entry in context.library.unfinished():
        if entry.at_table and entry.game == game:
            with suppress(GameError):  # The library tells of a file that can't be read.
                return context.library.load(entry.id)
    with suppress(GameError):
        last = record_from_json(context.settings.get(f"table/{game}", None))
        return Session(new_tally(context, game, last.players, last.options))
    return Session(new_tally(context, game, (context.playing(), default_person(1)), {}))
