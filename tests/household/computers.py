"""Computers of one household, each with a data folder of its own."""

import shutil
from dataclasses import replace

from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.pletrix.storage.sheet_drafts import SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.household.migration import open_library
from boardgames.household.overview import overview
from boardgames.storage.folders import Folders
from tests.storage.samples import EXPERT, game, store


class Computer:
    def __init__(self, root):
        self.root = root
        self.start()

    def start(self):
        self.folders = Folders(self.root)
        self.library = open_library(self.folders)
        self.people = self.library.people
        return self

    def play(self, name, moves=None):
        return store(self.library, game(moves, players=(self.people.player(name), EXPERT)))

    def keep_score(self, names, *rounds):
        """Of a match of two rounds."""
        players = tuple(map(self.people.player, names))
        session = Session(Record("lost-cities", players, {"rounds": 2}, tally=Tally(((), ()))))
        session.enter(Tally((rounds, (0,) * len(rounds))))
        return store(self.library, session)

    def change(self, game_id, action):
        """Opens a stored game, has `action` change its session, and returns that."""
        opened = self.library.open(self.library.load(game_id))
        action(opened.session)
        opened.save()
        opened.close()
        return opened.session

    def enter(self, game_id, *rounds):
        return self.change(game_id, lambda session: session.enter(Tally((rounds, (0,) * len(rounds)))))

    def copy_over(self, other):
        shutil.copytree(self.root, other.root, dirs_exist_ok=True)

    def shows(self):
        """All that must be the same on every computer."""
        library, people = self.library, self.people
        lists = library.history(), library.unfinished(), library.deleted()
        return {
            "people": overview(library),
            "games": [[replace(entry, id=entry.version_id) for entry in each] for each in lists],
            "merges": [people.merged_with(each.id) for each in people.everyone(library.read_all())],
            "sheets": sorted(sheet.name for sheet in SheetShelf(self.folders).own()),
            "drafts": sorted(draft.sheet.name for draft in SheetDrafts(self.folders).newest_first()),
            "others": {
                kind: self.folders.changes.values(kind) for kind in ("puzzle", "colour", "lesson", "badge")
            },
        }


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
