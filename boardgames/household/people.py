"""Who counts as the same person from one game to the next, and their names and colours.

Renames and merges are notes in the settings, applied whenever games are listed. No stored game changes.
"""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from boardgames.engine.record import Player, name_key
from boardgames.language import Text

if TYPE_CHECKING:
    from boardgames.storage.entry import Entry
    from boardgames.storage.settings import Settings

_KEY = "person/"


class Colour(NamedTuple):
    name: Text
    value: str  # Light enough to be text on the app's dark ground, or the ground under dark text.


# In the order in which they are handed out, so that the first few people are the easiest to tell apart.
COLOURS = {
    "sky": Colour(Text("colour|Sky"), "#7cc4ff"),
    "pink": Colour(Text("colour|Pink"), "#ffa3d7"),
    "mint": Colour(Text("colour|Mint"), "#74dfb0"),
    "orange": Colour(Text("colour|Orange"), "#ffb562"),
    "lilac": Colour(Text("colour|Lilac"), "#c3a6ff"),
    "lime": Colour(Text("colour|Lime"), "#c5e36b"),
    "coral": Colour(Text("colour|Coral"), "#ff9a8a"),
    "aqua": Colour(Text("colour|Aqua"), "#62dfe6"),
}


@lru_cache(maxsize=1024)
def id_of_name(name: str) -> str:
    """Derived from the name, so that it outlasts lost settings and is the same on every computer."""
    return hashlib.sha256(name_key(name).encode("utf-8", "backslashreplace")).hexdigest()[:16]


def person_of(player: Player) -> str | None:
    """The person's id, even in a file that has none. None for a computer player."""
    return None if player.level else player.id or id_of_name(player.name)


class Person(NamedTuple):
    id: str
    name: str
    games: frozenset[str]  # The ids of those that they finished.

    @property
    def player(self) -> Player:
        return Player(self.name, id=self.id)


class People:
    """A person's note may give their `name`, their `colour`, and whom they were merged `into`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def id_of(self, player: Player) -> str | None:
        """Like `person_of`, after any merge."""
        return person_of(self.as_now(player))

    def as_now(self, player: Player) -> Player:
        """The player under the name and the id that the person has now."""
        stored = person_of(player)
        if stored is None:
            return player
        person = self._merged_into(stored)
        name = self._note(person).get("name", player.name)
        return player if (name, person) == (player.name, stored) else Player(name, id=person)

    def named(self, entries: list[Entry]) -> list[Entry]:
        if not any(self._note(person).keys() - {"colour"} for person in self._settings.under(_KEY)):
            return entries
        one = cache(self.as_now)
        seated = cache(lambda players: tuple(map(one, players)))
        return [e if (now := seated(e.players)) == e.players else replace(e, players=now) for e in entries]

    def player(self, name: str) -> Player:
        """For a new game. It remembers the name."""
        player = self.called(name)
        self._settings.remember(player.name)
        return replace(player, id=person_of(player))

    def called(self, name: str) -> Player:
        """Whom a typed name means. Whoever has it now goes before whoever had it."""
        for person in self._settings.under(_KEY):
            note = self._note(person)
            if "name" in note and "into" not in note and id_of_name(note["name"]) == id_of_name(name):
                return Player(note["name"], id=person)
        return self.as_now(Player(name))

    def remembered(self) -> list[Player]:
        """Those whose names were typed here, the most recent first."""
        players = map(self.called, self._settings.people())
        return list({person_of(player): player for player in players}.values())

    def everyone(self, entries: Sequence[Entry]) -> list[Person]:
        """Those in the games, listed newest first, and those whose names are remembered. By name."""
        names: dict[str, str] = {}
        games = defaultdict[str, set[str]](set)
        seated = [(player, entry) for entry in entries for player in entry.players]
        for player, entry in (*seated, *((player, None) for player in self.remembered())):
            if person := person_of(player):
                names.setdefault(person, player.name)
                if entry and entry.over:
                    games[person].add(entry.id)
        found = (Person(person, name, frozenset(games[person])) for person, name in names.items())
        return sorted(found, key=lambda person: person.name.casefold())

    def names(self) -> list[str]:
        """To offer wherever a name is asked for."""
        return [player.name for player in self.remembered()]

    def colour_key(self, person: str) -> str:
        """Somebody without a colour is given one that is free, and keeps it. Later people must share."""
        if (chosen := self._note(person).get("colour", "")) in COLOURS:
            return chosen
        notes = map(self._note, self._settings.under(_KEY))
        used = {note.get("colour") for note in notes if "into" not in note}
        if free := next((key for key in COLOURS if key not in used), None):
            self.set_colour(person, free)
        return free or list(COLOURS)[sum(map(ord, person)) % len(COLOURS)]

    def colour(self, player: Player) -> str | None:
        """As `#rrggbb`. None for a computer player."""
        person = self.id_of(player)
        return COLOURS[self.colour_key(person)].value if person else None

    def colours(self, players: Sequence[Player]) -> tuple[str | None, ...]:
        return tuple(map(self.colour, players))

    def set_colour(self, person: str, key: str) -> None:
        self._change(person, colour=key)

    def rename(self, person: str, name: str) -> None:
        """From now on the new name leads to this person, as the old one still does."""
        name = Player(name).name
        self._change(person, name=name)
        if self._merged_into(id_of_name(name)) != person and not self._note(id_of_name(name)).get("name"):
            self._change(id_of_name(name), into=person)
        self._settings.remember(name)

    def merge(self, source: Player, target: Player) -> None:
        """The games of `source` count for `target`, until `separate` undoes it."""
        merged, kept = self.id_of(source), self.id_of(target)
        if merged and kept and merged != kept:
            self._change(kept, name=self.as_now(target).name)
            self._change(merged, name=self.as_now(source).name, into=kept)

    def separate(self, person: str) -> None:
        self._change(person, into=None)

    def merged_with(self, person: str) -> list[Player]:
        """Those who count as this person, each under the name and the id that they had."""
        notes = {other: self._note(other) for other in self._settings.under(_KEY) if other != person}
        return [
            Player(note["name"], id=other)
            for other, note in notes.items()
            if "name" in note and self._merged_into(other) == person
        ]

    def _merged_into(self, person: str) -> str:
        # Two running copies can merge in opposite directions. Such a ring counts as one person.
        chain = [person]
        while following := self._note(chain[-1]).get("into"):
            if following in chain:
                return min(chain[chain.index(following) :])
            chain.append(following)
        return chain[-1]

    def _note(self, person: str) -> dict[str, str]:
        note: dict[str, object] = self._settings.get(_KEY + person, {})
        return {key: value for key, value in note.items() if value and isinstance(value, str)}

    def _change(self, person: str, **changes: str | None) -> None:
        note = {**self._note(person), **changes}
        self._settings.set(_KEY + person, {key: value for key, value in note.items() if value})
