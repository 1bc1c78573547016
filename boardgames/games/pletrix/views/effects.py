"""Motion that explains: bonuses fly to where they are kept, and a new turn or an open lock is called out."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Gain
from boardgames.games.pletrix.engine.figures import cornered
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.panel_cards import cells_box
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.icons import paint_bonus
from boardgames.games.pletrix.views.sheet.style import INK
from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.drawing import circle, draw, plate
from boardgames.views.common.lettering import text_width, write_title
from boardgames.views.common.sprite import BUBBLES, FLYING, Sprite

_MOST_IN_FLIGHT = 6
_STAGGER = 0.22  # Of one flight, so that a chain can be followed link by link.


class Effects:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._tokens = [Sprite(table, FLYING) for _ in range(_MOST_IN_FLIGHT)]
        self._call = Sprite(table, BUBBLES, panes.GLOW)

    def fly(self, earned: Sequence[Gain], home_of: Callable[[Gain], QPointF]) -> None:
        self._table.animate("gains", 0, lambda _: None)
        flights = []
        for token, gain in zip(self._tokens, earned, strict=False):
            start = cells_box(self._table.places.panels[gain.panel], gain.cells).center()
            token.display(square(start, 64), _paint_token, gain)
            flights.append((token, home_of(gain) - start))
        length = 1 + _STAGGER * (len(flights) - 1)

        def step(progress: float) -> None:
            for index, (token, way) in enumerate(flights):
                own = progress * length - index * _STAGGER
                token.setVisible(own > 0 and own < 1 and progress < 1)
                travelled = max(0.0, own - 0.35) / 0.65
                eased = travelled**2 * (3 - 2 * travelled)
                size = min(1.0, 0.4 + own * 3) - 0.35 * eased
                token.pose(way.x() * eased, way.y() * eased - 40 * math.sin(math.pi * eased), size)

        self._table.animate("gains", round(900 * length), step)

    def call_out(self, text: str, over: QRectF | None = None) -> None:
        """In the middle of the sheet, or smaller, `over` a panel's heading, to leave its cells in sight."""
        size, height = (20, 44) if over else (28, 64)
        box = QRectF(0, 0, min(700.0, text_width(text, size, bold=True) + height), height)
        sheet = self._table.places.sheet
        box.moveCenter(QPointF(over.center().x(), over.top() + 10) if over else sheet.center())
        box.moveRight(min(box.right(), sheet.right()))
        self._table.animate("call", 0, lambda _: None)
        self._call.display(box, _paint_call, text, size)
        self._table.animate(
            "call",
            900 + 35 * len(text),
            lambda progress: self._call.setOpacity(min(1, progress * 8, (1 - progress) * 4)),
        )


def _paint_token(painter: QPainter, box: QRectF, gain: Gain) -> None:
    centre = box.center()
    panes.glow(painter, square(centre, 42), theme.GOLD, 21)
    draw(painter, circle(centre.x(), centre.y(), 21), theme.PAPER)
    if gain.bonus:
        paint_bonus(painter, gain.bonus, centre, 42)
    else:
        paint_figure(painter, cornered(gain.cells), square(centre, 28), INK, 11)


def _paint_call(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    panes.glow(painter, box, theme.GOLD, 18)
    plate(painter, box, 18, "#161a3a")
    write_title(painter, text, box.adjusted(20, 0, -20, 0), size, theme.GOLD, smallest=18)
