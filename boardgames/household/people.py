"""The household's people: who is who from one game to the next, and their names and colours.

Renames, merges and colours are changes, applied whenever games are listed. No stored game is rewritten.
"""

from __future__ import annotations

import itertools
import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from boardgames.engine.record import Player, Record, name_key
from boardgames.household.colours import COLOURS
from boardgames.household.identities import Identities, id_of_name
from boardgames.storage.changes import Change

if TYPE_CHECKING:
    from boardgames.household.history import History
    from boardgames.storage.entry import Entry
    from boardgames.storage.settings import Settings

# The kinds of change, each by a person's id. The first holds the `name` or the `colour` that they began with.
PERSON, NAME, MERGE, COLOUR = "person", "name", "merge", "colour"
GUEST = "guest"  # In place of an id, for a seat that was left without a name.
RECENT = "recent_people"  # In the settings: the ids that last played here.
_MOST_RECENT = 50


def is_default_name(name: str) -> bool:
    return bool(re.fullmatch(r"Player [1-6]", name))


def is_guest(player: Player) -> bool:
    return player.id == GUEST if player.id else not player.level and _is_no_name(player.name)


@cache
def _is_no_name(name: str) -> bool:
    return not name or is_default_name(name)


def person_of(player: Player) -> str | None:
    """The person's id, even in a file that has none. None for a computer player or a guest."""
    return None if player.level or is_guest(player) else player.id or id_of_name(player.name)


class Person(NamedTuple):
    id: str
    name: str
    games: frozenset[str]  # The ids of those that they finished.

    @property
    def player(self) -> Player:
        return Player(self.name, id=self.id)


class _Known(NamedTuple):
    identities: Identities
    renamed: set[str]
    changed: set[str]  # Renamed or merged.
    colours: dict[str, str]  # By kept id.


