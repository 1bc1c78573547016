"""Two or three computers do whatever a household does, with wrong clocks and files that half arrive.

`python -m tests.benchmarks.any_order` runs many more seeds.
"""

import itertools
import random
import shutil
import time
from datetime import UTC, datetime

import pytest

from boardgames.engine import session as sessions
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from boardgames.storage.entry import fingerprint
from tests.household.computers import Computer

NAMES = ("Mina", "Mian", "준호", "Jun", "Tom")
UNTOUCHED = "Grandma"  # Nobody renames or merges her.
DAY = 86_400


class Household:
    def __init__(self, folder, seed, monkeypatch):
        self.folder, self.chance = folder, random.Random(seed)
        self.computers = [Computer(folder / f"computer {n}") for n in range(self.chance.choice((2, 3)))]
        self.shared = {each: folder / f"shared {n}" for n, each in enumerate(self.computers)}
        for path in self.shared.values():
            path.mkdir(parents=True)
            (path / "desktop.ini").write_text("[.ShellClassInfo]")
        self.own = {}  # The name of each computer's subfolder.
        self.backups, self.scores = [], itertools.count(1)
        # Finished games, each as its id and fingerprint.
        self.finished, self.corrected, self.ever_deleted = set(), set(), set()
        self.hers, self.begun = set(), set()  # Ids.
        self.had = {each: set() for each in self.computers}
        self.clock, real = 0, time.time
        monkeypatch.setattr(time, "time", lambda: real() + self.clock)
        now = lambda: datetime.fromtimestamp(time.time(), UTC).isoformat(timespec="seconds")  # noqa: E731
        monkeypatch.setattr(sessions, "now", now)

    def step(self):
        computer = self.chance.choice(self.computers)
        self.clock = self.chance.choice((0, 0, 0, 400 * DAY, -400 * DAY, -60))
        weights = {
            self.begin: 4, self.keep_score: 3, self.play_on: 6, self.take_back: 1, self.correct: 3,
            self.delete: 2, self.undelete: 1, self.rename: 2, self.merge: 1, self.separate: 1,
            self.back_up: 1, self.restore: 2, self.sync: 5, self.carry: 6, self.copy_over: 2,
            self.duplicate: 1, Computer.start: 1,
        }  # fmt: skip
        [action] = self.chance.choices(list(weights), list(weights.values()))
        action(computer)
        self.check(computer)

    def pick(self, things):
        return [self.chance.choice(things)] if things else []

    def note(self, computer, game_id, name=""):
        self.begun.add(game_id)
        self.hers.update([game_id] * (name == UNTOUCHED))
        self.note_end(computer.library.load(game_id))

    def note_end(self, session):
        if session.state.over:
            self.finished.add((session.record.id, fingerprint(session.record)))

    def begin(self, computer):
        name = self.chance.choice((*NAMES, UNTOUCHED))
        self.note(computer, computer.play(name, self.chance.choice((None, -1, -2))), name)

    def keep_score(self, computer):
        rounds = [next(self.scores) for _ in range(self.chance.choice((1, 2)))]
        self.note(computer, computer.keep_score((UNTOUCHED, self.chance.choice(NAMES)), *rounds), UNTOUCHED)

    def play_on(self, computer):
        def move(session):
            session.play(
                self.chance.choice([m for m in session.state.legal_moves() if m.endswith("deck")][:2])
            )

        for entry in self.pick(computer.library.unfinished()):
            if entry.at_table:
                self.note_end(computer.enter(entry.id, entry.totals[0], next(self.scores)))
            else:
                self.note_end(computer.change(entry.id, move))

    def take_back(self, computer):
        for entry in self.pick([e for e in computer.library.unfinished() if not e.at_table and e.moves > 44]):
            computer.change(entry.id, lambda session: session.rewind(len(session.moves) - 1))

    def correct(self, computer):
        for entry in self.pick([entry for entry in computer.library.history() if entry.at_table]):
            self.corrected.add((entry.game_id, entry.fingerprint))
            self.note_end(computer.enter(entry.id, next(self.scores), 5))

    def delete(self, computer):
        for entry in self.pick(computer.library.history() + computer.library.unfinished()):
            assert computer.library.delete(entry.id)
            self.ever_deleted.add((entry.game_id, entry.fingerprint))

    def undelete(self, computer):
        for entry in self.pick(computer.library.deleted()):
            assert computer.library.restore(entry.id)

    def others(self, computer):
        return [
            each for each in computer.people.everyone(computer.library.read_all()) if each.name != UNTOUCHED
        ]

    def rename(self, computer):
        name = self.chance.choice(NAMES)
        for person in self.pick(self.others(computer)):
            if computer.people.called(name).id not in [each.id for each in self.others(computer)]:
                computer.people.rename(person.id, name)
                assert computer.people.as_now(person.player).name == name

    def merge(self, computer):
        if len(people := self.others(computer)) > 1:
            source, target = (each.player for each in self.chance.sample(people, 2))
            computer.people.merge(source, target)
            assert computer.people.id_of(source) == computer.people.id_of(target)

    def separate(self, computer):
        merged = [each for person in self.others(computer) for each in computer.people.merged_with(person.id)]
        for player in self.pick(merged):
            computer.people.separate(player.id)
            assert computer.people.as_now(player).name == player.name

    def back_up(self, computer):
        self.backups.append(self.folder / f"backup {len(self.backups)}.zip")
        back_up(computer.folders, self.backups[-1])

    def restore(self, computer):
        others = [each.root for each in self.computers if each.library.history()]
        for source in self.pick(self.backups + others):
            restore(computer.library, source)
            once = computer.shows()
            assert restore(computer.library, source).added() == [] and computer.shows() == once

    def sync(self, computer):
        before = set(self.shared[computer].iterdir())
        exchange(computer.library, self.shared[computer])
        for path in set(self.shared[computer].iterdir()) - before:
            assert self.own.setdefault(computer, path.name) == path.name

    def carry(self, computer, whole=False):
        """As a sync tool does, but some files haven't come yet, and some only in part."""
        for other in self.computers:
            if other is not computer and computer in self.own:
                source, target = (self.shared[each] / self.own[computer] for each in (computer, other))
                shutil.rmtree(target, ignore_errors=True)
                shutil.copytree(source, target)
                for path in [] if whole else sorted(target.rglob("*.*")):
                    data, lot = path.read_bytes(), self.chance.random()
                    if lot < 0.15:
                        path.unlink()
                    elif lot < 0.3:
                        part = data[: self.chance.randrange(len(data))]
                        path.write_bytes(part.ljust(len(data) * (lot < 0.2), b"\0"))

    def copy_over(self, computer):
        other = self.chance.choice([each for each in self.computers if each is not computer])
        if other.root.exists():
            other.copy_over(computer)
            if self.chance.random() < 0.5:
                computer.start()

    def duplicate(self, computer):
        for path in self.pick(sorted(computer.root.glob("[hcgd][ihae]*/**/*-*.*"))):
            shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))

    def check(self, computer):
        history = computer.library.read_all()
        kept = [
            (entry.game_id, entry.fingerprint) for entry in history.finished + history.deleted if entry.over
        ]
        assert len(kept) == len(set(kept)), "a game counts twice"
        assert self.had[computer] - self.corrected <= set(kept) <= self.finished, "a game is lost"
        assert {(entry.game_id, entry.fingerprint) for entry in history.deleted} <= self.ever_deleted
        self.had[computer] = set(kept)
        people = {person.id: person for person in computer.people.everyone(history)}
        assert len({person.name for person in people.values()}) == len(people), "a person counts twice"
        for entry in history.finished:
            assert all(entry.id in people[each.id].games for each in entry.players if not each.level)
            assert (entry.game_id in self.hers) == (UNTOUCHED in [each.name for each in entry.players])
        assert not computer.folders.damaged.exists()

    def check_agreement(self):
        for _ in range(2):
            for computer in self.computers:
                self.sync(computer)
                self.carry(computer, whole=True)
        for computer in self.computers:
            self.check(computer)
            assert self.had[computer] == self.finished - self.corrected
            assert exchange(computer.library, self.shared[computer])[1:3] == (False, 0)
        shown = [computer.start().shows() for computer in self.computers]
        assert all(each == shown[0] for each in shown)
        assert {entry.game_id for each in shown[0]["games"] for entry in each} == self.begun


def live(folder, seed, steps, monkeypatch):
    household = Household(folder, seed, monkeypatch)
    for _ in range(steps):
        household.step()
    household.check_agreement()
    return household


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_lost_or_doubled_and_all_agree_in_the_end(tmp_path, monkeypatch, disk, seed):
    assert live(tmp_path, seed, 60, monkeypatch).finished
