"""Reads as changes what earlier releases kept in the settings, or worked out anew each time.

The changes are starting values. So the same old folder always gives the same ones, and none of them can
replace anything that was done since.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.json_file import parse_json
from boardgames.engine.medals import Medal
from boardgames.engine.record import SUFFIX, Record, day_of, name_key, record_from_json
from boardgames.engine.session import replay
from boardgames.household import daily, medals, people
from boardgames.household.identities import id_of_name
from boardgames.household.kinds import PUZZLE
from boardgames.storage.admission import GameFile
from boardgames.storage.changes import Change
from boardgames.storage.entry import Entry
from boardgames.storage.settings import OLD_NAMES

_PERSON, _PUZZLE = "person/", "puzzle/"


class OldRecords:
    def __init__(self) -> None:
        self._seated: dict[str, str] = {}  # By id, a name that it has in a game.
        self._tries: list[Entry] = []

    def see(self, file: GameFile) -> None:
        """Each of the folder's games, first."""
        for player in file.record.players:
            if not player.level:
                person = player.id or id_of_name(player.name)
                self._seated[person] = min(player.name, self._seated.get(person, player.name))
        self.see_try(file)

    def see_try(self, file: GameFile) -> None:
        if day_of(file.record.kind):
            with suppress(GameError):
                if medals.can_earn(entry := file.entry()) and not file.version(entry.over).saves:
                    self._tries.append(entry)  # Only this release counts saves, and it grades its own tries.

    def medals(self, read_experts: Callable[[str], bytes]) -> Iterator[Change]:
        """They went by the distance from Expert's game. `read_experts` gives a file of `daily/`."""
        for entry in self._tries:
            with suppress(GameError):
                data = read_experts(f"{entry.game}-{day_of(entry.kind)}{SUFFIX}")
                experts = replay(record_from_json(parse_json(data)))[-1]
                if experts.over and (limits := daily.challenges()[entry.game].old_limits):
                    behind = daily.score(experts.result().totals) - daily.score(entry.totals)
                    yield medals.earning(entry, Medal(sum(behind <= limit for limit in limits)))

    def from_settings(self, values: Mapping[str, Any], modified: float) -> Iterator[Change | Record]:
        notes = {
            key.removeprefix(_PERSON): {field: text for field, text in note.items() if _is_text(text)}
            for key, note in values.items()
            if key.startswith(_PERSON) and isinstance(note, dict)
        }
        yield from self._people(notes)
        for name in old_names(values):
            if not (people.is_default_name(name) or notes.get(id_of_name(name), {}).keys() - {"colour"}):
                yield Change(people.PERSON, id_of_name(name), {"name": name})
        for key, note in values.items():
            if key.startswith(_PUZZLE) and isinstance(note, dict):
                yield Change(PUZZLE, key.removeprefix(_PUZZLE), note)
        for game in GAMES.values():
            for key, convert in game.old_settings.items():
                if values.get(key) is not None:
                    with suppress(GameError):
                        yield convert(values[key], modified)

    def _people(self, notes: Mapping[str, Mapping[str, str]]) -> Iterator[Change]:
        for person, note in notes.items():
            name, into = note.get("name"), note.get("into")
            if into and not name:
                # A rename made the new name lead to the person. That matters only if games were stored so.
                name = self._seated.get(person)
                if name is None or name_key(name) == name_key(notes.get(into, {}).get("name", "")):
                    continue
            if name:
                yield Change(people.PERSON, person, {"name": name})
            if name and id_of_name(name) != person:
                yield Change(people.NAME, person, name)
            if into:
                yield Change(people.MERGE, person, into)
            if colour := note.get("colour"):
                yield Change(people.COLOUR, person, colour)


def old_names(values: Mapping[str, Any]) -> list[str]:
    """Those that were last typed, the most recent first."""
    names = values.get(OLD_NAMES)
    return list(filter(_is_text, names)) if isinstance(names, list) else []


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
