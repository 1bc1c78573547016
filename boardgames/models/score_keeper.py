"""A game's score as a page shows it: a tally that is being kept, or a finished game from the screen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session, scoring, tally_of
from boardgames.engine.tally import Scored, Tally
from boardgames.host.names import seat_names
from boardgames.household.people import People


class ScoreKeeper(QObject):
    """Every change is saved before `changed` tells of it."""

    changed = Signal()

    def __init__(self, session: Session[Any], people: People, save: Callable[[], None]) -> None:
        super().__init__()
        self.session = session
        self._people, self._save = people, save
        self._earlier: list[Tally] = []
        self._read()

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def tally(self) -> Tally:
        return self.scored.tally

    @property
    def at_table(self) -> bool:
        """Only then can anything be entered."""
        return self.record.tally is not None

    @property
    def is_blank(self) -> bool:
        return not self.tally.steps()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def enter(self, tally: Tally) -> None:
        """Raises BadFile, and then changes nothing."""
        if (before := self.tally) != tally:
            self.session.enter(tally)
            self._earlier.append(before)
            self._changed()

    def undo(self) -> None:
        if self._earlier:
            self.session.enter(self._earlier.pop())
            self._changed()

    def fits(self, players: tuple[Player, ...], options: Mapping[str, Any]) -> bool:
        """Whether all that is entered would still stand with these players and options."""
        with suppress(GameError):
            other = scoring(self.record.game).score_tally(len(players), options, self.tally)
            return other.tally == self.tally and other.over >= self.scored.over
        return False

    def change_table(self, players: tuple[Player, ...], options: Mapping[str, Any]) -> None:
        """For a table that `fits`."""
        self.session.record = replace(self.record, players=players, options=options)
        self.session.enter(self.tally)
        self._earlier.clear()
        self._changed()

    def _changed(self) -> None:
        self._read()
        self._save()
        self.changed.emit()

    def _read(self) -> None:
        record = self.record
        self.players = tuple(map(self._people.as_now, record.players))
        self.names, self.colours = (
            seat_names(self.players, self.record.game),
            self._people.colours(self.players),
        )
        self.scored: Scored = scoring(record.game).score_tally(
            len(self.players), record.options, tally_of(record)
        )
