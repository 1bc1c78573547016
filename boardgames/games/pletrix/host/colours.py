"""A panel's colours for the screen, phones and paper. They are legible whichever colour its dice have."""

import colorsys
from dataclasses import dataclass
from functools import lru_cache

from boardgames.games.pletrix.engine.sheet import Sheet

_DARK_FIGURES, _WHITE = "#1b2040", "#ffffff"


@dataclass(frozen=True)
class PanelColours:
    bright: str  # Headings, badges and pieces. Ink reads well on it, and it stands out from white cells.
    deep: str  # Outlines and text. It reads well on white and on paper.
    grid: str
    tint: str
    paper_grid: str  # Darker, to survive a printer that has only black.
    light: str  # Text on a dark ground.
    die: str  # Exactly as it was chosen.
    on_die: str


def plain_colours(bright: str, deep: str, grid: str, tint: str, paper_grid: str) -> PanelColours:
    """For a `bright` that serves on dice and on a dark ground too."""
    return PanelColours(bright, deep, grid, tint, paper_grid, bright, bright, _DARK_FIGURES)


PANEL_COLOURS = (
    plain_colours("#f57fbc", "#b0246f", "#efb5d3", "#fde9f3", "#dd8ab4"),
    plain_colours("#62aff8", "#1b5fb8", "#abcdf1", "#e5f1fe", "#7fabde"),
    plain_colours("#52ce8e", "#13723f", "#a0d8b9", "#e2f7eb", "#6fb990"),
    plain_colours("#f2b91c", "#755400", "#e2cb80", "#fef5d3", "#c4a648"),
    plain_colours("#fc9654", "#b0440a", "#f3bf9d", "#feecdf", "#e29c6e"),
)


def panel_colours(sheet: Sheet) -> tuple[PanelColours, ...]:
    pairs = zip(sheet.colours, PANEL_COLOURS, strict=True)
    return tuple(shades_of(chosen) if chosen else usual for chosen, usual in pairs)


@lru_cache(maxsize=64)
def shades_of(colour: str) -> PanelColours:
    """Each keeps the hue, and has about the luminance of its like among the usual colours."""
    own = luminance(colour)
    # Between the last two limits, neither white nor the usual ink would reach a contrast of 4.5.
    on_die = _WHITE if own < 0.18 else "#000000" if own < 0.26 else _DARK_FIGURES
    return PanelColours(
        bright=_shade(colour, min(max(own, 0.27), 0.58)),
        deep=_shade(colour, min(max(own, 0.03), 0.11)),
        grid=_shade(colour, 0.6),
        tint=_shade(colour, 0.88),
        paper_grid=_shade(colour, 0.4),
        light=_shade(colour, max(own, 0.38)),
        die=colour,
        on_die=on_die,
    )


def luminance(colour: str) -> float:
    """As WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _rgb(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _shade(colour: str, wanted: float) -> str:
    if luminance(colour) == wanted:
        return colour
    red, green, blue = _rgb(colour)
    hue, _, saturation = colorsys.rgb_to_hls(red, green, blue)
    # A colour that is nearly black or white stays nearly grey.
    saturation = min(saturation, 3 * (max(red, green, blue) - min(red, green, blue)))
    low, high, shade = 0.0, 1.0, colour
    for _ in range(12):
        middle = (low + high) / 2
        shade = "#" + "".join(f"{round(255 * c):02x}" for c in colorsys.hls_to_rgb(hue, middle, saturation))
        low, high = (middle, high) if luminance(shade) < wanted else (low, middle)
    return shade


def _rgb(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]
