"""What is awkward about the empty cells of a panel, by the rules and its dice alone."""

from collections.abc import Iterator

from boardgames.games.pletrix.engine.cells import ROW, STRIDE, bits, neighbours, reach
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.placement import placements, positions, roofed
from boardgames.games.pletrix.engine.sheet import Panel


def faces(panel: Panel) -> list[int]:
    """The different figures on the panel's dice."""
    return sorted({shape(face) for die in panel.dice for face in die})


def faces_that_fit(panel: Panel, filled: int) -> int:
    return sum(bool(placements(panel, filled, face)) for face in faces(panel))


def under_roof(panel: Panel, filled: int) -> int:
    """The empty cells that no falling figure can reach."""
    return panel.cells & ~filled & roofed(filled) if panel.falls else 0


def holes(panel: Panel, filled: int) -> list[int]:
    """The areas that are cut off from the largest empty one, and that at most half of the figures fit."""
    empty, areas = panel.cells & ~filled & ~under_roof(panel, filled), []
    while empty:
        areas.append(reach(empty & -empty, empty))
        empty &= ~areas[-1]
    areas.sort(key=int.bit_count)
    return [area for area in areas[:-1] if 2 * len(fitting(panel, area)) <= len(faces(panel))]


def fitting(panel: Panel, hole: int) -> list[int]:
    return [face for face in faces(panel) if positions(hole, face)]


def dead_ends(panel: Panel, filled: int) -> int:
    """The empty cells with exactly one empty neighbour."""
    empty = panel.cells & ~filled & ~under_roof(panel, filled)
    return sum(cell for cell in bits(empty) if (neighbours(cell) & empty).bit_count() == 1)


def outline(panel: Panel, filled: int) -> int:
    """The length of the edge around the empty cells."""
    empty = panel.cells & ~filled & ~under_roof(panel, filled)
    return 4 * empty.bit_count() - 2 * (
        (empty & empty << 1).bit_count() + (empty & empty << STRIDE).bit_count()
    )


def contact(panel: Panel, filled: int, cells: int) -> int:
    """The sides with which these cells would touch filled cells or the panel's edge."""
    empty = panel.cells & ~filled
    open_above = (cells & ROW).bit_count() * panel.falls
    return sum(4 - (neighbours(cell) & empty).bit_count() for cell in bits(cells)) - open_above


def ways(panel: Panel, filled: int, figures: tuple[int, ...]) -> Iterator[int]:
    """The panel after each way of drawing all these figures, in any order."""
    if not figures:
        yield filled
    for at in map(figures.index, dict.fromkeys(figures)):
        for cells in placements(panel, filled, figures[at]):
            yield from ways(panel, filled | cells, figures[:at] + figures[at + 1 :])


def all_fit(panel: Panel, filled: int, figures: tuple[int, ...]) -> bool:
    is_roomy = sum(map(int.bit_count, figures)) <= (panel.cells & ~filled).bit_count()
    return is_roomy and next(ways(panel, filled, figures), None) is not None