class People:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._changes = settings, settings.folders.changes
        self._met: dict[str, tuple[str, str]] = {}  # By id, the date of the newest game and the name in it.
        self._news = 0
        self._kept: tuple[int, _Known] | None = None

    def revision(self) -> int:
        """Rises whenever an answer may have changed."""
        return self._news + self._changes.revision(PERSON, NAME, MERGE, COLOUR)

    def meet(self, entries: Iterable[Entry]) -> None:
        """Learns of people who are known only from their games."""
        for entry in entries:
            for player in entry.players:
                if (person := person_of(player)) and (met := (entry.updated, player.name)) > (
                    before := self._met.get(person, ("", ""))
                ):
                    self._met[person] = met
                    self._news += before[1] != player.name or not before[0]

    # Who is who.

    def id_of(self, player: Player) -> str | None:
        """Like `person_of`, after any merge."""
        return person_of(self.as_now(player))

    def ids(self, person: str) -> list[str]:
        """Every id that counts as this person. Look under each for what is stored by person."""
        return self._known().identities.ids(person)

    def as_now(self, player: Player) -> Player:
        """The player under the name and the id that the person has now."""
        return _as_now(self._known(), player)

    def naming(self) -> Callable[[Entry], Entry]:
        """Gives an entry its players as they are known now. It is quick for many."""
        known = self._known()

        @cache
        def renamed(players: tuple[Player, ...]) -> tuple[Player, ...] | None:
            now = tuple(_as_now(known, player) for player in players)
            return None if now == players else now

        return lambda entry: replace(entry, players=now) if (now := renamed(entry.players)) else entry

    def with_id(self, person: str) -> Player | None:
        """As they are known now. None for a guest, or for somebody unknown."""
        name = self._known().identities.names.get(person, "")
        return None if _is_no_name(name) else self.as_now(Player(name, id=person))

    def called(self, name: str) -> Player:
        """Whom a typed name means."""
        return self.as_now(self._owner(name))

    def had_lost_name(self, person: str, name: str, at: float) -> bool:
        """Whether they had given up by then a name that is now another's. Such news can come in a backup."""
        owners = self._known().identities.named(name)
        if not owners or person in owners:
            return False
        return any(change.at < at for change in self._changes.of(NAME, person)[-1:])

    def player(self, name: str) -> Player:
        """For a new game."""
        return self.seated(Player(name))

    def seated(self, player: Player) -> Player:
        """For a new game. Somebody who was merged keeps their own id, so the merge can still be undone."""
        if player.level or is_guest(player):
            return player if player.level else replace(player, id=GUEST)
        known = self._known()
        if player.id not in known.identities.names:
            player = self._owner(player.name)
        person = player.id or ""
        if _is_no_name(name := known.identities.names.get(person, player.name)):  # From an earlier release.
            return Player(name, id=GUEST)
        player = Player(name, id=person)  # As it is known, however its capitals were typed this time.
        self._record(player)
        recent = [person, *(each for each in self._recent() if each != person)][:_MOST_RECENT]
        if recent != self._recent():
            self._settings.set(RECENT, recent)
        return player

    def from_outside(self, record: Record) -> Record:
        """A name without an id means whoever has that name now, and not whoever had it first."""

        def seat(player: Player) -> Player:
            if player.level or player.id or id_of_name(player.name) not in self._known().changed:
                return player
            owner = self._owner(player.name)
            return player if owner.id == id_of_name(player.name) else replace(player, id=owner.id)

        return replace(record, players=tuple(map(seat, record.players)))

    # Lists.

    def remembered(self) -> list[Player]:
        """Everybody. Those who last played here come first."""
        identities = self._known().identities
        by_name = sorted(identities.everyone(), key=lambda person: name_key(identities.names[person]))
        recent = (identities.kept(person) for person in self._recent() if person in identities.names)
        return [Player(identities.names[each], id=each) for each in dict.fromkeys((*recent, *by_name))]

    def names(self) -> list[str]:
        """To offer wherever a name is asked for."""
        return [player.name for player in self.remembered()]

    def everyone(self, history: History) -> list[Person]:
        """By name."""
        ids = ((each.id or "", each.name) for each in self.remembered())
        found = (Person(person, name, frozenset(history.games.get(person, ()))) for person, name in ids)
        return sorted(found, key=lambda person: name_key(person.name))

    def merged_with(self, person: str) -> list[Player]:
        """Those who were merged into this person, each under their own name and id."""
        identities = self._known().identities
        firsts = dict.fromkeys(identities.namesakes(each)[0] for each in identities.ids(person))
        return [Player(identities.names[each], id=each) for each in list(firsts)[1:]]

    # Colours.

    def colour_key(self, person: str) -> str:
        """Somebody without a colour is given one that is free, and keeps it. Later people must share."""
        known = self._known()
        person = known.identities.kept(person)
        if person not in known.colours:
            colour = _free_colour(known.colours.values(), person)
            self._changes.add(Change(PERSON, person, {"colour": colour}, at=time.time()))
            return colour
        return known.colours[person]

    def colour(self, player: Player) -> str | None:
        """As `#rrggbb`. None for a computer player."""
        return self.colours([player])[0]

    def colours(self, players: Sequence[Player]) -> tuple[str | None, ...]:
        """A guest gets one that nobody else at the table has."""
        keys = [self.colour_key(person) if (person := self.id_of(each)) else None for each in players]
        for seat, player in enumerate(players):
            if not (player.level or keys[seat]):
                keys[seat] = _free_colour(keys, player.name)
        return tuple(key and COLOURS[key].value for key in keys)

    # Changes.

    def set_colour(self, person: str, key: str) -> None:
        self._change(COLOUR, person, key)

    def rename(self, person: str, name: str) -> None:
        """The old name is then free for somebody else."""
        self._change(NAME, person, Player(name).name)

    def merge(self, source: Player, target: Player) -> None:
        """The games of `source` count for `target`, until `separate` undoes it."""
        merged, kept = self.as_now(source), self.as_now(target)
        if (source_id := person_of(merged)) and (target_id := person_of(kept)) and source_id != target_id:
            self._record(merged)
            self._record(kept)
            self._change(MERGE, source_id, target_id)

    def separate(self, person: str) -> None:
        self._change(MERGE, person, None)

    def _change(self, kind: str, person: str, value: str | None) -> None:
        at = time.time()  # One time for all, so that namesakes stay together if another change competes.
        for each in self._known().identities.namesakes(person):
            self._changes.set(kind, each, value, at)

    def _owner(self, name: str) -> Player:
        """Whoever has the name as their own, or else a new person."""
        name, known = Player(name).name, self._known()
        if _is_no_name(name):
            return Player(name, id=GUEST)
        if ids := known.identities.named(name):
            return Player(name, id=ids[0])
        later = (id_of_name(f"{name}\0{number}") for number in itertools.count(2))
        candidates = itertools.chain([id_of_name(name)], later)
        return Player(name, id=next(each for each in candidates if each not in known.identities.names))

    def _record(self, player: Player) -> None:
        if (person := person_of(player)) and person not in self._known().identities.recorded:
            self._changes.add(Change(PERSON, person, {"name": player.name}, at=time.time()))

    def _recent(self) -> list[str]:
        return [each for each in self._settings.get(RECENT, list[object]()) if isinstance(each, str)]

    def _known(self) -> _Known:
        revision = self.revision()
        if self._kept is None or self._kept[0] != revision:
            self._kept = revision, self._work_out()
        return self._kept[1]

    def _work_out(self) -> _Known:
        starts = (change for each in self._changes.all(PERSON).values() for change in each)
        first_names, first_colours = dict[str, str](), dict[str, str]()
        for change in sorted(starts, key=lambda change: (change.at, change.key, repr(change.value))):
            for field, firsts in (("name", first_names), ("colour", first_colours)):
                if isinstance(change.value, dict) and isinstance(change.value.get(field), str):
                    firsts.setdefault(change.key, change.value[field])
        renamed, merges = self._texts(NAME), self._texts(MERGE)
        names = first_names | {person: name for person, (_, name) in self._met.items()} | renamed
        names = {person: Player(name).name for person, name in names.items() if person != GUEST}
        identities = Identities(names, merges, first_names.keys() | renamed.keys())
        colours = _colours(identities, self._texts(COLOUR), first_colours)
        return _Known(identities, set(renamed), renamed.keys() | merges.keys(), colours)

    def _texts(self, kind: str) -> dict[str, str]:
        return {key: value for key, value in self._changes.values(kind).items() if isinstance(value, str)}


