"""Leads each person's link to their seat in whatever game is on the table."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from boardgames.engine.game import GameError
from boardgames.host.host import Host, Update
from boardgames.host.names import shown_name
from boardgames.host.phone_seat import PhoneSeat
from boardgames.host.seat_state import SeatState
from boardgames.language import Text, speaking
from boardgames.phones import snapshot, wire
from boardgames.phones.connection import Connection
from boardgames.phones.links import Links, link_owners
from boardgames.phones.server import PortTaken, Server

Post = Callable[[Callable[[], None]], None]  # Has the host's thread make a call soon. Any thread may use it.

USUAL_PORT = 28417  # Below the ports that systems hand out by themselves.
_STAND_INS = 5  # Ports after the usual one. Being the same each time, they too can be bookmarked.


class Sharing:
    """It is a viewer of one host at a time, and lives on that host's thread."""

    def __init__(
        self,
        links: Links,
        address: str,
        port: int | None,
        post: Post,
        changed: Callable[[], None] = lambda: None,
        stopgap: bool = False,
    ) -> None:
        """With no port given, it takes the usual one, or a stand-in for this time. Raises a GameError.

        No bookmark holds a `stopgap` address, which serves only while there is no home network.
        """
        self._links, self._post, self._changed = links, post, changed
        self._host: Host | None = None
        self._rematch: Callable[[], None] | None = None
        self._seats: dict[str, PhoneSeat] = {}  # These and the next are by person.
        self._connections: dict[str, Connection] = {}
        self._shown: dict[str, SeatState[Any] | None] = {}
        self._sent: dict[str, str] = {}
        self._steps: dict[str, int] = {}  # Of those without a seat. A step never falls, even between games.
        self._stale: dict[str, None] = {}  # Those who are due a snapshot, in order.
        self._stopped = False
        usual = links.port or USUAL_PORT
        self._server = self._listen(address, usual) if port is None else self._serve(address, port)
        self.address, self.port = address, self._server.port
        self._standing_in = port is None and usual not in (0, self.port)
        self._moved = port is None and not stopgap and links.address not in ("", address)
        if not self._standing_in:
            links.remember(links.address if stopgap else address, self.port)

    def _listen(self, address: str, usual: int) -> Server:
        for port in range(usual, min(usual + 1 + _STAND_INS, 2**16)):
            with suppress(PortTaken):
                return self._serve(address, port)
        return self._serve(address, 0)

    def _serve(self, address: str, port: int) -> Server:
        return Server(address, port, dict(self._links.secrets), self)

    def invite(self, person: str, name: str) -> str:
        """Returns the person's link."""
        self._links.invite(person, name)
        self._server.secrets = dict(self._links.secrets)
        return f"http://{self.address}:{self.port}/{self._links.secrets[person]}"

    def new_link(self, person: str) -> None:
        self._links.renew(person)
        self._server.secrets = dict(self._links.secrets)
        if connection := self._connections.get(person):
            self._end_link(connection)
            self._forget(connection)

    @property
    def present(self) -> set[str]:
        """Those whose page is open."""
        return set(self._connections)

    @property
    def note(self) -> Text | None:
        """What people should know about their links."""
        if cause := self._links.unsaved:
            return Text(
                "The links couldn't be saved, so they will be different next time. {cause}", cause=cause
            )
        if self._standing_in:
            return Text("The usual port is in use, so bookmarks won't work this time.")
        if self._moved:
            return Text("This computer's address has changed since last time, so old links no longer work.")
        return None

    @property
    def is_running(self) -> bool:
        """It still is for a moment after `stop`, to say goodbye."""
        return self._server.thread.is_alive()

    def attach(self, host: Host | None, rematch: Callable[[], None] | None = None) -> None:
        """Puts a game on the table, or none."""
        if self._host:
            self._host.viewers.remove(self)
        self._unseat(list(self._seats))
        self._host, self._rematch = host, rematch
        if host:
            host.viewers.append(self)
        self.follow(Update.JUMP)

    def stop(self) -> None:
        for connection in self._connections.values():
            connection.close(
                wire.GOING_AWAY, Text("The computer has stopped sharing. This page connects again by itself.")
            )
        self._connections.clear()
        self.attach(None)
        self._stopped = True
        self._server.stop()

    def join(self) -> None:
        """After `stop`, for a program that is about to end: waits until the phones have their goodbye."""
        self._server.thread.join(2)

    # As a viewer of the host.

    def follow(self, update: Update) -> None:
        host = self._host
        seats = {link_owners(host.session.players)[seat]: seat for seat in host.phones} if host else {}
        self._unseat([person for person in self._seats if person not in seats])
        for person, seat in seats.items():
            if person in self._seats:
                self._seats[person].follow(update)
            elif host:
                self._seats[person] = PhoneSeat(host, seat, self._rematch, self._steps.get(person, 0))
        self._refresh(list(self._connections))

    def warn(self, trouble: Text) -> None:
        """That is for whoever looks after the computer."""

    # As the server's listener, on its thread.

    def arrived(self, connection: Connection) -> None:
        self._post(partial(self._welcome, connection))

    def tapped(self, connection: Connection, tap: wire.Tap) -> None:
        self._post(partial(self._act, connection, tap))

    def left(self, connection: Connection) -> None:
        self._post(partial(self._forget, connection))

    def _welcome(self, connection: Connection) -> None:
        person = connection.person
        if self._stopped:
            return
        if connection.secret != self._links.secrets[person]:  # New Link came while it was connecting.
            self._end_link(connection)
            return
        if older := self._connections.get(person):
            older.close(
                wire.REPLACED,
                Text("Your link has been opened somewhere else, and you are playing there now."),
            )
        self._connections[person] = connection
        self._shown[person], self._sent[person] = None, ""
        self._publish(person)
        self._changed()

    def _forget(self, connection: Connection) -> None:
        if self._connections.get(connection.person) is connection:
            del self._connections[connection.person]
            self._changed()

    def _end_link(self, connection: Connection) -> None:
        connection.close(wire.LINK_ENDED, snapshot.LINK_ENDED)

    def _act(self, connection: Connection, tap: wire.Tap) -> None:
        person = connection.person
        if self._connections.get(person) is not connection:
            return
        try:
            if person not in self._seats:
                raise GameError(Text("That isn't possible just now."))
            if tap.asks:
                self._seats[person].ask(tap.step, tap.words)
            else:
                self._seats[person].act(tap.step, tap.words, tap.half)
        except GameError as error:
            if person in self._stale:
                self._publish(person)
            connection.refuse(error.reason)
        else:
            if not tap.asks:
                connection.refund()
            self._refresh([person])
            self._stale = {person: None, **self._stale}  # Whoever tapped is answered first.

    def _unseat(self, people: Sequence[str]) -> None:
        for person in people:
            self._steps[person] = self._seats.pop(person).step + 1

    def _refresh(self, people: Sequence[str]) -> None:
        if people and not self._stale:
            self._post(self._publish_next)
        self._stale |= dict.fromkeys(people)

    def _publish_next(self) -> None:
        """One snapshot at a time, so that a window can paint in between."""
        if self._stale:
            person = next(iter(self._stale))
            del self._stale[person]
            if self._stale:
                self._post(self._publish_next)
            if person not in self._seats or self._seats[person].is_settled:
                self._publish(person)

    def _publish(self, person: str) -> None:
        if (connection := self._connections.get(person)) is None:
            return
        seat = self._seats.get(person)
        if seat and self._shown.get(person) is seat.state:
            return
        self._shown[person] = seat.state if seat else None
        with speaking(connection.language):
            if seat:
                body, step, offers, halves = (
                    snapshot.body(seat.state),
                    seat.step,
                    seat.state.offers,
                    seat.state.halves,
                )
            else:
                body = snapshot.waiting(shown_name(self._links.names[person]), self._why_waiting(person))
                step, offers, halves = self._steps.get(person, 0), (), ()
        message = wire.encode(
            {**body, "language": connection.language, "step": step, "offers": offers, "halves": halves}
        )
        if self._sent.get(person) != message:
            self._sent[person] = message
            connection.send(message)

    def _why_waiting(self, person: str) -> Text | None:
        if self._host and person in link_owners(self._host.session.players):
            return Text("Your seat is at the computer now. It can be moved back to this phone from there.")
        return None
