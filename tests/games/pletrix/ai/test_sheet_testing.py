from dataclasses import replace

from boardgames.games.pletrix.ai.sheet_testing import SheetTestRequest, cannot_be_covered
from boardgames.games.pletrix.engine.cells import mask_of
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.sheet import A, Bonus, D
from boardgames.games.pletrix.engine.sheet_checks import check_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED


def cut_chessboard(*bonuses):
    """Dominoes can't cover a board that lacks two opposite corners, though each cell can be reached."""
    dominoes = (0b11,) * 6
    panels = [replace(p, dice=(dominoes, dominoes), bonuses=(), highlights=()) for p in orbit().panels]
    cells = mask_of({(x, y) for x in range(4) for y in range(4)} - {(0, 0), (3, 3)})
    panels[A] = replace(panels[A], cells=cells, start=0b10, bonuses=bonuses)
    return replace(orbit(), die=dominoes, panels=tuple(panels))


def test_it_reports_progress_and_a_panel_that_no_luck_would_finish():
    sheet = cut_chessboard()
    assert check_sheet(sheet) == []
    steps = list(SheetTestRequest("pletrix", sheet, rounds=1).answers())
    (game,) = steps[-1].games
    assert sorted({step.rounds for step in steps}) == list(range(1, game.rounds + 1))
    assert steps[-1].impossible == (A, D) and not game.finished[A]  # D's two holes are of one colour too.


def test_single_cells_count_exactly():
    one, two = (cut_chessboard((0b100, bonus)) for bonus in (Bonus.ONE, Bonus.TWO))
    assert cannot_be_covered(one, one.panels[A]) and not cannot_be_covered(two, two.panels[A])


def test_no_shipped_panel_is_called_impossible():
    assert not any(cannot_be_covered(each.sheet, panel) for each in SHIPPED for panel in each.sheet.panels)


def test_the_test_calls_the_childrens_sheet_easy_as_the_gallery_does():
    rocket = next(each for each in SHIPPED if each.for_children)
    *_, report = SheetTestRequest("pletrix", rocket.sheet, 200).answers()
    assert report.difficulty(rocket.sheet) == rocket.difficulty == Difficulty.EASY
