"""The bit masks against a plain reading of the rules, cell by cell."""

import random

import pytest

from boardgames.games.pletrix.engine.cells import cells_of, mask_of
from boardgames.games.pletrix.engine.figures import flipped, orientations, shape, turned
from boardgames.games.pletrix.engine.placement import landing, placements, why_not_place
from boardgames.games.pletrix.engine.sheet import C, Panel
from boardgames.games.pletrix.engine.sheet_file import orbit

HOOK = mask_of([(0, 0), (1, 0), (0, 1), (0, 2), (1, 2)])
FIGURES = [*orbit().die, HOOK, mask_of((x, 0) for x in range(6))]
LARGEST = Panel(
    1, mask_of((x, y) for x in range(14) for y in range(14)), mask_of([(13, 0), (0, 13)]), ((), ())
)


def dropped(filled, cells, left):
    down = -7
    while all(y + down + 1 < 5 and (x + left, y + down + 1) not in filled for x, y in cells):
        down += 1
    return {(x + left, y + down) for x, y in cells}


def by_the_book(panel, filled, figure):
    area, filled, start = (set(cells_of(mask)) for mask in (panel.cells, filled, panel.start))
    beside = {(x + dx, y + dy) for x, y in filled for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    tries = []
    for cells in map(cells_of, orientations(figure)):
        for left in range(14):
            if panel.index == C:
                tries.append(dropped(filled, cells, left))
            else:
                tries += [{(x + left, y + top) for x, y in cells} for top in range(14)]
    return {mask_of(cells) for cells in tries if cells <= area - filled and cells & (beside or start)}


@pytest.mark.parametrize("panel", [*orbit().panels, LARGEST], ids=[*"ABCDE", "largest"])
@pytest.mark.parametrize("seed", range(3))
def test_placements_are_exactly_the_legal_ones(panel, seed):
    chance, filled = random.Random(seed), 0
    for _ in range(20):
        figure = chance.choice(FIGURES)
        legal = placements(panel, filled, figure)
        assert sorted(legal) == sorted(by_the_book(panel, filled, figure))
        anywhere = (side << 16 * y + x for side in orientations(figure) for x in range(14) for y in range(14))
        assert {mask for mask in anywhere if why_not_place(panel, filled, mask) is None} == set(legal)
        if panel.index == C:
            for left in range(5):
                cells = dropped(set(cells_of(filled)), cells_of(figure), left)
                expected = mask_of(cells) if min(y for _, y in cells) >= 0 else None
                assert landing(filled, figure, left) == expected
        filled |= chance.choice(legal or [0])


def test_orbits_figures_turn_and_mirror():
    assert [len(orientations(figure)) for figure in orbit().die] == [1, 2, 4, 1, 4, 8]
    assert turned(mask_of([(0, 0), (0, 1), (1, 1)])) == mask_of([(0, 0), (1, 0), (0, 1)])
    assert all(shape(flipped(turned(figure)) << 35) == shape(figure) for figure in FIGURES)
