"""Who counts as the same person from one game to the next."""

import hashlib
import unicodedata
from functools import lru_cache

from boardgames.engine.record import Player


@lru_cache(maxsize=1024)
def id_of_name(name: str) -> str:
    """Derived from the name, so that it outlasts lost settings and is the same on every computer."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return hashlib.sha256(plain.encode("utf-8", "backslashreplace")).hexdigest()[:16]


def person_of(player: Player) -> str | None:
    """The person's id, even in a file that has none. None for a computer player."""
    return None if player.level else player.id or id_of_name(player.name)
