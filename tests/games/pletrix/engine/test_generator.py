import hashlib
import json
from collections import Counter

import pytest

from boardgames.engine.codes import code_from_seed
from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.cells import bits, column_mask, neighbours, size_of
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.figures import SINGLE, shape
from boardgames.games.pletrix.engine.generator import code_difficulty, generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.placement import placements, roofed, why_not_place
from boardgames.games.pletrix.engine.sheet import Bonus, C, E
from boardgames.games.pletrix.engine.sheet_checks import check_sheet
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_from_json, sheet_to_json


@pytest.fixture(scope="module")
def sheets():
    return [generate_sheet(code_from_seed("test", number)) for number in range(20)]


@pytest.fixture(scope="module")
def graded():
    return {
        level: [generate_sheet(new_sheet_code(level, level, n)) for n in range(8)] for level in Difficulty
    }


def tiling(panel, filled=0):
    """Legal placements of the die's figures, single cells apart, that complete the panel; or None."""
    empty = panel.cells & ~filled
    if not empty:
        return []
    if empty & ~neighbours(empty) or (panel.falls and roofed(filled) & empty):
        return None
    options = [m for face in panel.dice[0] if face != SINGLE for m in placements(panel, filled, face)]
    for mask in sorted(options, key=lambda m: (neighbours(m) & empty & ~m).bit_count() - m.bit_count())[:6]:
        if (rest := tiling(panel, filled | mask)) is not None:
            return [mask, *rest]
    return None


def ingredients(panel):
    return (
        (panel.cells.bit_count(), size_of(panel.cells), panel.start.bit_count(), panel.dice),
        Counter(kind for _, kind in panel.bonuses),
        Counter(value for _, value in panel.stars),
        [(shape(highlight.cells), highlight.key) for highlight in panel.highlights],
        [(section.cells.bit_count(), section.points) for section in panel.sections],
    )


@pytest.mark.parametrize(
    ("code", "name", "digest"),
    [
        ("1K7M-Q2XD", "Aurora", "091cc46b3101da9d"),
        ("1222-2222", "Nebula", "cc4487530abc19e7"),
        ("1ZZZ-ZZZZ", "Altair", "ee1dca6e658e64a5"),
        ("1ABC-DEFG", "Nova", "2d05cf80216a38ea"),
        ("2222-2222", "Comet", "0e91958d96ee0c9e"),
        ("2K7M-Q2XD", "Pulsar", "041c1b0cc30ace21"),
        ("2ZZZ-ZZZZ", "Eclipse", "620ea77c3333f620"),
    ],
)
def test_a_code_means_the_same_for_ever(code, name, digest):
    sheet = generate_sheet(code)
    text = json.dumps(sheet_to_json(sheet)["panels"], sort_keys=True)
    assert (sheet.name, hashlib.sha256(text.encode()).hexdigest()[:16]) == (name, digest)


def test_a_code_is_read_as_typed():
    assert generate_sheet(" 1k7m q2xd") == generate_sheet("1K7M-Q2XD")
    assert generate_sheet("1k7mq2xd").code == "1K7M-Q2XD"
    with pytest.raises(GameError, match="eight letters"):
        generate_sheet("orbit")


def test_sheets_are_valid_and_all_different(sheets):
    assert all(sheet_from_json(sheet_to_json(sheet)) == sheet for sheet in sheets)
    assert len({sheet.panels for sheet in sheets}) == len(sheets)


def test_sheets_have_the_ingredients_of_orbit(sheets):
    for sheet in sheets:
        assert list(map(ingredients, sheet.panels)) == list(map(ingredients, orbit().panels))


def test_no_cell_has_two_marks(sheets):
    for panel in (panel for sheet in sheets for panel in sheet.panels):
        marks = [panel.start, *(h.cells for h in panel.highlights), *dict(panel.bonuses), *dict(panel.stars)]
        cells = [cell for mark in marks for cell in bits(mark)]
        assert len(cells) == len(set(cells))


def test_start_cells_suit_c_and_e(sheets):
    for sheet in sheets:
        assert not sheet.panels[E].start & ~column_mask(0)
        assert len(placements(sheet.panels[C], 0, SINGLE)) == 4


def test_every_panel_can_be_completed(sheets):
    for panel in (panel for sheet in sheets[:4] for panel in sheet.panels):
        filled = 0
        for mask in tiling(panel):
            assert why_not_place(panel, filled, mask) is None
            filled |= mask
        assert filled == panel.cells


def test_a_code_tells_its_difficulty():
    for level in Difficulty:
        assert {(code[0], code_difficulty(code)) for code in (new_sheet_code(level) for _ in range(40))} == {
            ("2", level)
        }
    assert code_difficulty("1ZZZ-ZZZZ") == Difficulty.EASY


def test_graded_sheets_are_sound_and_vary_in_dice_sizes_and_bonuses(graded):
    for sheets in graded.values():
        assert all(check_sheet(s) == [] and sheet_from_json(sheet_to_json(s)) == s for s in sheets)
        assert len({frozenset(sheet.die) for sheet in sheets}) > 4
        assert len({tuple(panel.cells.bit_count() for panel in sheet.panels) for sheet in sheets}) > 4
        assert len({tuple(map(sheet.bonus_count, Bonus)) for sheet in sheets}) > 4


def test_harder_sheets_have_larger_figures(graded):
    easy, medium, hard = ([sum(map(int.bit_count, s.die)) for s in sheets] for sheets in graded.values())
    assert max(easy) < min(medium) and max(medium) < min(hard)
