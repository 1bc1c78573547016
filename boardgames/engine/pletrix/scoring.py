"""What each panel scores."""

from boardgames.engine.pletrix.cells import mask_of
from boardgames.engine.pletrix.sheet import C_HEIGHT, C_WIDTH, A, B, C, D, Panel

CIRCLE_POINTS = 10
C_ROWS = tuple(mask_of((x, y) for x in range(C_WIDTH)) for y in range(C_HEIGHT))
C_HALVES = tuple(mask_of((left + x, y) for x in range(5) for y in range(C_HEIGHT)) for left in (0, 5))


def panel_score(panel: Panel, filled: int) -> int:
    if panel.index == A:
        return panel.cells.bit_count() - 2 * (panel.cells & ~filled).bit_count()
    if panel.index == B:
        return filled.bit_count()
    if panel.index == C:
        return CIRCLE_POINTS * sum(not part & ~filled for part in C_ROWS + C_HALVES)
    if panel.index == D:
        return sum(value for cell, value in panel.stars if cell & filled)
    run = full_sections(panel, filled)
    return panel.sections[run - 1].points if run else 0


def full_sections(panel: Panel, filled: int) -> int:
    """In E: the length of the unbroken run of full sections from the left."""
    gaps = (index for index, section in enumerate(panel.sections) if section.cells & ~filled)
    return next(gaps, len(panel.sections))
