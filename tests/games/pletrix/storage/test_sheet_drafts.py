import json
import os
import shutil
from dataclasses import replace

import pytest

from boardgames.games.pletrix.engine.sheet import A, B, C, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.household.library import Library
from boardgames.household.migration import open_library
from boardgames.storage.folders import Folders
from tests.storage.test_formats import FORMATS

SAMPLE = FORMATS / "1" / "drafts" / f"{'5' * 32}.json"


def migrated(folders):
    open_library(folders)
    return SheetDrafts(folders).newest_first()


def test_version_1(folders):
    shutil.copytree(SAMPLE.parent, (folders.root / "drafts"))
    (draft,) = migrated(folders)
    panels = draft.sheet.panels
    assert (draft.sheet.name, draft.original, draft.id) == ("우리 집", orbit(), "5" * 32)
    assert (panels[A].cells.bit_count(), panels[B].cells, panels[B].dice[1][0]) == (50, 0, 0)
    assert [figure.key for figure in panels[C].highlights] == [None, 0, 1]
    assert [(len(each.columns), each.points) for each in panels[E].sections][:2] == [(4, 10), (2, 20)]


def test_version_2_holds_the_same_draft(folders):
    shutil.copytree(SAMPLE.parent, (folders.root / "drafts"))
    before = migrated(folders)
    shutil.copytree(FORMATS / "2" / "drafts", (folders.root / "drafts"), dirs_exist_ok=True)
    assert migrated(folders) == before != []


def test_a_half_typed_name_comes_back_as_it_was(folders):
    SheetDrafts(folders).write(draft := Draft(replace(orbit(), name=" My ")))
    assert SheetDrafts(folders).newest_first() == [draft]


def test_two_running_copies_never_overwrite_each_others_draft(folders):
    SheetDrafts(folders).write(Draft(replace(orbit(), name="Start")))
    copies = [SheetDrafts(Folders(folders.root)) for _ in range(2)]
    opened = [each.newest_first()[0] for each in copies]
    for name in ("a", "ab"):
        for number, (drafts, draft) in enumerate(zip(copies, opened, strict=True)):
            drafts.write(replace(draft, sheet=replace(draft.sheet, name=f"{name}{number}")))
    assert sorted(each.sheet.name for each in SheetDrafts(folders).newest_first()) == ["ab0", "ab1"]
    copies[0].remove(opened[0])
    assert [each.sheet.name for each in SheetDrafts(folders).newest_first()] == ["ab1"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"key": 1', '"key": 9'),
        ('"double"', '"triple"'),
        ('"columns": 4', '"columns": 40'),
        ('"start"', '"x"'),
    ],
)
def test_a_damaged_draft_is_set_aside(folders, old, new):
    (folders.root / "drafts").mkdir(parents=True)
    ((folders.root / "drafts") / "bad.json").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    os.utime((folders.root / "drafts") / "bad.json", (0, 0))
    assert migrated(folders) == [] and "set aside" in str(Library(folders).take_notices()[0])
    assert len(list(folders.damaged.iterdir())) == 1


def test_a_newer_draft_is_left_alone(folders):
    (folders.root / "drafts").mkdir(parents=True)
    ((folders.root / "drafts") / "new.json").write_text(
        json.dumps({**json.loads(SAMPLE.read_bytes()), "version": 3})
    )
    assert migrated(folders) == [] and ((folders.root / "drafts") / "new.json").exists()
