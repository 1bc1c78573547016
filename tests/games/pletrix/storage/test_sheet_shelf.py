from dataclasses import replace

import pytest

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.storage import sheet_shelf
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf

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


def test_a_failed_replacement_keeps_the_old_sheet(shelf, monkeypatch):
    def fail(*_):
        raise OSError(28, "")

    monkeypatch.setattr(sheet_shelf, "write_atomically", fail)
    with pytest.raises(GameError, match="can't be kept"):
        shelf.replace(KITCHEN, CELLAR)
    assert shelf.own() == [KITCHEN]


def test_names_that_are_taken(shelf):
    shelf.add(generate_sheet("1K7M-Q2XD"))
    shelf.add(replace(KITCHEN, name="Kitchen 2"))
    assert (shelf.named("kitchen"), shelf.named("Aurora"), shelf.named("Orbit")) == (KITCHEN, None, None)
    names = ["Attic", "KITCHEN", "Kitchen 2", "Orbit"]
    assert list(map(shelf.free_name, names)) == ["Attic", "KITCHEN 3", "Kitchen 3", "Orbit 2"]
