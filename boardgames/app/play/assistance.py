"""The help that each person of a company has chosen."""

from collections.abc import Sequence

from boardgames.app.companies import company_choice, set_company_choice
from boardgames.engine.record import Record
from boardgames.host.assistance import Assistance, usual_assistance
from boardgames.household.people import person_of
from boardgames.storage.settings import Settings

_KEY = "assistance"


def chosen_assistance(settings: Settings, record: Record) -> list[Assistance]:
    """By seat."""
    stored, levels = company_choice(settings, _KEY, record), usual_assistance(record.players)
    if isinstance(stored, dict) and record.kind != "tutorial":
        for seat, person in _people(record).items():
            if stored.get(person) in list(Assistance):
                levels[seat] = Assistance(stored[person])
    return levels


def choose_assistance(settings: Settings, record: Record, levels: Sequence[Assistance]) -> None:
    people, before = _people(record), chosen_assistance(settings, record)
    if any(levels[seat] is not before[seat] for seat in people):
        set_company_choice(settings, _KEY, record, {people[seat]: levels[seat].value for seat in people})


def _people(record: Record) -> dict[int, str]:
    """A guest's name follows them to another seat."""
    seats = enumerate(record.players)
    return {seat: person_of(player) or player.name for seat, player in seats if not player.level}
