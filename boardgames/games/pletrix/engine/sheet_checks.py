"""What is wrong with a sheet, whether it was typed as a file or drawn in the editor."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from math import gcd
from operator import or_

from boardgames.games.pletrix.engine import cells
from boardgames.games.pletrix.engine.figures import MAX_CELLS, shape
from boardgames.games.pletrix.engine.placement import placements, positions
from boardgames.games.pletrix.engine.sheet import (
    C_HEIGHT,
    C_WIDTH,
    LETTERS,
    SINGLES_OWED,
    C,
    D,
    Die,
    E,
    Panel,
    Sheet,
)
from boardgames.language import Text

MAX_POINTS = 9999
MAX_HIGHLIGHTS = cells.MAX_SIDE**2
C_CELLS = cells.mask_of((x, y) for x in range(C_WIDTH) for y in range(C_HEIGHT))
_NAMED_CELLS = 6


@dataclass(frozen=True)
class Problem:
    """`str` gives the whole sentence, with the panel's letter in front."""

    text: Text
    panel: int | None = None  # None for the sheet as a whole, or for its common die.
    cells: int = 0  # Those that it points at, in its panel.
    is_warning: bool = False  # The sheet can be played, but probably not as it was meant.
    part: str = ""  # The key in a sheet file that an error is about, if it is about only one.
    face: int | None = None  # That it points at: 0 to 5 on the common or first die, 6 to 11 on the second.

    @property
    def message(self) -> Text:
        if self.panel is None:
            return self.text
        return Text("Panel {panel}: {reason}", panel=LETTERS[self.panel], reason=self.text)

    def __str__(self) -> str:
        return str(self.message)


def check_sheet(sheet: Sheet) -> list[Problem]:
    """Every error and warning, panel by panel. The sheet may be unfinished in any way, even blank."""
    problems = sheet_errors(sheet)
    faulty = {problem.panel for problem in problems}
    for panel in sheet.panels:
        if panel.index not in faulty and not (None in faulty and sheet.die in panel.dice):
            found = (*_room_warnings(sheet, panel), *_score_warnings(panel))
            problems += [Problem(text, panel.index, mask, is_warning=True) for text, mask in found]
    return in_panel_order(problems)


def sheet_errors(sheet: Sheet) -> list[Problem]:
    """Only what forbids play, which is much quicker to find."""
    problems = [Problem(text, face=face) for text, face in _die_errors(sheet.die, Text("the die"))]
    for panel in sheet.panels:
        if panel.dice != (sheet.die, sheet.die):
            for which, name in enumerate((Text("its first die"), Text("its second die"))):
                found = _die_errors(panel.dice[which], name)
                problems += [Problem(text, panel.index, face=6 * which + face) for text, face in found]
        problems += _panel_errors(sheet, panel)
    return problems


