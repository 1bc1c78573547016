"""The help that each person of a company has chosen. It travels in backups and shared folders."""

from collections.abc import Sequence

from boardgames.app.companies import company
from boardgames.engine.record import Record
from boardgames.host.assistance import Assistance, usual_assistance
from boardgames.household.kinds import ASSISTANCE
from boardgames.household.people import person_of
from boardgames.storage.settings import Settings


def chosen_assistance(settings: Settings, record: Record) -> list[Assistance]:
    """By seat. If nothing is known of the company, whoever has had help in this game has hints."""
    stored, levels = (
        settings.folders.changes.get(ASSISTANCE, company(record)),
        usual_assistance(record.players),
    )
    if record.kind == "tutorial":
        return levels
    for seat, person in _people(record).items():
        if not isinstance(stored, dict):
            levels[seat] = Assistance.HINTS if seat in record.helped else levels[seat]
        elif stored.get(person) in list(Assistance):
            levels[seat] = Assistance(stored[person])
    return levels


def choose_assistance(settings: Settings, record: Record, levels: Sequence[Assistance]) -> None:
    """A choice of no help is stored too, or a move that was taken back would later bring hints."""
    choice = {person: levels[seat].value for seat, person in _people(record).items()}
    if choice and choice != settings.folders.changes.get(ASSISTANCE, company(record)):
        settings.folders.changes.set(ASSISTANCE, company(record), choice)


def _people(record: Record) -> dict[int, str]:
    """A guest's name follows them to another seat."""
    seats = enumerate(record.players)
    return {seat: person_of(player) or player.name for seat, player in seats if not player.level}
