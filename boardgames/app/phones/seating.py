"""Who plays on a phone."""

from collections.abc import Collection

from boardgames.app.companies import company_choice, set_company_choice
from boardgames.catalogue import GAMES
from boardgames.engine.record import Record
from boardgames.host.seats import Phone, Seat, seat_of
from boardgames.language import Text
from boardgames.phones.links import seat_holders
from boardgames.storage.settings import Settings

FIREWALL_WARNING = Text("If this computer asks whether Boardgames may use the network, allow it.")

_KEY = "phones"


def can_use_phones(record: Record) -> bool:
    """Tutorials, practice games and daily challenges are played in the window."""
    return bool(GAMES[record.game].phones) and record.kind == "normal" and any(seat_holders(record.players))


def phone_seats(settings: Settings, record: Record) -> list[int]:
    people = company_choice(settings, _KEY, record)
    if not isinstance(people, list) or not can_use_phones(record):
        return []
    return [seat for seat, person in enumerate(seat_holders(record.players)) if person and person in people]


def set_phone_seats(settings: Settings, record: Record, seats: Collection[int]) -> None:
    if sorted(seats) != phone_seats(settings, record):
        set_company_choice(settings, _KEY, record, [seat_holders(record.players)[seat] for seat in seats])


def seats_for(settings: Settings, record: Record) -> list[Seat]:
    phones = phone_seats(settings, record)
    return [Phone() if seat in phones else seat_of(player) for seat, player in enumerate(record.players)]
