"""The remembered choices of New Game, and the games that start from them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from boardgames.app.context import AppContext
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player, Record, record_as_written, record_to_json
from boardgames.engine.session import replay
from boardgames.host.hosted_game import Setup
from boardgames.household.people import GUEST, People, is_guest, person_of


def remembered_players_and_options(context: AppContext, game: str) -> Setup | None:
    """The last ones of whoever is playing. Unchecked against the rules, so that Home needn't load them."""
    people, playing = context.people, context.playing()
    person = person_of(playing)
    for each in people.ids(person) if person else [GUEST]:
        if own := _stored(context, f"setup/{game}/{each}"):
            return own
    # Earlier releases kept one for everybody, and guests' is a start for somebody who has just given a name.
    setup = _stored(context, f"setup/{game}") or _stored(context, f"setup/{game}/{GUEST}")
    if setup is None:
        return None
    named = list(filter(None, map(people.id_of, setup.players)))
    if not named:
        return _with_first_person(setup, playing)
    return setup if person in named or not context.has_asked_who_plays else None


def _stored(context: AppContext, key: str) -> Setup | None:
    with suppress(GameError):
        if stored := context.settings.get(key, None):
            record = record_as_written(stored)
            return Setup(tuple(_as_shown(context.people, each) for each in record.players), record.options)
    return None


def _with_first_person(setup: Setup, person: Player) -> Setup:
    first = next((seat for seat, player in enumerate(setup.players) if not player.level), None)
    if is_guest(person) or first is None:
        return setup
    players = (*setup.players[:first], person, *setup.players[first + 1 :])
    return Setup(players, setup.options)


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
    return _with_first_person(GAMES[game].hosted().default_setup(), context.playing())


def latest_companion(context: AppContext, name: str) -> str:
    """The name of whoever last finished any game with this person, or nothing."""
    person, history = person_of(context.people.called(name)), context.history.whole()
    plays = history.plays.get(person, []) if history and person else []
    others = (player for play in reversed(plays) for player in play.entry.players)
    return next((player.name for player in others if person_of(player) not in (None, person)), "")


def remember(context: AppContext, game: str, setup: Setup) -> None:
    """For each of its people. If whoever was playing isn't one of them, the first of them now is."""
    named = {person: each for each in setup.players if (person := context.people.id_of(each))}
    if named and person_of(context.playing()) not in named:
        context.set_playing(next(iter(named.values())).name)
    # No game gets a head start unasked.
    written = record_to_json(Record(game, setup.players, with_head_start(setup.options, ())))
    for person in named or [person_of(context.playing()) or GUEST]:
        context.settings.set(f"setup/{game}/{person}", written)
    context.settings.set("last_game", game)


def new_record(context: AppContext, game: str, setup: Setup, code: str | None = None) -> Record:
    record = GAMES[game].hosted().new_record(setup)
    players = map(context.people.seated, record.players)
    return replace(record, players=tuple(players), code=code)
