"""The five groups of dice, each with who has it."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host.faces import faces_in_words
from boardgames.games.pletrix.host.prompt import GroupStatus, group_status
from boardgames.games.pletrix.host.wording import group_words
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.sheet.faces import paint_faces
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import dashed, downwards, faded, plate, rounded
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import pill, text_width, write_bold
from boardgames.views.common.sprite import MARKS, PIECES, PLATES, Sprite
from boardgames.views.common.table_button import Hotspot

_UNTHROWN = ((1, 2), (3, 4), (5, 6), (1, 2), (3, 4))
_PANELS = range(len(LETTERS))


class DiceLane:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._trays = [Sprite(table, PLATES, panes.GLOW) for _ in _PANELS]
        self._dice = [(Sprite(table, PIECES), Sprite(table, PIECES)) for _ in _PANELS]
        self._faces = [Sprite(table, PIECES) for _ in _PANELS]
        self._stamps = [Sprite(table, MARKS) for _ in _PANELS]
        self.spots = [Hotspot(table, partial(self._choose, panel)) for panel in _PANELS]
        for panel, spot in enumerate(self.spots):
            spot.pointed.connect(partial(self._point, panel))
            spot.hide()  # Until it is placed.
        self._tumble = 1.0

    def refresh(self) -> None:
        model = self._table.model
        wanted, other = (
            move.panel if move and move.verb in (Verb.TAKE, Verb.ASIDE) else None
            for move in (model.suggested, model.alternative)
        )
        for panel in model.panels:
            box = self._table.places.groups[panel]
            status = group_status(model.situation, panel)
            pointed = status.open and model.pointed == panel
            look = (panel, status, pointed, panel == wanted != model.aside, panel == other)
            self._trays[panel].display(box, _paint_tray, self._table.look, *look)
            printed = model.view.sheet.panels[panel]
            self._faces[panel].display(
                self._table.places.faces(panel), paint_faces, printed, self._table.look
            )
            self.spots[panel].setAccessibleDescription(faces_in_words(printed))
            self._stamps[panel].hide()
            if status.aside or (status.gone and status.caption):
                centre = QPointF(box.center().x(), self._die_box(panel, 0).center().y())
                self._stamps[panel].display(square(centre, 36), _paint_stamp, status.aside)
            elif model.marked(panel) == 0:
                self._stamps[panel].display(square(box.topRight() + QPointF(-14, 14), 26), _paint_marked)
            for die in self._dice[panel]:
                die.setOpacity(0.32 if (status.gone or status.aside) and not model.throwing else 1)
            name = (
                f"{group_words(model.view, panel)}. {status.caption}" if model.view.faces else LETTERS[panel]
            )
            self.spots[panel].place(
                box, name, usable=model.throwing or status.open or (status.held and model.persons_turn)
            )
        self._show_dice()

    def roll(self) -> None:
        def step(progress: float) -> None:
            self._tumble = progress
            self._show_dice()

        self._table.animate("roll", 700, step)

    def _show_dice(self) -> None:
        model = self._table.model
        # Between rounds the old dice lie there until they are picked up.
        earlier = (model.timeline.view(None, made) for made in range(model.moves_made, 0, -1))
        pips = next((view.faces for view in earlier if view.faces), _UNTHROWN)
        for panel in model.panels:
            for index, die in enumerate(self._dice[panel]):
                number = 2 * panel + index
                left = 1 - min(1.0, max(0.0, self._tumble * 1.36 - number * 0.04 + 1e-6))
                faces = model.view.sheet.panels[panel].dice[index]
                figure = faces[(pips[panel][index] - 1 + int(left**2 * 5)) % len(faces)]
                box = self._die_box(panel, index)
                paint = partial(paint_die, figure=figure, rect=box, panel=panel, style=self._table.look)
                die.depict(box, figure, paint)
                hop = abs(math.sin(left * 2 * math.pi)) * left * 16
                spin = left**2 * (300 if number % 2 else -300)
                die.pose(0, -hop, 1 - 0.3 * left, spin)

    def _die_box(self, panel: int, die: int) -> QRectF:
        tray = self._table.places.groups[panel]
        side = min(58.0, (tray.width() - 20) / 2)
        return square(QPointF(tray.center().x() + (die - 0.5) * (side + 5), tray.top() + 38), side)

    def _choose(self, panel: int) -> None:
        self._table.model.choose_group(panel, die=int(self.spots[panel].pressed_at > 0.5))

    def _point(self, panel: int, inside: bool) -> None:
        if inside or self._table.model.pointed == panel:
            self._table.model.point_at(panel if inside else None)


def _paint_tray(
    painter: QPainter,
    box: QRectF,
    style: Style,
    panel: int,
    status: GroupStatus,
    pointed: bool,
    marked: bool,
    second: bool,
) -> None:
    colour = style.panels[panel].bright
    panes.glass(painter, box)
    if status.open or status.held:
        tint = downwards(box, faded(colour, 0.43 if pointed or status.held else 0.24), faded(colour, 0.03))
        plate(painter, box, panes.RADIUS, tint, faded(colour, 0.75), 1.4)
    if marked or pointed or status.held:
        panes.glow(painter, grown(box, -1), theme.ADVICE if marked else "#ffffff" if pointed else colour)
    if second:
        dashed(painter, rounded(box, panes.RADIUS), theme.TEXT, 1.8)
    room = box.width() - 37
    width = min(room, text_width(status.caption, 13, bold=True))
    left, middle = box.center().x() - (width + (23 if width else 18)) / 2, box.top() + 80
    paint_badge(painter, panel, QPointF(left + 9, middle), 19, style)
    ink = theme.BAD if status.cramped else theme.TEXT if status.open or status.held else theme.MUTED
    write_bold(painter, status.caption, QRectF(left + 23, middle - 9, room, 18), 13, ink, smallest=11)


def _paint_marked(painter: QPainter, box: QRectF) -> None:
    pill(painter, box.center(), "!", 15, theme.MARKED)


def _paint_stamp(painter: QPainter, box: QRectF, aside: bool) -> None:
    plate(painter, grown(box, -3), 15, "#161a3a", theme.BAD if aside else theme.MUTED, 1.5)
    paint_icon(painter, "close" if aside else "check", grown(box, -8), theme.BAD if aside else theme.TEXT)
