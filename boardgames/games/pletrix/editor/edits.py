"""Changes to a sheet that is being drawn. Each gives a new sheet, with every sign on a cell.

Such a sheet may be unfinished, and its panels and faces lie anywhere on their grids until it is `finished`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from boardgames.engine.json_file import plain_name
from boardgames.games.pletrix.engine.cells import MAX_SIDE, cells_of, column_mask, mask_of, size_of
from boardgames.games.pletrix.engine.figures import MAX_CELLS, cornered
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, Die, E, Highlight, Panel, Section, Sheet
from boardgames.games.pletrix.engine.sheet_checks import C_CELLS

FACE_SIDE = MAX_CELLS
_SECTION_WIDTH, _SECTION_STEP = 2, 10  # As on Orbit.


def blank_sheet(name: str) -> Sheet:
    die = (0,) * 6
    panels = (Panel(index, C_CELLS if index == C else 0, 0, (die, die)) for index in range(len(LETTERS)))
    return Sheet(name, die, tuple(panels))


def centred(sheet: Sheet) -> Sheet:
    """With room to draw on every side. It loses its code, which would give the unedited sheet."""
    panels = tuple(p if p.falls else moved(p, *_way_to_middle(p.cells, MAX_SIDE)) for p in sheet.panels)
    return _with_faces(
        replace(sheet, panels=panels, code=None),
        lambda face: shifted(face, *_way_to_middle(face, FACE_SIDE)),
    )


def finished(sheet: Sheet) -> Sheet:
    """As a file holds it. The sheet must be free of errors."""
    panels = tuple(moved(panel, *(-each for each in _corner(panel.cells))) for panel in sheet.panels)
    return _with_faces(replace(sheet, name=plain_name(sheet.name), panels=panels), cornered)


def shifted(mask: int, right: int, down: int) -> int:
    return mask_of((x + right, y + down) for x, y in cells_of(mask))


def moved(panel: Panel, right: int, down: int) -> Panel:
    panel = replace(
        panel,
        cells=shifted(panel.cells, right, down),
        start=shifted(panel.start, right, down),
        bonuses=tuple((shifted(cell, right, down), bonus) for cell, bonus in panel.bonuses),
        stars=tuple((shifted(cell, right, down), value) for cell, value in panel.stars),
        highlights=tuple(replace(h, cells=shifted(h.cells, right, down)) for h in panel.highlights),
    )
    starts = {max(0, each.columns.start + right): each.points for each in panel.sections}
    return replace(panel, sections=_sections(panel.cells, starts))


def with_panel(sheet: Sheet, panel: Panel) -> Sheet:
    return replace(sheet, panels=tuple(panel if p.index == panel.index else p for p in sheet.panels))


def with_cells(sheet: Sheet, index: int, cells: int) -> Sheet:
    """E gets sections like Orbit's, for as long as the player has set none."""
    old = sheet.panels[index]
    panel = replace(without_signs(old, old.cells & ~cells), cells=cells)
    if index == E:
        usual = old.sections == _usual_sections(old.cells)
        sections = _usual_sections(cells) if usual else _sections(cells, _starts(old))
        panel = replace(panel, sections=sections)
    figures = [replace(figure, cells=figure.cells & cells) for figure in old.highlights]
    return with_figures(with_panel(sheet, panel), index, figures)


def signed_cells(panel: Panel) -> int:
    return panel.start | sum({cell for cell, _ in (*panel.bonuses, *panel.stars)})


def without_signs(panel: Panel, cells: int) -> Panel:
    return replace(
        panel,
        start=panel.start & ~cells,
        bonuses=tuple(each for each in panel.bonuses if not each[0] & cells),
        stars=tuple(each for each in panel.stars if not each[0] & cells),
    )


def with_star(sheet: Sheet, cell: int, value: int) -> Sheet:
    stars = {**dict(sheet.panels[D].stars), cell: value}
    return with_panel(sheet, replace(sheet.panels[D], stars=tuple(sorted(stars.items()))))


def figure_at(panel: Panel, cells: int) -> int | None:
    return next((index for index, figure in enumerate(panel.highlights) if figure.cells & cells), None)


