"""The remembered choices of New Game, and the games that start from them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from boardgames.app.context import AppContext
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import Record, record_as_written, record_to_json
from boardgames.engine.session import replay
from boardgames.host.hosted_game import Setup


def remembered_players_and_options(context: AppContext, game: str) -> Setup | None:
    """Unchecked against the rules, so that the home screen needn't load them."""
    if not (stored := context.settings.get(f"setup/{game}", None)):
        return None
    with suppress(GameError):
        record = record_as_written(stored)
        return Setup(
            tuple(p if p.level else context.people.called(p.name) for p in record.players), record.options
        )
    return None


def last_setup(context: AppContext, game: str) -> Setup:
    setup = remembered_players_and_options(context, game)
    with suppress(GameError):
        if setup and setup.players and replay(GAMES[game].hosted().new_record(setup)):
            return setup
    return GAMES[game].hosted().default_setup()


def remember(context: AppContext, game: str, setup: Setup) -> None:
    context.settings.set(f"setup/{game}", record_to_json(Record(game, setup.players, setup.options)))
    context.settings.set("last_game", game)


def new_record(context: AppContext, game: str, setup: Setup, code: str | None = None) -> Record:
    record = GAMES[game].hosted().new_record(setup)
    players = [p if p.level else context.people.player(p.name) for p in record.players]
    return replace(record, players=tuple(players), code=code)
