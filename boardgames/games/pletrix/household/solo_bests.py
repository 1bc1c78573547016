"""A person's best solo total on each Pletrix sheet, worked out from the history."""

from collections.abc import Callable

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.rules import start
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_as
from boardgames.household.library import Library
from boardgames.household.people import person_of
from boardgames.storage.entry import Entry

_HISTORY_SECONDS = 0.3
# For each game's fingerprint, the hash of the panels that it was played on. Finding it reads the file.
_played_on: dict[str, int] = {}


class SoloBests:
    """Only regular games count. A sheet is known by its panels, so a new name loses no score."""

    def __init__(self, library: Library, counts: Callable[[Entry], bool] = lambda _: True) -> None:
        self._library = library
        games = (
            entry
            for entry in library.history(_HISTORY_SECONDS)
            if (entry.game, entry.category, len(entry.players)) == ("pletrix", "regular", 1) and counts(entry)
        )
        self._games: dict[str | None, list[Entry]] = {}
        for entry in sorted(games, key=lambda entry: -entry.totals[0]):
            self._games.setdefault(person_of(entry.players[0]), []).append(entry)

    def best(self, person: str | None, sheet: Sheet) -> int | None:
        """`person` is an id from `People.id_of`. A computer player has none, and no best."""
        games = self._games.get(person, []) if person else []
        likely, panels = _likely_on(sheet), hash(sheet.panels)
        return next((game.totals[0] for game in games if likely(game) and self._panels(game) == panels), None)

    def _panels(self, entry: Entry) -> int | None:
        if entry.fingerprint not in _played_on:
            try:
                _played_on[entry.fingerprint] = hash(
                    start(1, self._library.record(entry.id).options).sheet.panels
                )
            except GameError:
                return None
        return _played_on[entry.fingerprint]


def _likely_on(sheet: Sheet) -> Callable[[Entry], bool]:
    """What the summary can tell without the file: it has a sheet's name, or none for a generated one."""
    if sheet.code or shipped_as(sheet):
        return lambda entry: entry.options.get("sheet") == (None if sheet.code else sheet.name)
    others = {None, *(each.sheet.name for each in SHIPPED)} - {sheet.name}
    return lambda entry: entry.options.get("sheet") not in others
