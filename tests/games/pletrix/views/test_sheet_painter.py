from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.games.pletrix.engine.cells import cells_of, mask_of
from boardgames.games.pletrix.engine.sheet import D
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.views.sheet.layout import fit_panels
from boardgames.games.pletrix.views.sheet.shapes import holes, outline
from tests.views.paper.pdf import largest_sheet

GRID = [(x, y) for x in range(6) for y in range(6)]


@given(st.sets(st.sampled_from(GRID), min_size=1))
def test_an_outline_holds_exactly_its_cells(cells):
    path = outline(mask_of(cells), 0.05, 0.15)
    assert {(x, y) for x, y in GRID if path.contains(QPointF(x + 0.5, y + 0.5))} == cells


def test_only_enclosed_gaps_are_holes():
    assert [cells_of(holes(panel.cells)) for panel in orbit().panels if panel.index == D] == [
        [(3, 3), (4, 4)]
    ]
    assert not any(holes(panel.cells) for panel in orbit().panels if panel.index != D)


@pytest.mark.parametrize("make", [orbit, largest_sheet])
@pytest.mark.parametrize(
    ("width", "height", "heading"), [(760, 420, 24), (190, 200, 6), (3000, 900, 40), (200, 90, 0)]
)
def test_panels_fit_without_touching(make, width, height, heading):
    room, spare = QRectF(7, 9, width, height), QSizeF(width / 5, height / 5)
    layout = fit_panels(make(), room, heading, spare)
    places = [*(box.extent for box in layout.boxes), layout.spare]
    assert all(room.adjusted(-0.01, -0.01, 0.01, 0.01).contains(place) for place in places)
    assert not any(first.intersects(second) for first, second in combinations(places, 2))
    assert layout.spare.width() >= spare.width() and layout.spare.height() >= spare.height()
    assert sum(place.width() * place.height() for place in places) > 0.5 * width * height


def test_a_point_finds_its_cell_and_no_other():
    for box in fit_panels(orbit(), QRectF(0, 0, 900, 500), 24).boxes:
        around = [(x, y) for x in range(-2, 18) for y in range(-2, 18)]
        found = {cell: box.cell_at(box.cell_rect(cell).center()) for cell in around}
        assert {cell for cell, hit in found.items() if hit} == set(cells_of(box.panel.cells))
        assert all(hit in (None, cell) for cell, hit in found.items())


def test_every_key_has_its_own_name_that_is_no_column_or_panel():
    names = {key_name(index) for index in range(196)}
    assert len(names) == 196 and not any(name.isalpha() for name in names)
