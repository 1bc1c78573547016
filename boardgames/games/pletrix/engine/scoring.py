"""What each panel scores."""

from collections.abc import Sequence

from boardgames.games.pletrix.engine.cells import mask_of
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, A, B, C, D, Panel

CIRCLE_POINTS = 10
TIE_BREAKS = (B, C, D)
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


def rank(scores: Sequence[int], head_start: int = 0) -> tuple[int, ...]:
    """Of five panel scores: the total, then the tie-breaks. The highest rank wins."""
    return sum(scores, head_start), *(scores[panel] for panel in TIE_BREAKS)


def ranks(parts: Sequence[Sequence[int]], head_start: Sequence[int]) -> list[tuple[int, ...]]:
    """By seat."""
    return [rank(scores, points) for scores, points in zip(parts, head_start, strict=True)]


def leaders(parts: Sequence[Sequence[int]], head_start: Sequence[int]) -> tuple[tuple[int, ...], int | None]:
    """The seats of the highest rank, and the panel that broke a tie for the highest total, if one did."""
    ranked = ranks(parts, head_start)
    best = max(ranked)
    runner_up = max((other for other in ranked if other != best), default=best)
    deciders = zip((None, *TIE_BREAKS), best, runner_up, strict=True)
    decider = next((panel for panel, high, low in deciders if high != low), None)
    return tuple(seat for seat, own in enumerate(ranked) if own == best), decider
