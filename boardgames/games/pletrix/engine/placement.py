"""Where a figure may go in a panel."""

from functools import lru_cache

from boardgames.games.pletrix.engine.cells import ROW, STRIDE, bits, neighbours
from boardgames.games.pletrix.engine.figures import orientations, shape
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, Panel
from boardgames.language import Text

_FLOOR = ROW << (C_HEIGHT - 1) * STRIDE


@lru_cache(maxsize=1024)
def positions(area: int, figure: int) -> tuple[int, ...]:
    """Every way that the figure lies inside the area, turned and mirrored, whatever is filled."""
    shifted = (
        side * cell // (side & -side)
        for side in orientations(figure)
        for cell in bits(area)
        if cell >= side & -side
    )
    return tuple(mask for mask in shifted if not mask & ~area)


def placements(panel: Panel, filled: int, figure: int) -> list[int]:
    """Every legal place for the figure."""
    anchor = neighbours(filled) if filled else panel.start
    blocked = filled | roofed(filled) if panel.falls else filled
    found = [mask for mask in positions(panel.cells, shape(figure)) if mask & anchor and not mask & blocked]
    return [mask for mask in found if _rests(mask, filled)] if panel.falls else found


def why_not_place(panel: Panel, filled: int, mask: int) -> Text | None:
    if mask & ~panel.cells:
        return Text("The figure must lie inside panel {panel}.", panel=panel.letter)
    if mask & filled:
        return Text("The figure would cover a filled cell.")
    if panel.falls and mask & roofed(filled):
        return Text("In C a figure falls from above, and the way there is blocked.")
    if panel.falls and not _rests(mask, filled):
        return Text("In C a figure falls until it rests on the floor or on a filled cell.")
    if not filled and not mask & panel.start:
        return Text("The first figure in a panel must cover a hollow star.")
    if filled and not mask & neighbours(filled):
        return Text("The figure must share an edge with a filled cell.")
    return None


def roofed(filled: int) -> int:
    """In C: the cells that lie somewhere below a filled one."""
    shadow = filled << STRIDE
    shadow |= shadow << STRIDE
    return shadow | shadow << 2 * STRIDE


def landing(filled: int, figure: int, column: int) -> int | None:
    """Where a figure dropped into C with its left edge at `column` stops, or None if it sticks out on top."""
    sky = 6 * STRIDE  # Room above the panel for the tallest figure.
    mask, ground = figure << column, (filled | _FLOOR << STRIDE) << sky
    while not mask << STRIDE & ground:
        mask <<= STRIDE
    return None if mask & ((1 << sky) - 1) else mask >> sky


def _rests(mask: int, filled: int) -> bool:
    return bool(mask & _FLOOR or mask << STRIDE & filled)
