"""Past results of which only the totals are known: adding, correcting and deleting them, and undoing that."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.storage.entry import Entry, order


def local_day(moment: str) -> date:
    return datetime.fromisoformat(moment).astimezone().date()


def moment_on(day: date, taken: Iterable[str] = ()) -> str:
    """Noon, which is that day nearly everywhere, or the present if the day is today.

    It comes after those `taken` on that day, so that games keep the order in which they were typed.
    """
    noon = datetime.now() if day == date.today() else datetime.combine(day, time(12))
    around = str(day - timedelta(1)), str(day + timedelta(2))
    same_day = (each for each in taken if around[0] < each < around[1] and local_day(each) == day)
    later = (datetime.fromisoformat(each) + timedelta(seconds=1) for each in same_day)
    return max([noon.astimezone(UTC), *later]).isoformat(timespec="seconds")


class _Step(NamedTuple):
    id: str
    before: Record | None  # None for a result that was added.
    deleted: bool = False


class Notebook:
    """Every change is stored at once. Each raises a GameError, and then changes nothing."""

    def __init__(self, library: Library, game: str) -> None:
        self._library, self._game = library, game
        self._entries: dict[str, Entry] = {}
        self._steps: list[_Step] = []

    def follow(self, finished: Iterable[Entry]) -> None:
        self._entries = {e.id: e for e in finished if e.only_totals and e.game == self._game}

    def entries(self) -> list[Entry]:
        """The newest first."""
        return sorted(self._entries.values(), key=order, reverse=True)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def add(self, record: Record, day: date) -> str:
        """Gives its id."""
        session = Session[Any](replace(record, id=None))
        session.set_date(self._moment(day))
        opened = self._library.open(session)
        opened.save()
        opened.close()
        self._note(opened.id)
        self._steps.append(_Step(opened.id, None))
        return opened.id

    def correct(self, game_id: str, record: Record, day: date) -> None:
        """Takes the players, the options and the tally of `record`."""
        before = self._library.record(game_id)
        after = replace(before, players=record.players, options=record.options, tally=record.tally)
        if not before.updated or local_day(before.updated) != day:
            after = replace(after, started=self._moment(day), updated=self._moment(day), dated=True)
        if after != before:
            self._steps.append(_Step(self._replace(game_id, after), before))

    def delete(self, game_id: str) -> None:
        if self._library.delete(game_id):
            self._steps.append(_Step(game_id, None, deleted=True))
        self._note(game_id)

    def undo(self) -> tuple[str, Record | None]:
        """Gives the result's id and, if it had been added and is now gone, what it was."""
        step, gone = self._steps.pop(), None
        if step.before:
            self._replace(step.id, step.before)
        elif step.deleted:
            self._library.restore(step.id)
        else:
            gone = self._library.record(step.id)
            self._library.delete(step.id)
        self._note(step.id)
        return step.id, gone

    def _replace(self, game_id: str, record: Record) -> str:
        assert record.tally
        Session[Any](record)  # It checks the record before anything changes.
        opened = self._library.open(self._library.load(game_id))
        opened.session.record = record
        opened.session.enter(record.tally)
        opened.save()
        opened.close()
        self._entries.pop(game_id, None)
        self._note(opened.id)
        return opened.id

    def _moment(self, day: date) -> str:
        return moment_on(day, (entry.updated for entry in self._entries.values()))

    def _note(self, game_id: str) -> None:
        self._entries.pop(game_id, None)
        if entry := self._library.entry(game_id):
            self._entries[entry.id] = entry
