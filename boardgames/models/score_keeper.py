"""A game's score as a page shows it: a tally that is being kept, or a finished game from the screen."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session, scoring, tally_of
from boardgames.engine.tally import Scored, Tally
from boardgames.host.names import seat_names
from boardgames.household.notebook import local_day, moment_on
from boardgames.household.people import People


class ScoreKeeper(QObject):
    """Every change is saved before `changed` tells of it, but a correction only once it is kept."""

    changed = Signal()

    def __init__(self, session: Session[Any], people: People, save: Callable[[], None]) -> None:
        super().__init__()
        self.session = session
        self._people, self._save = people, save
        self._earlier: list[Tally] = []
        self._typing_in: object = None  # The field whose keys so far make up the last step of Undo.
        self._correction: Tally | None = None
        self._steps_before_correction = 0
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
    def day(self) -> date:
        """Under which it is listed, or will be."""
        is_settled = self.record.dated or self.scored.over
        return local_day(self.record.updated) if is_settled and self.record.updated else date.today()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def correcting(self) -> bool:
        return self._correction is not None

    def enter(self, tally: Tally, field: object = None) -> None:
        """Raises BadFile, and then changes nothing. All that is typed in one `field` is one step."""
        if (before := self.tally) != tally:
            self._set(tally)
            if field is None or field != self._typing_in:
                self._earlier.append(before)
            self._typing_in = field
            self._changed()

    def refuse(self, field: object) -> None:
        """What the field now holds doesn't count, so neither do the keys that led up to it."""
        if field == self._typing_in:
            self.undo()

    def stop_typing(self) -> None:
        self._typing_in = None

    def undo(self) -> None:
        self.stop_typing()
        if self._earlier:
            if len(self._earlier) == self._steps_before_correction:  # What is undone was kept before it.
                self.end_correction(keep=False)
            self._set(self._earlier.pop())
            self._changed()

    def start_correction(self) -> None:
        if not self.correcting:
            self._correction, self._steps_before_correction = self.tally, len(self._earlier)

    def end_correction(self, keep: bool = True) -> None:
        if self.correcting:
            corrected, self._correction = self.tally, None
            del self._earlier[self._steps_before_correction :]
            self._steps_before_correction = 0
            self.stop_typing()
            self._read()
            if keep:
                self.enter(corrected)

    def fits(self, players: tuple[Player, ...], options: Mapping[str, Any]) -> bool:
        """Whether all that is entered would still stand with these players and options."""
        with suppress(GameError):
            other = scoring(self.record.game).score_tally(len(players), options, self.tally)
            return other.tally == self.tally and other.over >= self.scored.over
        return False

    def change_table(self, players: tuple[Player, ...], options: Mapping[str, Any]) -> None:
        """For a table that `fits`."""
        self.end_correction()
        self.session.record = replace(self.record, players=players, options=options)
        self.session.enter(self.tally)
        self._earlier.clear()
        self._changed()

    def set_day(self, day: date, taken: Iterable[str]) -> None:
        """It comes after the moments `taken` on that day. A blank tally is still not stored."""
        if day != self.day:
            self.end_correction()
            self.session.set_date(moment_on(day, taken))
            if self.is_blank:
                self.changed.emit()
            else:
                self._changed()

    def _set(self, tally: Tally) -> None:
        if self.correcting:
            game = scoring(self.record.game)
            self._correction = game.score_tally(len(self.players), self.record.options, tally).tally
        else:
            self.session.enter(tally)

    def _changed(self) -> None:
        self._read()
        if not self.correcting:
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
            len(self.players), record.options, self._correction or tally_of(record)
        )
