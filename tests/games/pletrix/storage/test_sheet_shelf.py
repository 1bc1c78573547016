from dataclasses import replace

import pytest

from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.storage.folders import Folders

KITCHEN, ATTIC, CELLAR = (replace(orbit(), name=name) for name in ("Kitchen", "Attic", "Cellar"))


@pytest.fixture
def shelf(folders):
    shelf = SheetShelf(folders)
    shelf.add(KITCHEN)
    return shelf


def test_a_sheet_is_listed_once_after_those_that_ship(shelf):
    for sheet in (KITCHEN, SHIPPED[3].sheet):
        shelf.add(sheet)
    assert shelf.sheets() == [*(each.sheet for each in SHIPPED), KITCHEN]


def test_a_replacement_keeps_the_place(shelf):
    shelf.add(ATTIC)
    before = shelf.own()
    shelf.replace(KITCHEN, CELLAR)
    assert shelf.own().index(ATTIC) == before.index(ATTIC) and set(shelf.own()) == {ATTIC, CELLAR}


def test_a_replacement_waits_for_room_and_the_old_sheet_stays_on_disk(shelf, folders, disk):
    disk.fill()
    shelf.replace(KITCHEN, CELLAR)
    assert (shelf.own(), SheetShelf(Folders(folders.root)).own()) == ([CELLAR], [KITCHEN])
    disk.error = None
    assert folders.files.retry() and SheetShelf(Folders(folders.root)).own() == [CELLAR]


def test_a_removed_sheet_stays_removed_when_its_file_is_copied_back(shelf, folders):
    [path] = (folders.root / "sheets").iterdir()
    data = path.read_bytes()
    shelf.remove(KITCHEN)
    path.write_bytes(data)
    assert shelf.own() == []
    shelf.add(KITCHEN)
    assert shelf.own() == [KITCHEN]


def test_names_that_are_taken(shelf):
    shelf.add(generate_sheet("1K7M-Q2XD"))
    shelf.add(replace(KITCHEN, name="Kitchen 2"))
    assert (shelf.named("kitchen"), shelf.named("Aurora"), shelf.named("Orbit")) == (KITCHEN, None, None)
    names = ["Attic", "KITCHEN", "Kitchen 2", "Orbit"]
    assert list(map(shelf.free_name, names)) == ["Attic", "KITCHEN 3", "Kitchen 3", "Orbit 2"]
