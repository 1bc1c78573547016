"""The medals that a person has won in the first steps, whose games aren't stored."""

from boardgames.engine.medals import Medal
from boardgames.engine.record import Player
from boardgames.household.people import People
from boardgames.storage.changes import Changes

# By "PERSON/STEP/MEDAL". Keys are only ever added, so no computer can overrule a better medal.
KIND = "pletrix-step"


class StepMedals:
    def __init__(self, changes: Changes, people: People, player: Player) -> None:
        self._changes, self._person = changes, player.id or ""
        person = people.id_of(player)
        self._ids = people.ids(person) if person else []  # A guest keeps nothing.

    def best(self, step: str) -> Medal | None:
        keys = ((medal, _key(person, step, medal)) for medal in Medal for person in self._ids)
        return max((medal for medal, key in keys if self._changes.get(KIND, key)), default=None)

    def win(self, step: str, medal: Medal) -> None:
        if self._ids and ((best := self.best(step)) is None or medal > best):
            self._changes.set(KIND, _key(self._person, step, medal), True)


def _key(person: str, step: str, medal: Medal) -> str:
    return f"{person}/{step}/{medal.name.lower()}"
