"""A host whose people are on phones, with no network, and a clock that the test works by hand."""

import random

from boardgames.host.host import Host
from boardgames.host.phone_seat import PhoneSeat
from boardgames.host.seats import Person, Phone, seat_of
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.storage.early_moves import EarlyMoveFiles
from boardgames.storage.folders import Folders


def phone_host(session, timer, save=lambda: None, at_computer=()):
    seats = [
        seat_of(player) if player.level else Person() if seat in at_computer else Phone()
        for seat, player in enumerate(session.players)
    ]
    return Host(
        session, timer, InlineWorker(), save, seats=seats, early_files=EarlyMoveFiles(Folders.default())
    )


class Seated:
    def __init__(self, session, at_computer=(), rematch=None):
        self.session, self.timer, self.chance = session, ManualTimer(), random.Random(0)
        self.host = phone_host(session, self.timer, self._save, at_computer)
        self.phones = {seat: PhoneSeat(self.host, seat, rematch) for seat in self.host.phones}
        self.host.viewers.append(self)
        self.host.start()
        self.timer.run()

    def _save(self):
        self.saved = self.session.record

    def follow(self, update):
        assert self.saved == self.session.record, "Something was shown before it was saved."
        for phone in self.phones.values():
            phone.follow(update)

    def state(self, seat):
        return self.phones[seat].state

    def offers(self, seat):
        return self.state(seat).offers

    def tap(self, seat, words, half=False):
        self.phones[seat].act(self.phones[seat].step, words, half)
        self.timer.run()
        return words

    def tap_any(self, seat):
        """Anything but Undo."""
        return self.tap(seat, self.chance.choice([offer for offer in self.offers(seat) if offer != "undo"]))

    def finish_turn(self, seat):
        taps = []
        while self.state(seat).acting:
            taps.append(self.tap_any(seat))
        return taps
