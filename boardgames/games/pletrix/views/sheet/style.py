"""The colours of a sheet. None of them comes from the desktop's theme."""

from dataclasses import asdict, dataclass, replace

from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.host.colours import PANEL_COLOURS, PanelColours, panel_colours, plain_colours
from boardgames.views.paper.ink import COLOURED, SAVING, Ink

INK = COLOURED.ink
SOFT_INK = COLOURED.soft_ink
WHITE = "#ffffff"
SCREEN_PAPER = "#faf7ee"  # What a sheet on the screen is meant to lie on.

NO_PANEL = plain_colours("#e4e6ee", SOFT_INK, "#c5c9d8", WHITE, "#c5c9d8")


@dataclass(frozen=True)
class Style(Ink):
    panels: tuple[PanelColours, ...]
    star: str
    shaded: bool = False  # Gradients and shadows, which printers render badly.
    ringed: bool = False  # Whether pieces are only ringed, as with a pencil.

    def of(self, sheet: Sheet) -> "Style":
        """With any colours that the sheet has of its own, unless ink is being saved."""
        if not (self.solid and any(sheet.colours)):
            return self
        own = panel_colours(sheet)
        return replace(self, panels=own if self.shaded else _for_paper(own))


def _for_paper(panels: tuple[PanelColours, ...]) -> tuple[PanelColours, ...]:
    return tuple(replace(each, grid=each.paper_grid) for each in panels)


SCREEN = Style(PANEL_COLOURS, "#ffe07a", shaded=True)
COLOUR = Style(_for_paper(PANEL_COLOURS), "#ffe07a")
_GREYS = replace(
    plain_colours("#d4d4d4", "#000000", "#9a9a9a", WHITE, "#9a9a9a"), die=WHITE, on_die=SAVING.ink
)
INK_SAVING = Style((_GREYS,) * 5, WHITE, **asdict(SAVING))
