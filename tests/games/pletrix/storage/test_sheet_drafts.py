import json
import os
import shutil
from dataclasses import replace

import pytest

from boardgames.games.pletrix.engine.sheet import A, B, C, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from tests.storage.test_formats import FORMATS

SAMPLE = FORMATS / "1" / "drafts" / f"{'5' * 32}.json"


def test_version_1(folders):
    shutil.copytree(SAMPLE.parent, folders.drafts)
    (draft,) = SheetDrafts(folders).newest_first()
    panels = draft.sheet.panels
    assert (draft.sheet.name, draft.original, draft.id) == ("우리 집", orbit(), "5" * 32)
    assert (panels[A].cells.bit_count(), panels[B].cells, panels[B].dice[1][0]) == (50, 0, 0)
    assert [figure.key for figure in panels[C].highlights] == [None, 0, 1]
    assert [(len(each.columns), each.points) for each in panels[E].sections][:2] == [(4, 10), (2, 20)]


def test_version_2_holds_the_same_draft(folders):
    shutil.copytree(SAMPLE.parent, folders.drafts)
    before = SheetDrafts(folders).newest_first()
    shutil.copytree(FORMATS / "2" / "drafts", folders.drafts, dirs_exist_ok=True)
    assert SheetDrafts(folders).newest_first() == before != []


def test_a_half_typed_name_comes_back_as_it_was(folders):
    SheetDrafts(folders).write(draft := Draft(replace(orbit(), name=" My ")))
    assert SheetDrafts(folders).newest_first() == [draft]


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
    folders.drafts.mkdir(parents=True)
    (folders.drafts / "bad.json").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    os.utime(folders.drafts / "bad.json", (0, 0))
    drafts = SheetDrafts(folders)
    assert drafts.newest_first() == [] and "set aside" in str(drafts.take_notices()[0])
    assert len(list(folders.damaged.iterdir())) == 1


def test_a_newer_draft_is_left_alone(folders):
    folders.drafts.mkdir(parents=True)
    (folders.drafts / "new.json").write_text(json.dumps({**json.loads(SAMPLE.read_bytes()), "version": 3}))
    assert SheetDrafts(folders).newest_first() == [] and (folders.drafts / "new.json").exists()