def with_figures(sheet: Sheet, index: int, figures: Sequence[Highlight]) -> Sheet:
    """A figure with no cells goes. Every lock keeps its key, or goes with it."""
    kept = [number for number, figure in enumerate(figures) if figure.cells]
    sheet = with_panel(sheet, replace(sheet.panels[index], highlights=tuple(figures[n] for n in kept)))
    if index != D:
        return sheet
    keys: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    return with_figures(sheet, C, [replace(h, key=keys.get(h.key)) for h in sheet.panels[C].highlights])


def with_lock(sheet: Sheet, figure: int, key: int | None) -> Sheet:
    figures = list(sheet.panels[C].highlights)
    figures[figure] = replace(figures[figure], key=key)
    return with_figures(sheet, C, figures)


def section_at(panel: Panel, column: int) -> Section | None:
    return next((each for each in panel.sections if column in each.columns), None)


def with_section(sheet: Sheet, columns: range, points: int | None = None) -> Sheet:
    """These columns of E become one section. Its neighbours keep what is left of theirs."""
    panel = sheet.panels[E]
    first, after = section_at(panel, columns.start), section_at(panel, columns.stop)
    if first is None:
        return sheet
    starts = {column: value for column, value in _starts(panel).items() if column not in columns}
    starts[columns.start] = first.points if points is None else points
    if after:
        starts[columns.stop] = after.points
    return with_panel(sheet, replace(panel, sections=_sections(panel.cells, starts)))


def has_own_dice(sheet: Sheet, panel: int) -> bool:
    return sheet.panels[panel].dice != (sheet.die, sheet.die)


def with_die(sheet: Sheet, die: Die, panel: int | None, which: int | None = None) -> Sheet:
    """The common die, or a panel's first die, its second, or with no `which` both."""
    if panel is None:
        panels = (p if has_own_dice(sheet, p.index) else replace(p, dice=(die, die)) for p in sheet.panels)
        return replace(sheet, die=die, panels=tuple(panels))
    first, second = sheet.panels[panel].dice
    dice = (first if which == 1 else die, second if which == 0 else die)
    return with_panel(sheet, replace(sheet.panels[panel], dice=dice))


def _with_faces(sheet: Sheet, change: Callable[[int], int]) -> Sheet:
    def changed(die: Die) -> Die:
        return tuple(map(change, die))

    panels = tuple(replace(p, dice=(changed(p.dice[0]), changed(p.dice[1]))) for p in sheet.panels)
    return replace(sheet, die=changed(sheet.die), panels=panels)


def _corner(mask: int) -> tuple[int, int]:
    cells = cells_of(mask)
    return min(x for x, _ in cells), cells[0][1]


def _way_to_middle(mask: int, side: int) -> tuple[int, int]:
    (left, top), (width, height) = _corner(mask), size_of(cornered(mask))
    return (side - width) // 2 - left, (side - height) // 2 - top


def _starts(panel: Panel) -> dict[int, int]:
    return {each.columns.start: each.points for each in panel.sections}


def _usual_sections(cells: int) -> tuple[Section, ...]:
    columns = range(_corner(cells)[0], size_of(cells)[0], _SECTION_WIDTH) if cells else ()
    return _sections(cells, {column: _SECTION_STEP * count for count, column in enumerate(columns, 1)})


def _sections(cells: int, starts: Mapping[int, int]) -> tuple[Section, ...]:
    """From each section's first column and its points. One with no cells is left out."""

    def inside(columns: range) -> int:
        return cells & sum(map(column_mask, columns))

    if not (cells and starts):
        return ()
    points = [starts[column] for column in sorted(starts)]
    edges = [0, *sorted(starts)[1:], MAX_SIDE]
    kept = [n for n in range(len(points)) if inside(range(edges[n], edges[n + 1]))]
    edges = [0, *(edges[n] for n in kept[1:]), size_of(cells)[0]]
    spans = map(range, edges, edges[1:])
    return tuple(Section(inside(span), span, points[n]) for n, span in zip(kept, spans, strict=True))