def _as_now(known: _Known, player: Player) -> Player:
    stored, identities = person_of(player), known.identities
    if stored is None:
        # Earlier releases let "Player 1" be renamed, and then that person's games say no more than this.
        if player.level or player.id or id_of_name(player.name) not in known.changed:
            return player
        stored = id_of_name(player.name)
    own = stored if stored in identities.names else next(iter(identities.named(player.name)), stored)
    person = identities.kept(own)
    name = identities.names.get(person, player.name)
    return player if (name, person) == (player.name, person_of(player)) else Player(name, id=person)


def _colours(identities: Identities, chosen: dict[str, str], given: dict[str, str]) -> dict[str, str]:
    """By kept id. If two computers gave out the same colour, the later person gets another."""

    def is_kept(person: str) -> bool:
        return person in identities.namesakes(identities.kept(person))

    colours = {identities.kept(p): key for p, key in sorted(chosen.items()) if key in COLOURS and is_kept(p)}
    firsts = [(identities.kept(person), key) for person, key in given.items() if is_kept(person)]
    for person, key in firsts:
        if person not in colours and key in COLOURS and key not in colours.values():
            colours[person] = key
    for person, _ in firsts:
        colours[person] = colours.get(person) or _free_colour(colours.values(), person)
    return colours


def _free_colour(used: Iterable[str | None], seed: str) -> str:
    taken = set(used)
    free = (key for key in COLOURS if key not in taken)
    return next(free, None) or list(COLOURS)[sum(map(ord, seed)) % len(COLOURS)]
