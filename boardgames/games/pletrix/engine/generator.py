"""Makes a sheet from a sheet code: new outlines, with a recipe's ingredients scattered over them.

A code means the same sheet for ever, so nothing here may change what an existing code gives.
"""

import os
from collections.abc import Sequence
from dataclasses import replace

from boardgames.engine.codes import ALPHABET, GRADED_SHEET, code_from_seed, normal_sheet_code
from boardgames.games.pletrix.engine.cells import STRIDE, bits, cells_of, column_mask, mask_of, size_of
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.outlines import Picker, capsule, convoy, mirrored, ship, station
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.recipes import Recipe, graded_recipes, orbit_recipes
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, LETTERS, A, B, C, D, E, Panel, Section, Sheet
from boardgames.games.pletrix.engine.sheet_checks import C_CELLS
from boardgames.language import Text

NAMES = {
    "Altair": Text("sheet|Altair"),
    "Antares": Text("sheet|Antares"),
    "Aurora": Text("sheet|Aurora"),
    "Capella": Text("sheet|Capella"),
    "Castor": Text("sheet|Castor"),
    "Comet": Text("sheet|Comet"),
    "Deneb": Text("sheet|Deneb"),
    "Eclipse": Text("sheet|Eclipse"),
    "Halo": Text("sheet|Halo"),
    "Lyra": Text("sheet|Lyra"),
    "Meteor": Text("sheet|Meteor"),
    "Mira": Text("sheet|Mira"),
    "Nebula": Text("sheet|Nebula"),
    "Nova": Text("sheet|Nova"),
    "Polaris": Text("sheet|Polaris"),
    "Pulsar": Text("sheet|Pulsar"),
    "Quasar": Text("sheet|Quasar"),
    "Rigel": Text("sheet|Rigel"),
    "Sirius": Text("sheet|Sirius"),
    "Vega": Text("sheet|Vega"),
}
_TRIES_TO_SPREAD = 5


def new_sheet_code(difficulty: Difficulty, *seed: object) -> str:
    """A fresh code, or a repeatable one from a seed."""
    code = code_from_seed(*seed or (os.urandom(16).hex(),))
    mark = ALPHABET[10 * difficulty + ALPHABET.index(code[1]) % 10]
    return GRADED_SHEET + mark + code[2:]


def code_difficulty(code: str) -> Difficulty:
    """The second character tells it. Sheets whose code starts with 1 play like Orbit."""
    code = normal_sheet_code(code)
    return Difficulty(ALPHABET.index(code[1]) // 10) if code[0] == GRADED_SHEET else Difficulty.EASY


def generated_name(code: str) -> str:
    """In English, as files store it."""
    return Picker(code, "name").one_of(tuple(NAMES))


def generate_sheet(code: str) -> Sheet:
    """Raises a GameError if the code is mistyped."""
    code = normal_sheet_code(code)
    graded = code[0] == GRADED_SHEET
    die, recipes = (
        graded_recipes(Picker(code, "recipe"), code_difficulty(code)) if graded else orbit_recipes()
    )
    panels = tuple(_panel(Picker(code, LETTERS[index]), index, each) for index, each in enumerate(recipes))
    return Sheet(generated_name(code), die, panels, code)


def _panel(pick: Picker, index: int, recipe: Recipe) -> Panel:
    outline = {A: ship, B: station, D: capsule, E: convoy}.get(index)
    area = outline(pick, recipe.size) if outline else C_CELLS
    start = _start(pick, index, area)
    taken = start

    def place(options: Sequence[int]) -> int:
        """Of a few free places, the one furthest from everything marked so far."""
        nonlocal taken
        free = sorted(option for option in options if not option & taken)
        chosen = max((pick.one_of(free) for _ in range(_TRIES_TO_SPREAD)), key=lambda m: _gap(m, taken))
        taken |= chosen
        return chosen

    # C's top row is filled last, too late for a figure earned there to be of use.
    low = area & area << STRIDE if index == C else area
    highlights = tuple(replace(h, cells=place(positions(low, h.cells))) for h in recipe.highlights)
    stars = sorted((place(list(bits(area))), value) for value in recipe.stars)
    bonuses = sorted((place(list(bits(low))), kind) for kind in recipe.bonuses)
    pairs = [range(2 * n, 2 * n + 2) for n in range(len(recipe.sections))]
    sections = tuple(
        Section(area & sum(map(column_mask, columns)), columns, points)
        for columns, points in zip(pairs, recipe.sections, strict=True)
    )
    return Panel(
        index, area, start, (recipe.die, recipe.die), tuple(bonuses), highlights, tuple(stars), sections
    )


def _gap(mask: int, others: int) -> int:
    return min(abs(x - u) + abs(y - v) for x, y in cells_of(mask) for u, v in cells_of(others))


def _start(pick: Picker, index: int, area: int) -> int:
    width, _ = size_of(area)
    if index == C:
        columns = pick.one_of(((0, 3), (0, 4), (1, 3), (1, 4), (0, 2), (2, 4)))
        return mirrored(mask_of((column, C_HEIGHT - 1) for column in columns), width)
    if index == E:
        edge = list(bits(area & column_mask(0)))
        return edge[0] | edge[len(edge) // 2] | edge[-1]
    column = pick.one_of((0, 1) if index == A else (2, 3))
    return mirrored(pick.one_of(list(bits(area & column_mask(column)))), width)
