"""The colours of a sheet. None of them comes from the desktop's theme."""

from dataclasses import asdict, dataclass, replace

from boardgames.views.paper.ink import COLOURED, SAVING, Ink

INK = COLOURED.ink
SOFT_INK = COLOURED.soft_ink
WHITE = "#ffffff"
SCREEN_PAPER = "#faf7ee"  # What a sheet on the screen is meant to lie on.


@dataclass(frozen=True)
class PanelColours:
    bright: str  # Dice and badges. INK reads well on it.
    deep: str  # Outlines and text. It reads well on white and on SCREEN_PAPER.
    grid: str
    tint: str


PANEL_COLOURS = (
    PanelColours("#f57fbc", "#b0246f", "#efb5d3", "#fde9f3"),
    PanelColours("#62aff8", "#1b5fb8", "#abcdf1", "#e5f1fe"),
    PanelColours("#52ce8e", "#13723f", "#a0d8b9", "#e2f7eb"),
    PanelColours("#f2b91c", "#755400", "#e2cb80", "#fef5d3"),
    PanelColours("#fc9654", "#b0440a", "#f3bf9d", "#feecdf"),
)
NO_PANEL = PanelColours("#e4e6ee", SOFT_INK, "#c5c9d8", WHITE)


@dataclass(frozen=True)
class Style(Ink):
    panels: tuple[PanelColours, ...]
    star: str
    shaded: bool = False  # Gradients and shadows, which printers render badly.
    ringed: bool = False  # Whether pieces are only ringed, as with a pencil.


SCREEN = Style(PANEL_COLOURS, "#ffe07a", shaded=True)
# Darker lines between the cells, which must survive a printer that has only black.
_PAPER_GRIDS = ("#dd8ab4", "#7fabde", "#6fb990", "#c4a648", "#e29c6e")
_PAPER_COLOURS = tuple(replace(c, grid=grid) for c, grid in zip(PANEL_COLOURS, _PAPER_GRIDS, strict=True))
COLOUR = Style(_PAPER_COLOURS, "#ffe07a")
INK_SAVING = Style((PanelColours("#d4d4d4", "#000000", "#9a9a9a", WHITE),) * 5, WHITE, **asdict(SAVING))
