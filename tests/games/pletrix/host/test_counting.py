from dataclasses import replace

import pytest

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.cells import bits, column_mask, parse_cell
from boardgames.games.pletrix.engine.sheet import A, B, C, D, E
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED
from boardgames.games.pletrix.engine.tally import panel_scores
from boardgames.games.pletrix.host.counting import explanation, score_of
from boardgames.host.names import points

PANELS = list(orbit().panels)
PANELS[D] = replace(PANELS[D], stars=tuple(zip(bits(PANELS[D].cells), (10, 5, 3, 15), strict=False)))


def test_every_score_that_a_box_can_show_is_read_as_itself():
    for panel in (panel for each in SHIPPED for panel in each.sheet.panels):
        for score in panel_scores(panel):
            assert score_of(panel, str(score)) == score_of(panel, points(score)) == score


@pytest.mark.parametrize(
    ("panel", "text", "score"),
    [(A, " ３０ ", 30), (A, "- 4", -4), (D, "15+3", 18), (D, "10, 5 3+", 18), (D, "18", 18)],
)
def test_ways_to_type_a_score(panel, text, score):
    assert score_of(PANELS[panel], text) == score


@pytest.mark.parametrize(
    ("panel", "text", "words"),
    [
        (D, "8+6+4", "D doesn't have those stars. It has 3, 5, 10, 15."),
        (D, "5+5", "D doesn't have those stars"),
        (D, "4", "No choice of the stars"),
        (A, "31", "50, 48, 46 and so on"),
        (B, "3 0", "from 0 to 50"),
        (B, "-1", "from 0 to 50"),
        (C, "5", "0, 10, 20"),
        (E, "10+20", "E can only score"),
        (E, "", "E can only score"),
    ],
)
def test_what_the_sheet_cannot_show_is_refused(panel, text, words):
    with pytest.raises(GameError, match=words):
        score_of(PANELS[panel], text)


@pytest.mark.parametrize(
    ("panel", "empty", "words"),
    [
        (A, sum(list(bits(PANELS[A].cells))[:10]), "50 cells − 2 × 10 empty = 30"),
        (B, next(bits(PANELS[B].cells)), "50 cells − 1 empty = 49"),
        (C, parse_cell("a1"), "Full rows: 4. Full halves: 1. 5 × 10 = 50"),
        (D, PANELS[D].stars[0][0], "Covered stars: 5 + 3 + 15 = 23"),
        (D, PANELS[D].cells, "No star is covered, so it scores 0."),
        (E, column_mask(6), "The last full section before a gap shows 30."),
        (E, column_mask(0), "The first section has a gap, so it scores 0."),
        (E, 0, "Every section is full, and the last circle shows 50."),
    ],
)
def test_a_score_is_explained(panel, empty, words):
    assert explanation(PANELS[panel], PANELS[panel].cells & ~empty) == words
