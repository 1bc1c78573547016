"""A person's best solo total on each Pletrix sheet, worked out from the history."""

from collections.abc import Callable

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.rules import sheet_of
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_as
from boardgames.household.history import History
from boardgames.household.library import Library
from boardgames.storage.entry import Entry

# For each game's fingerprint, the hash of the panels that it was played on. Finding it reads the file.
_played_on: dict[str, int] = {}


class SoloBests:
    """Only regular games count. A sheet is known by its panels, so a new name loses no score."""

    def __init__(self, library: Library, history: History, counts: Callable[[Entry], bool] = bool) -> None:
        self._library, self._history, self._counts = library, history, counts
        self._games: dict[str, list[Entry]] = {}  # By person, the best first.

    def best(self, person: str | None, sheet: Sheet) -> int | None:
        """`person` is an id from `People.id_of`. A computer player or a guest has none, and no best."""
        games = self._games_of(person) if person else []
        likely, panels = _likely_on(sheet), hash(sheet.panels)
        return next((game.totals[0] for game in games if likely(game) and self._panels(game) == panels), None)

    def _games_of(self, person: str) -> list[Entry]:
        if person not in self._games:
            games = (
                e for e in self._history.alone.get(person, ()) if e.game == "pletrix" and self._counts(e)
            )
            self._games[person] = sorted(games, key=lambda entry: -entry.totals[0])
        return self._games[person]

    def _panels(self, entry: Entry) -> int | None:
        if entry.fingerprint not in _played_on:
            try:
                _played_on[entry.fingerprint] = hash(sheet_of(self._library.record(entry.id).options).panels)
            except GameError:
                return None
        return _played_on[entry.fingerprint]


def _likely_on(sheet: Sheet) -> Callable[[Entry], bool]:
    """What the summary can tell without the file: it has a sheet's name, or none for a generated one."""
    if sheet.code or shipped_as(sheet):
        return lambda entry: entry.options.get("sheet") == (None if sheet.code else sheet.name)
    others = {None, *(each.sheet.name for each in SHIPPED)} - {sheet.name}
    return lambda entry: entry.options.get("sheet") not in others
