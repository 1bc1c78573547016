"""A host with no window, for a browser. It takes positions as they are, and can be stopped or frozen."""

import queue
import time
from contextlib import suppress

from boardgames.host.services import ManualTimer
from boardgames.household.people import People
from boardgames.phones.links import Links, link_owners
from boardgames.phones.sharing import Sharing
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.phones.seated import phone_host


class Hosting:
    def __init__(self):
        self.timer, self._calls = ManualTimer(), queue.SimpleQueue()
        self.sharing = Sharing(Links(Folders.default()), "127.0.0.1", 0, self._calls.put)

    def seat(self, session, seat=0):
        """Puts a game on the table with everybody on a phone, and returns this seat's link."""
        self.host = phone_host(session, self.timer)
        self.host.known_people = People(Settings(Folders.default()))
        self.host.start()
        self.sharing.attach(self.host, lambda: None)
        self.person = link_owners(session.players)[seat]
        return self.sharing.invite(self.person, session.players[seat].name)

    def wait_until(self, look, timeout):
        end = time.monotonic() + timeout / 1000
        while True:
            with suppress(queue.Empty):
                while True:
                    self.timer.run()
                    self._calls.get_nowait()()
            try:
                return look()
            except AssertionError:
                if time.monotonic() > end:
                    raise
