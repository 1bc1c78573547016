"""The sheets to learn from: shipped and generated ones, the same with other dice, and random ones."""

import random
from dataclasses import replace
from functools import cache

from boardgames.games.pletrix.engine.cells import (
    STRIDE,
    bits,
    column_mask,
    connected,
    mask_of,
    neighbours,
    size_of,
)
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.figures import SINGLE, cornered, shape
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.sheet import (
    SAVED_BONUSES,
    Bonus,
    C,
    D,
    Die,
    E,
    Highlight,
    Panel,
    Section,
    Sheet,
)
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED

# The sizes of a die's six figures.
_FACE_SIZES = (
    *("123444", "123344", "122334", "123445", "134455", "233444", "234444", "223344", "234455", "334444"),
    *("244444", "244444", "244444", "224444", "344444", "444444", "344455", "344555", "344555", "345555"),
    *("244555", "445555", "234556", "345566"),
)
_PANEL_CELLS = (50, 50, 50, 44, 44, 40, 36, 36, 30, 26, 20, 14, 60, 70)
_LARGE_PANELS = 0.03  # Of the random ones. Their fillings cost more.
_GENERATED = 1500  # Making one takes a while, so each serves several times.


def training_sheet(rng: random.Random) -> Sheet:
    kind = rng.random()
    if kind < 0.2:
        return random_sheet(rng)
    if kind < 0.5:
        sheet = _made_sheet(rng)
        die, own_dice, singles = random_die(rng), rng.random() < 0.25, rng.choice((0, 0.4, 1, 1, 1))
        dice = [_random_dice(rng) if own_dice else (die, die) for _ in sheet.panels]
        panels = (_altered(rng, *both, singles) for both in zip(sheet.panels, dice, strict=True))
        return replace(sheet, die=die, panels=tuple(panels))
    return _made_sheet(rng)


def training_panel(rng: random.Random, index: int) -> Panel:
    kind, dice, singles = rng.random(), _random_dice(rng), rng.choice((0, 0.5, 1, 1))
    if kind < 0.25:
        cells = rng.randint(80, 196) if rng.random() < _LARGE_PANELS else rng.choice(_PANEL_CELLS)
        return replace(_random_panel(rng, index, dice[0], cells, singles), dice=dice)
    panel = _made_sheet(rng).panels[index]
    return _altered(rng, panel, dice, singles) if kind < 0.55 else panel


def random_sheet(rng: random.Random) -> Sheet:
    die, singles = random_die(rng), rng.choice((0, 0, 0.3, 0.6, 1, 1))
    own_dice, cells = rng.random() < 0.2, rng.choice((50, 50, 44, 36, 36, 26, 18, 14, 60))
    dice = [random_die(rng) if own_dice else die for _ in orbit().panels]
    panels = [_random_panel(rng, index, own, cells, singles) for index, own in enumerate(dice)]
    keys = range(len(panels[D].highlights))
    highlights = tuple(h if h.key in keys else Highlight(h.cells) for h in panels[C].highlights)
    panels[C] = replace(panels[C], highlights=highlights)
    return Sheet("Training", die, tuple(panels))


def random_die(rng: random.Random) -> Die:
    if rng.random() < 0.16:
        return orbit().die
    faces: list[int] = []
    for size in map(int, rng.choice(_FACE_SIZES)):
        faces.append(rng.choice([f for f in _polyominoes(size) if f not in faces] or _polyominoes(size)))
    return tuple(faces)


def _made_sheet(rng: random.Random) -> Sheet:
    """Hard sheets come most often, since they have the most to learn from."""
    if rng.random() < 0.55:
        return _generated(rng.randrange(_GENERATED))
    odds = [4 if each.difficulty == Difficulty.HARD or each.sheet == orbit() else 1 for each in SHIPPED]
    return rng.choices(SHIPPED, odds)[0].sheet


@cache
def _generated(number: int) -> Sheet:
    return generate_sheet(new_sheet_code(Difficulty(min(number % 4, 2)), "training", number))


def _random_dice(rng: random.Random) -> tuple[Die, Die]:
    die = random_die(rng)
    return die, random_die(rng) if rng.random() < 0.15 else die


def _altered(rng: random.Random, panel: Panel, dice: tuple[Die, Die], singles: float) -> Panel:
    """With other dice, and this share of its bonuses of single cells."""
    bonuses = tuple(b for b in panel.bonuses if b[1] in SAVED_BONUSES or rng.random() < singles)
    return replace(panel, dice=dice, bonuses=bonuses)


def _random_panel(rng: random.Random, index: int, die: Die, cells: int, singles: float) -> Panel:
    """It has about so many cells, and keeps this share of Orbit's bonuses of single cells."""
    model = _altered(rng, orbit().panels[index], (die, die), singles)
    area = model.cells if index == C else _outline(rng, round(cells * rng.uniform(0.9, 1.1)), index == E)
    edge = {C: area & ~(area >> STRIDE), E: area & column_mask(0)}.get(index, area)
    start = sum(rng.sample(list(bits(edge)), min(edge.bit_count(), rng.randint(1, 4))))
    free = rng.sample(list(bits(area & ~start)), (area & ~start).bit_count())
    values = rng.choices((1, 2, 2, 2, 3, 3, 4, 5, 6, 8, 8, 12, 20), k=rng.randint(4, 16) if index == D else 0)
    stars = [(free.pop(), value) for value in values[: len(free) // 2]]
    kinds = [kind for _, kind in model.bonuses if rng.random() < 0.85] + rng.sample(
        list(Bonus), rng.random() < 0.2
    )
    places = [positions(area, shape(highlight.cells)) for highlight in model.highlights]
    highlights = tuple(Highlight(rng.choice(some)) for some in places if some and rng.random() < 0.85)
    marked = tuple(zip(free, kinds, strict=False))
    sections = _sections(rng, area) if index == E else ()
    return Panel(index, area, start, (die, die), marked, highlights, tuple(stars), sections)


def _outline(rng: random.Random, cells: int, wide: bool) -> int:
    """A rectangle with bites taken out of it, mostly from its rim."""
    box = cells * rng.uniform(1.05, 1.55)
    width = min(14, round(box**0.5 * rng.uniform(1.1 if wide else 0.9, 1.5)))
    area = mask_of((x, y) for x in range(width) for y in range(min(14, round(box / width))))
    ragged = rng.choice((0.01, 0.04, 0.15))
    while area.bit_count() > cells:
        cell = rng.choice(list(bits(area)))
        chance = (1, 1, 0.5, ragged, ragged / 4)[(neighbours(cell) & area).bit_count()]
        if rng.random() < chance and connected(area ^ cell):
            area ^= cell
    return cornered(area)


def _sections(rng: random.Random, area: int) -> tuple[Section, ...]:
    width, step, rising = size_of(area)[0], rng.choice((2, 2, 2, 3)), rng.choice((0, 0, 2, 4))
    sections, points = [], 0
    for number, left in enumerate(range(0, width, step)):
        columns = range(left, min(left + step, width))
        cells = area & sum(map(column_mask, columns))
        points += cells.bit_count() + rising * (number - 1)
        sections.append(Section(cells, columns, points))
    return tuple(sections)


@cache
def _polyominoes(size: int) -> list[int]:
    if size == 1:
        return [SINGLE]
    smaller = [figure << STRIDE + 1 for figure in _polyominoes(size - 1)]
    return sorted({shape(figure | cell) for figure in smaller for cell in bits(neighbours(figure) & ~figure)})
