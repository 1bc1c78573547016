"""Choices that are remembered for each company and game, so that a rematch or a restart keeps them."""

from boardgames.engine.record import Record
from boardgames.phones.links import seat_holders
from boardgames.storage.settings import Settings

_MOST_COMPANIES = 40


def company_choice(settings: Settings, key: str, record: Record) -> object:
    return settings.get(key, dict[str, object]()).get(company(record))


def set_company_choice(settings: Settings, key: str, record: Record, choice: object) -> None:
    """An empty choice is forgotten."""
    companies = settings.get(key, dict[str, object]())
    companies.pop(company(record), None)
    if choice:
        companies[company(record)] = choice
    settings.set(key, dict(list(companies.items())[-_MOST_COMPANIES:]))


def company(record: Record) -> str:
    """The same in any order of seats, and against computers of any level."""
    return " ".join([record.game, *sorted(person or "computer" for person in seat_holders(record.players))])
