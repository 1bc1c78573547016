"""The remembered choices of New Game, and the games that start from them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from boardgames.app.context import AppContext
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record, record_as_written, record_to_json
from boardgames.engine.session import replay
from boardgames.host.hosted_game import Setup
from boardgames.household.people import People, is_guest, person_of


def remembered_players_and_options(context: AppContext, game: str) -> Setup | None:
    """Unchecked against the rules, so that the home screen needn't load them."""
    if not (stored := context.settings.get(f"setup/{game}", None)):
        return None
    with suppress(GameError):
        record = record_as_written(stored)
        return Setup(tuple(_as_shown(context.people, player) for player in record.players), record.options)
    return None


def _as_shown(people: People, player: Player) -> Player:
    """Under the name that they have now, but with their own id, in case a merge is undone."""
    if player.level or is_guest(player):
        return player
    return Player(people.as_now(player).name, id=person_of(player))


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
    players = map(context.people.seated, record.players)
    return replace(record, players=tuple(players), code=code)
