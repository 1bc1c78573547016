from dataclasses import replace

import pytest

from boardgames.games.pletrix.engine.cells import cell_names, mask_of, parse_cell
from boardgames.games.pletrix.engine.sheet import A, B, Bonus, C, D, E, Highlight, Panel, Sheet
from boardgames.games.pletrix.engine.sheet_checks import check_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit


def cells(names):
    return sum(map(parse_cell, names.split()))


def drawn(*rows):
    return mask_of((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")


def dice(*faces):
    return ((faces * 6)[:6],) * 2


DOMINO, SQUARE = drawn("##"), drawn("##", "##")
BARE = replace(orbit(), panels=tuple(replace(panel, bonuses=(), highlights=()) for panel in orbit().panels))


def with_panel(index, **changes):
    return replace(BARE, panels=tuple(replace(p, **changes) if p.index == index else p for p in BARE.panels))


def test_orbit_is_sound():
    assert check_sheet(orbit()) == check_sheet(BARE) == []


def test_a_blank_sheet_has_a_problem_for_each_face_and_panel():
    die = (0,) * 6
    blank = Sheet("", die, tuple(Panel(index, 0, 0, (die, die)) for index in range(5)))
    assert [problem.panel for problem in check_sheet(blank)] == [None] * 6 + [A, B, C, D, E]


@pytest.mark.parametrize(
    ("index", "changes", "words", "pointed", "is_warning"),
    [
        (A, {"cells": BARE.panels[A].cells | cells("a1")}, "connected", "a1", False),
        (A, {"start": cells("a1 a4")}, "outside", "a1", False),
        (C, {"cells": BARE.panels[C].cells ^ cells("b2")}, "no gaps", "b2", False),
        (B, {"highlights": (Highlight(cells("a1 c1")),)}, "one to six connected", "a1 c1", False),
        (C, {"highlights": (Highlight(cells("a1"), 0),)}, "no figure to be its key", "a1", False),
        (E, {"sections": BARE.panels[E].sections[:4]}, "columns", "i1 j1 i2 j2 i3 j3 i4 j4 i5 j5", False),
        (C, {"start": cells("a1 j2")}, "No figure can reach a start cell", "a1 j2", True),
        (C, {"start": cells("a1 j5")}, "reach the start at a1", "a1", True),
        (A, {"start": cells("c7"), "dice": dice(SQUARE)}, "No figure can reach a start cell", "c7", True),
        (A, {"dice": dice(SQUARE)}, "no figure can reach c7, h7", "c7 h7", True),
        (B, {"cells": drawn("###"), "start": 1, "dice": dice(DOMINO)}, "adds up to its 3 cells", "", True),
        (
            B,
            {"cells": drawn("##"), "start": 1, "dice": dice(*[1] * 5, SQUARE)},
            "face 6 fits nowhere",
            "",
            True,
        ),
        (E, {"start": cells("j1")}, "first section", "j1", True),
        (D, {"stars": ()}, "scores nothing", "", True),
    ],
)
def test_a_problem_points_at_its_cells(index, changes, words, pointed, is_warning):
    (problem,) = check_sheet(with_panel(index, **changes))
    assert words in str(problem.text)
    assert (problem.panel, cell_names(problem.cells), problem.is_warning) == (
        index,
        pointed.split(),
        is_warning,
    )


def test_single_cells_can_finish_what_no_figure_reaches():
    assert check_sheet(with_panel(A, dice=dice(SQUARE), bonuses=((cells("e1"), Bonus.TWO),))) == []
