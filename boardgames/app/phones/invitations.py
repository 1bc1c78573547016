"""Starts and stops sharing for the window, and knows who has arrived."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from boardgames.app.phones.collector import Collector
from boardgames.app.phones.seating import can_use_phones, set_phone_seats
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.host.names import seat_names
from boardgames.language import Text
from boardgames.phones.links import Links, link_owners

if TYPE_CHECKING:
    from collections.abc import Callable, Collection

    from boardgames.app.context import AppContext
    from boardgames.host.host import Host
    from boardgames.phones.addresses import Address
    from boardgames.phones.sharing import Sharing


@dataclass(frozen=True)
class Guest:
    """A person in the game on the table."""

    seat: int
    name: str
    on_phone: bool
    link: str  # Empty at the computer, and until the server listens.
    here: bool  # Their page is open now.
    seen: bool  # It has been, since sharing began.


class Invitations(QObject):
    """Nothing listens, and no library for it is loaded, until a game with a phone's seat is on the table."""

    changed = Signal()
    reseated = Signal()  # The game must be put on the table again with its new seats.
    _posted = Signal(object)

    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self.addresses: list[Address] = []
        self.trouble: Text | None = None  # Why nothing listens.
        self.unreachable: Text | None = None  # Why no phone may be able to reach the address.
        self._context = context
        self._links: Links | None = None
        self._sharing: Sharing | None = None
        self._stopping: list[Sharing] = []
        self._loading: threading.Thread | None = None
        self._host: Host | None = None
        self._rematch: Callable[[], None] | None = None
        self._picked = ""  # The address that somebody chose in this run.
        self._seen: set[str] = set()
        self._collector = Collector(self, self._has_threads)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def address(self) -> str | None:
        """Where the server listens, if it does."""
        return self._sharing.address if self._sharing else None

    @property
    def port(self) -> int | None:
        return self._sharing.port if self._sharing else None

    @property
    def can_invite(self) -> bool:
        return self._host is not None and can_use_phones(self._host.session.record)

    @property
    def note(self) -> Text | None:
        """What people should know about their links."""
        return self._sharing.note if self._sharing else None

    def guests(self) -> list[Guest]:
        if not (host := self._host):
            return []
        players, sharing, guests = host.players, self._sharing, []
        names = seat_names(players, host.session.record.game)
        for seat in host.people:
            person, on_phone = link_owners(host.session.players)[seat], seat in host.phones
            link = sharing.invite(person, players[seat].name) if sharing and on_phone else ""
            here = bool(sharing and person in sharing.present)
            guests.append(
                Guest(
                    seat,
                    names[seat],
                    on_phone,
                    link,
                    here,
                    person in self._seen,
                )
            )
        return guests

    def attach(self, host: Host | None, rematch: Callable[[], None] | None = None) -> None:
        """Puts a game on the table, or none. Sharing goes on between games, so the phones can wait."""
        self._host, self._rematch = host, rematch
        if self._sharing:
            self._sharing.attach(host, rematch)
        self.changed.emit()

    def start(self) -> None:
        """If a seat is on a phone. The libraries take a moment to load, which mustn't stall the window."""
        if self._sharing:
            self.listen()
        elif self._host and self._host.phones and not self._loading:
            self._collector.start()
            self._loading = threading.Thread(target=self._load, name="loading", daemon=True)
            self._loading.start()

    def seat_on_phones(self, seats: Collection[int]) -> None:
        """The others play at the computer."""
        if self._host and sorted(seats) != self._host.phones:
            set_phone_seats(self._context.settings, self._host.session.record, seats)
            self.reseated.emit()
            self.start()

    def move(self, seat: int, to_phone: bool) -> None:
        phones = set(self._host.phones if self._host else ())
        self.seat_on_phones(phones | {seat} if to_phone else phones - {seat})

    def new_link(self, seat: int) -> None:
        if self._host and self._sharing:
            person = link_owners(self._host.session.players)[seat]
            self._seen.discard(person)
            self._sharing.new_link(person)
            self.changed.emit()

    def listen(self, address: str | None = None) -> None:
        """Ranks the adapters afresh, and moves to the best, or to the one that somebody picks."""
        from boardgames.phones import addresses
        from boardgames.phones.sharing import Sharing

        settings = self._context.settings
        self._links = self._links or Links(self._context.folders)
        try:
            self.addresses, self.trouble = addresses.addresses(), None
            if address:
                self._picked = address
                addresses.remember_pick(settings, address)
            picked = self._picked or addresses.picked_address(settings)
            if not address and self._sharing and self._sharing.present:  # It works, so it stays while it can.
                picked = self._sharing.address
            best = addresses.likeliest(self.addresses, picked)
            self.unreachable = addresses.why_unreachable(best, picked)
            if best.ip != self.address:
                self._stop_server()
                self._collector.start()
                self._sharing = Sharing(
                    self._links, best.ip, None, self._posted.emit, self._note_arrivals, bool(self.unreachable)
                )
                self._sharing.attach(self._host, self._rematch)
        except GameError as error:
            self.trouble = error.reason
        self.changed.emit()

    def stop_sharing(self) -> None:
        """Every seat comes back to the computer."""
        self._stop_server()
        self.seat_on_phones(())
        self.changed.emit()

    def close(self) -> None:
        """As the window closes. Everybody keeps their seat for next time."""
        self._stop_server()
        if self._loading:
            self._loading.join()
            self._loading = None
        for sharing in self._stopping:
            sharing.join()
        self._collector.collect()

    def _load(self) -> None:
        try:
            import segno  # noqa: F401

            from boardgames.phones import addresses, sharing  # noqa: F401

            for game in GAMES.values():
                if game.phones:
                    game.phones.describer()
        finally:  # If an import failed, it fails again on the window's thread, where that is reported.
            self._posted.emit(partial(self._loaded, threading.current_thread()))

    def _loaded(self, thread: threading.Thread) -> None:
        if self._loading is thread:
            self._loading = None
            if self._host and self._host.phones:
                self.listen()

    def _stop_server(self) -> None:
        if self._sharing:
            self._sharing.stop()
            self._stopping.append(self._sharing)
        self._sharing = None
        self._seen.clear()

    def _has_threads(self) -> bool:
        self._stopping = [sharing for sharing in self._stopping if sharing.is_running]
        return bool(self._sharing or self._loading or self._stopping)

    def _note_arrivals(self) -> None:
        if self._sharing:
            self._seen |= self._sharing.present
        self.changed.emit()

    def _call(self, call: Callable[[], None]) -> None:
        call()
