"""Works out which ids are one person. The same records give the same answer, in whatever order they came."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from boardgames.engine.record import name_key


@lru_cache(maxsize=1024)
def id_of_name(name: str) -> str:
    """The id of the first person to have a name. It is the same on every computer."""
    return hashlib.sha256(name_key(name).encode("utf-8", "backslashreplace")).hexdigest()[:16]


class Identities:
    """Ids that have the same name now are namesakes, and one person. A merge leads on to another name."""

    def __init__(self, names: Mapping[str, str], merges: Mapping[str, str], recorded: set[str]) -> None:
        """`names` and `merges` are by id. An id that is `recorded` goes before one that only a game has."""
        self.names, self.recorded = names, recorded
        self._namesakes = defaultdict[str, list[str]](list)
        for person in sorted(names, key=lambda person: (person not in recorded, person)):
            self._namesakes[name_key(names[person])].append(person)
        self._into: dict[str, str] = {}
        for source, target in sorted(merges.items()):
            if source in names and target in names and name_key(names[source]) != name_key(names[target]):
                self._into[name_key(names[source])] = name_key(names[target])
        self._kept = {
            person: self._namesakes[self._end_of_merges(key)][0]
            for key, ids in self._namesakes.items()
            for person in ids
        }

    def everyone(self) -> list[str]:
        return list(dict.fromkeys(self._kept.values()))

    def kept(self, person: str) -> str:
        """The one id that stands for all of this person's."""
        return self._kept.get(person, person)

    def ids(self, person: str) -> list[str]:
        """All of the person's, the kept one first."""
        kept = self.kept(person)
        return [kept, *(each for each, its in self._kept.items() if its == kept != each)]

    def named(self, name: str) -> list[str]:
        """The ids whose own name this is, merged or not."""
        return self._namesakes.get(name_key(name), [])

    def namesakes(self, person: str) -> list[str]:
        return self.named(self.names[person]) if person in self.names else [person]

    def _end_of_merges(self, key: str) -> str:
        # Two computers can merge in opposite directions. Such a ring counts as one person.
        chain = [key]
        while (following := self._into.get(chain[-1])) is not None:
            if following in chain:
                return min(chain[chain.index(following) :])
            chain.append(following)
        return chain[-1]
