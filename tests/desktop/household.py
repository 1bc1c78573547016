"""A data folder that a family has used for some weeks. It is made from the examples, so nobody thinks."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, read_record, record_bytes
from boardgames.engine.session import Session, tally_of
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf, sheet_bytes
from boardgames.household.library import Library
from boardgames.household.people import People, person_of
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.storage.samples import EXAMPLES, example, store

TALLIES = EXAMPLES.parent / "formats" / "1" / "tallies"
PEOPLE = MINA, JUN, GRANDMA, TOM = "Mina", "준호", "할머니", "<b>Tom</b> & Co"
OWN_SHEET = "우리 집 <i>Rocket</i>"
FOLDER, GAME_FILE, SHEET_FILE = "Holiday", "match.boardgame", "sheet.json"
BACKUP_FILE = "backup.zip"

# An example, and who sits at it: a person's name or a computer's level.
FINISHED = [
    ("lost-cities-01", MINA, "beginner"),
    ("lost-cities-01", MINA, JUN),
    ("lost-cities-05", JUN, "expert"),
    ("lost-cities-15", GRANDMA, TOM),
    ("lost-cities-11", MINA, "strong", JUN, TOM),
    ("lost-cities-14", TOM, MINA, JUN, GRANDMA),
    ("pletrix-01", MINA),
    ("pletrix-05", JUN, "expert"),
    ("pletrix-09", MINA, TOM),
    ("pletrix-14", MINA, JUN, GRANDMA, "beginner"),
    ("pletrix-16", TOM, GRANDMA, MINA),
]
# These begin with the number of moves that are kept. One that is negative counts from the end.
UNFINISHED = [
    (21, "lost-cities-15", JUN, GRANDMA),
    (-4, "lost-cities-05", MINA, "beginner"),
    (-6, "pletrix-25", MINA, "beginner"),
    (40, "pletrix-18", JUN, TOM, MINA, "beginner"),
]
DELETED = ("lost-cities-15", TOM, "beginner")


def fill(folder, **chosen):
    """Returns its `Folders`. Mina is playing, and the tutorials count as offered. `chosen` are settings."""
    folders = Folders(Path(folder))
    settings = Settings(folders)
    for key, value in {"introduced": list(GAMES), "playing": person_of(Player(MINA)), **chosen}.items():
        settings.set(key, value)
    people = People(settings)
    library = Library(folders, people)
    days = iter(range(30, 0, -1))

    def keep(record, seats):
        players = [Player("Computer", seat) if seat in LEVELS else people.player(seat) for seat in seats]
        day = next(days)
        when = (datetime.now(UTC) - timedelta(days=day)).isoformat(timespec="seconds")
        record = replace(record, id=f"{day:032x}", players=tuple(players), started=when, updated=when)
        return store(library, Session(record))

    for name, *seats in FINISHED:
        keep(example(name), seats)
    for name, seats in (("lost-cities-15", (GRANDMA, MINA)), ("pletrix-09", (JUN, GRANDMA))):
        keep(_as_tally(example(name)), seats)
    library.delete(keep(example(DELETED[0]), DELETED[1:]))
    for path in sorted(TALLIES.iterdir()):
        keep(read_record(path, or_tally=True), (MINA, JUN))
    for moves, name, *seats in UNFINISHED:
        keep(replace(example(name), moves=example(name).moves[:moves]), seats)
    SheetShelf(folders).add(replace(SHIPPED[0].sheet, name=OWN_SHEET))
    return folders


def fill_documents(folder):
    """Something for every file dialog to list: a folder, a game, a backup, and a sheet called `OWN_SHEET`."""
    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    (folder / GAME_FILE).write_bytes(record_bytes(example("lost-cities-01")))
    (folder / SHEET_FILE).write_bytes(sheet_bytes(replace(SHIPPED[1].sheet, name=OWN_SHEET)))
    shutil.copy(EXAMPLES.parent / "formats" / "1" / "backup.zip", folder / BACKUP_FILE)
    for name in ("old.pdf", "old.csv"):
        (folder / name).touch()


def write_game(path, name, moves, *people):
    """An example between people, so that nothing moves by itself. `moves` are kept, or all for None."""
    record = example(name)
    path.write_bytes(
        record_bytes(replace(record, moves=record.moves[:moves], players=tuple(map(Player, people))))
    )
    return path


def _as_tally(record):
    return replace(record, moves=(), tally=tally_of(record))
