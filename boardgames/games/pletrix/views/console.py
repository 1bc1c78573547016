"""The sixth place on the sheet: the figures to draw, the bonuses, the errors and the main button."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Gain
from boardgames.games.pletrix.engine.figures import SINGLE, cornered, orientations, turned
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.games.pletrix.host.ghost import Hand, still_to_draw
from boardgames.games.pletrix.host.prompt import closing_label
from boardgames.games.pletrix.host.wording import figure_name
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.bonus_rack import BonusRack
from boardgames.games.pletrix.views.sheet.figures import paint_die, paint_figure
from boardgames.games.pletrix.views.sheet.style import INK, WHITE, Style
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import circle, dashed, draw, faded, plate, rounded
from boardgames.views.common.head_start_tag import HeadStartTag
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import RIGHT, text_width, write, write_bold
from boardgames.views.common.sprite import MARKS, PIECES, PLATES, Counter, Sprite
from boardgames.views.common.table_button import Hotspot, TableButton
from boardgames.views.common.widgets import repeatable

_ROWS = (28, 66, 48, 40, 44)  # Heading, hand, bonuses, earned figures, main button.
_SINGLES = 2  # The slot after the two dice.


@dataclass(frozen=True)
class _Chip:
    figure: int
    panel: int | None  # None for single cells.
    count: int
    ring: str  # Its colour while the chip is in hand or may be copied.


class Console:
    def __init__(self, table: BaseTable, show_results: Callable[[], None]) -> None:
        self._table = table
        self._show_results = show_results
        model = table.model
        self._pane, self._total = Sprite(table, PLATES), Counter(table, PIECES)
        self._head_start = HeadStartTag(table, PIECES)
        self._chips = [Sprite(table, MARKS, bleed=7) for _ in range(3)]
        for chip in self._chips:
            chip.shares_pictures = True  # Turning a figure goes round the same few.
        self._rings = [Sprite(table, PIECES, panes.GLOW) for _ in range(3)]
        self._pointer = Sprite(table, MARKS, panes.GLOW)
        self.chips = [Hotspot(table, partial(self._pick, slot)) for slot in range(3)]
        tips = tr("Turn the figure (R, or the wheel)"), tr("Flip the figure (F, or a right click)")
        self.turn = repeatable(TableButton(table, tr("figure|Turn"), model.turn_figure, "turn", tips[0]))
        self.flip = repeatable(TableButton(table, tr("figure|Flip"), model.flip_figure, "flip", tips[1]))
        self.rack = BonusRack(table)
        self.main = TableButton(table, "", self._press_main, primary=True)

    def refresh(self) -> None:
        table, model = self._table, self._table.model
        box, rows = table.places.console, self._rows()
        look = (
            model.names[model.shown],
            model.colours[model.shown],
            model.board.errors,
            model.enlarged is not None,
        )
        self._pane.depict(grown(box, 2), look, partial(_paint_pane, box, rows[0], *look))
        total = rows[0].adjusted(rows[0].width() - 58, 0, 0, 0)
        given = model.view.head_start[model.shown]
        panes.count(self._total, total, sum(model.board.scores(), given), 25, theme.GOLD, model.shown)
        self._head_start.show_at(panes.tag_place(box, given, 12), given, 12)
        width = min(128.0, rows[1].right() - self._slot(_SINGLES).right() - 6)
        for button, top in ((self.turn, rows[1].top() - 1), (self.flip, rows[1].center().y())):
            table.pin(button, QRectF(rows[1].right() - width + 1, top, width, rows[1].height() / 2 + 1))
            button.setEnabled(
                model.acting and model.hand is not None and len(orientations(model.hand.figure)) > 1
            )
            button.setVisible(not model.reviewing)
        self.rack.refresh(rows[2], rows[3])
        self._refresh_main(rows[4])
        self.refresh_hand()

    def refresh_hand(self) -> None:
        model = self._table.model
        for slot, chip in enumerate(self._chips_shown()):
            place = self._slot(slot)
            self._chips[slot].display(place, _paint_chip, chip, self._table.look)
            self._rings[slot].hide()
            if chip and chip.ring:
                self._rings[slot].display(grown(place, 1), panes.glow, chip.ring)
            self._chips[slot].setVisible(chip is not None or slot != _SINGLES)
            if chip and model.acting:
                name = tr("{figure}, {count} to draw", figure=figure_name(chip.figure), count=chip.count)
                self.chips[slot].place(place, name, usable=bool(chip.count) or model.copying)
            else:
                self.chips[slot].hide()
        self._point_out()

    def home_of(self, gain: Gain) -> QPointF:
        """Where something that has just been earned is kept."""
        if gain.bonus in (Bonus.ONE, Bonus.TWO):
            return self._slot(_SINGLES).center()
        return self.rack.home_of(gain)

    def _rows(self) -> list[QRectF]:
        inner = self._table.places.console.adjusted(11, 5, -11, -7)
        gap = (inner.height() - sum(_ROWS)) / (len(_ROWS) - 1)
        return [
            QRectF(inner.left(), inner.top() + sum(_ROWS[:index]) + index * gap, inner.width(), height)
            for index, height in enumerate(_ROWS)
        ]

    def _slot(self, slot: int) -> QRectF:
        row = self._rows()[1]
        return square(QPointF(row.left() + 31 + slot * 68, row.center().y()), 60 if slot != _SINGLES else 54)

    def _chips_shown(self) -> list[_Chip | None]:
        model = self._table.model
        game, hand, wanted = model.view, model.hand, model.suggested
        if game.held is None or game.to_move != model.shown:
            return [None] * 3
        chips: list[_Chip | None] = []
        for die, (figure, count) in enumerate(
            zip(game.group(game.held.panel), still_to_draw(game), strict=True)
        ):
            mine = hand if hand and hand.verb == Verb.DRAW and hand.die == die else None
            marked = model.copying and not (wanted and wanted.verb == Verb.COPY and wanted.die != die)
            ring = theme.ADVICE if marked else WHITE if mine else ""
            chips.append(_Chip(mine.figure if mine else figure, game.held.panel, count, ring))
        if hand and hand.verb == Verb.SPEND:
            return [*chips, _Chip(hand.figure, None, 1, WHITE)]
        return [*chips, _Chip(SINGLE, None, game.owed, WHITE) if game.owed else None]

    def _pick(self, slot: int) -> None:
        model = self._table.model
        if slot != _SINGLES:
            model.choose_die(slot)
        else:
            model.pick_up(model.hand or Hand(Verb.FILL, SINGLE))

    def _refresh_main(self, box: QRectF) -> None:
        model, main = self._table.model, self.main
        move = model.closing_move
        if model.ended:
            caption = tr("Show Results")
        elif model.throwing and model.enlarged is None:
            caption = tr("Throw the Dice")
        else:
            caption = closing_label(model.situation) if model.enlarged is None else tr("Back to Your Sheet")
        elsewhere = model.ended or model.throwing or model.enlarged is not None
        busy = model.hand or model.copying or any(rescue.spares_error for rescue in model.situation.rescues)
        optional = model.choice and model.view.held  # Choosing the next group finishes this one anyway.
        main.primary = elsewhere or (model.suggested == move if model.suggested else not (busy or optional))
        main.set_caption(caption)
        main.setEnabled(elsewhere or move is not None)
        main.setVisible(not model.reviewing)
        main.update()
        self._table.pin(main, grown(box, 1))

    def _press_main(self) -> None:
        model = self._table.model
        self._table.setFocus()
        if model.ended:
            self._show_results()
        elif model.enlarged is not None:
            model.cancel()
        else:
            model.finish()

    def _point_out(self) -> None:
        """Rings the button that leads to the marked move."""
        model = self._table.model
        wanted, hand, button = model.suggested, model.hand, None
        if wanted and wanted == model.closing_move:
            button = self.main
        elif wanted and wanted.cells and hand and cornered(wanted.cells) in orientations(hand.figure):
            sides = [hand.figure]
            for _ in range(3):
                sides.append(turned(sides[-1]))
            if cornered(wanted.cells) != hand.figure:
                button = self.turn if cornered(wanted.cells) in sides else self.flip
        self._pointer.hide()
        if button and model.acting:
            box = grown(self._table.mapToScene(button.geometry()).boundingRect(), -1)
            self._pointer.display(box, panes.glow, theme.ADVICE, 9)


def _paint_pane(
    box: QRectF,
    heading: QRectF,
    name: str,
    colour: str | None,
    errors: int,
    visiting: bool,
    painter: QPainter,
) -> None:
    panes.glass(painter, box, theme.FOCUS if visiting else None)
    boxes_end = heading.right() - 66
    panes.error_boxes(painter, QPointF(boxes_end, heading.center().y()), 15, errors)
    label = QRectF(heading.topLeft(), QPointF(boxes_end - 57, heading.bottom()))
    write(painter, tr("pletrix|Errors"), label, 12.5, theme.MUTED, align=RIGHT)
    label.adjust(1, 0, -text_width(tr("pletrix|Errors"), 12.5) - 10, 0)
    write_bold(painter, name, label, 16, colour or theme.TEXT, smallest=13)


def _paint_chip(painter: QPainter, box: QRectF, chip: _Chip | None, style: Style) -> None:
    if chip is None:
        dashed(painter, rounded(grown(box, -2), 11), faded(theme.MUTED, 0.35), 1.5)
        return
    painter.setOpacity(1 if chip.count or chip.ring else 0.3)
    if chip.panel is None:
        plate(painter, box, 11, theme.PAPER)
        paint_figure(painter, chip.figure, grown(box, -7), INK, 15)
    else:
        paint_die(painter, chip.figure, box, chip.panel, style)
    painter.setOpacity(1)
    corner = box.topRight() + QPointF(-5, 5)
    if chip.count > 1:
        panes.count_badge(painter, corner, chip.count)
    elif not chip.count:
        draw(painter, circle(corner.x(), corner.y(), 10), theme.GOOD)
        paint_icon(painter, "check", square(corner, 15), INK)
