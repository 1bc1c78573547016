from contextlib import suppress
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames.engine.game import GameError
from boardgames.games.pletrix.editor import edits
from boardgames.games.pletrix.editor.tools import Place, Stroke, Tool
from boardgames.games.pletrix.engine.difficulty import most_points
from boardgames.games.pletrix.engine.figures import cornered
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet import C, D, E, Highlight
from boardgames.games.pletrix.engine.sheet_checks import sheet_errors
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_from_json, sheet_to_json
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.storage.folders import Folders


@pytest.mark.parametrize("sheet", [*(each.sheet for each in SHIPPED), generate_sheet("1K7M-Q2XD")])
def test_a_sheet_that_is_opened_and_not_touched_comes_out_the_same(sheet):
    """Apart from empty rows and columns before its first cell."""
    again = edits.finished(edits.centred(sheet))
    for old, new in zip(sheet.panels, again.panels, strict=True):
        assert new == old or (new.cells == cornered(old.cells) != old.cells)
    assert (again.name, again.die, most_points(again)) == (sheet.name, sheet.die, most_points(sheet))


def test_a_lock_keeps_its_key_when_another_key_goes():
    sheet = edits.with_figures(orbit(), D, [Highlight(0), orbit().panels[D].highlights[1]])
    assert [figure.key for figure in sheet.panels[C].highlights] == [None, None, 0]


@st.composite
def strokes(draw):
    place = draw(st.sampled_from([*map(Place, range(5)), Place(E), Place(None, True), Place(1, True, 1)]))
    width, height = place.size
    path = draw(
        st.lists(st.tuples(st.integers(0, width - 1), st.integers(0, height - 1)), min_size=1, max_size=4)
    )
    tool = draw(st.sampled_from([tool for tool in place.tools if tool != Tool.LOCK]))
    return Stroke(place, tool, tuple(path), 7)


@settings(max_examples=30)
@given(st.booleans(), st.lists(strokes(), max_size=25))
def test_no_strokes_leave_a_sign_adrift_and_every_result_can_be_stored(blank, gestures):
    sheet = edits.blank_sheet("Any") if blank else edits.centred(orbit())
    for stroke in gestures:
        with suppress(GameError):
            sheet = stroke.applied(sheet)
        for panel in sheet.panels:
            figures = [figure.cells for figure in panel.highlights]
            assert all(figures) and not (edits.signed_cells(panel) | sum(figures)) & ~panel.cells
        errors = sheet_errors(sheet)
        assert not [problem for problem in errors if problem.part == "sections"]
        if not errors:
            assert sheet_from_json(sheet_to_json(edits.finished(sheet))) == edits.finished(sheet)
    drafts, draft = SheetDrafts(Folders.default()), Draft(sheet, None if blank else orbit(), uuid4().hex)
    drafts.write(draft)
    assert drafts.newest_first() == [draft]
    drafts.remove(draft)