def in_panel_order(problems: list[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda each: -1 if each.panel is None else each.panel)


def is_figure(mask: int) -> bool:
    return 0 < mask.bit_count() <= MAX_CELLS and cells.connected(mask)


_Found = Iterator[tuple[Text, int]]


def _die_errors(die: Die, name: Text) -> Iterator[tuple[Text, int]]:
    if len(die) != 6:
        yield Text("There must be six faces on {die}, not {count}.", die=name, count=len(die)), 0
    for number, face in enumerate(die[:6], 1):
        if not is_figure(face):
            text = Text("Face {number} of {die} must be one to six connected cells.", number=number, die=name)
            yield text, number - 1


def _panel_errors(sheet: Sheet, panel: Panel) -> Iterator[Problem]:
    if not panel.cells:
        yield Problem(Text("It has no cells."), panel.index, part="cells")
        return
    for part, found in {
        "cells": _outline_errors(panel),
        "start": [] if panel.start else [(Text("It has no start cell."), 0)],
        "": _cells_outside(panel),
        "figures": _highlight_errors(panel, keys=len(sheet.panels[D].highlights)),
        "sections": _section_errors(panel) if panel.index == E else [],
    }.items():
        yield from (Problem(text, panel.index, mask, part=part) for text, mask in found)


def _outline_errors(panel: Panel) -> _Found:
    if panel.index == C and panel.cells != C_CELLS:
        yield Text("It must be 10 cells wide and 5 high, with no gaps."), panel.cells ^ C_CELLS
    elif not cells.connected(panel.cells):
        yield Text("Its cells aren't all connected."), panel.cells & ~_largest_part(panel.cells)


def _cells_outside(panel: Panel) -> _Found:
    marked = _union(cell for cell, _ in (*panel.bonuses, *panel.stars)) | _union(
        h.cells for h in panel.highlights
    )
    for cell in cells.bits((marked | panel.start) & ~panel.cells):
        yield Text("The cell “{cell}” is outside the panel.", cell=cells.cell_names(cell)[0]), cell


def _largest_part(area: int) -> int:
    parts = []
    while area:
        parts.append(cells.reach(area & -area, area))
        area &= ~parts[-1]
    return max(parts, key=int.bit_count)


def _highlight_errors(panel: Panel, keys: int) -> _Found:
    if len(panel.highlights) > MAX_HIGHLIGHTS:
        yield Text("It has more than {limit} highlighted figures.", limit=MAX_HIGHLIGHTS), 0
        return
    for figure in panel.highlights:
        if not is_figure(figure.cells):
            yield Text("A highlighted figure must be one to six connected cells."), figure.cells
        if figure.key is None:
            continue
        if panel.index != C:
            yield Text("“{key}” belongs in panel {panel} only.", key="key", panel="C"), figure.cells
        elif not keys:
            yield Text("A figure is locked, but panel D has no figure to be its key."), figure.cells
        elif figure.key >= keys:
            text = Text(
                "A figure's key is {key}, but those in D count from 0 to {last}.",
                key=figure.key,
                last=keys - 1,
            )
            yield text, figure.cells


def _section_errors(panel: Panel) -> _Found:
    covered, column, in_order = 0, 0, True
    for section in panel.sections:
        in_order &= section.columns.start == column and bool(section.cells)
        covered, column = covered | section.cells, section.columns.stop
    if not in_order or column > cells.MAX_SIDE or covered != panel.cells:
        text = Text("Its sections must take each of its columns once, in order from the left.")
        yield text, panel.cells & ~covered


def _room_warnings(sheet: Sheet, panel: Panel) -> _Found:
    faces = {shape(face) for die in panel.dice for face in die}
    openings = _union(mask for face in faces for mask in placements(panel, 0, face))
    if not openings:
        if panel.falls:
            yield Text("No figure can reach a start cell, since figures fall to the bottom row."), panel.start
        else:
            yield Text("No figure can reach a start cell, since none of its dice fits there."), panel.start
        return
    if idle := panel.start & ~openings:
        yield Text("No first figure can reach the start at {cells}.", cells=_listed(idle)), idle
    if panel.index == E and not panel.start & panel.sections[0].cells:
        yield Text("It fills from the left, but no start cell is in its first section."), panel.start
    misfits = {
        n for die in panel.dice for n, face in enumerate(die, 1) if not positions(panel.cells, shape(face))
    }
    for number in sorted(misfits):
        yield Text("The figure on face {number} fits nowhere in it.", number=number), 0
    yield from _completion_warnings(sheet, panel, faces)


def _completion_warnings(sheet: Sheet, panel: Panel, faces: set[int]) -> _Found:
    """Generous: it counts on every single cell and earned figure of the sheet, so a warning is certain."""
    singles = sum(owed * sheet.bonus_count(bonus) for bonus, owed in SINGLES_OWED.items())
    earned = {shape(h.cells) for each in sheet.panels for h in each.highlights if is_figure(h.cells)}
    places = [mask for figure in faces | earned for mask in positions(panel.cells, figure)]
    stranded = panel.cells & ~_union(places)
    if stranded.bit_count() > singles:
        stranded = panel.cells & ~cells.reach(panel.start & ~stranded, panel.cells & ~stranded)
        yield (
            Text("It can never be finished, since no figure can reach {cells}.", cells=_listed(stranded)),
            stranded,
        )
    elif panel.cells.bit_count() % gcd(*map(int.bit_count, places)) > singles:
        count = panel.cells.bit_count()
        yield (
            Text(
                "It can never be finished, since no mix of figures adds up to its {count} cells.", count=count
            ),
            0,
        )


def _score_warnings(panel: Panel) -> _Found:
    if panel.index == D and not any(value for _, value in panel.stars):
        yield Text("It has no numbered stars, so it scores nothing."), 0
    for earlier, later in pairwise(panel.sections):
        if later.points <= earlier.points:
            text = Text(
                "Only the last full section scores, so each should be worth more than the one before."
            )
            yield text, later.cells
            break


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _listed(mask: int) -> str:
    names = cells.cell_names(mask)
    return ", ".join(names[:_NAMED_CELLS]) + "…" * (len(names) > _NAMED_CELLS)
