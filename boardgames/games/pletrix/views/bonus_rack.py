"""The saved bonuses and the earned figures, with what has been earned and used."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.board import Gain
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.sheet import SAVED_BONUSES, Bonus
from boardgames.games.pletrix.host.ghost import Hand
from boardgames.games.pletrix.host.signs import earned_figures
from boardgames.games.pletrix.host.wording import BONUS_EFFECTS, BONUS_NAMES, counted, figure_name
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.sheet.figures import paint_figure
from boardgames.games.pletrix.views.sheet.icons import paint_bonus
from boardgames.games.pletrix.views.sheet.style import INK, SOFT_INK
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import columns, grown, square
from boardgames.views.common.drawing import (
    circle,
    cross,
    dashed,
    downwards,
    draw,
    faded,
    plate,
    rounded,
    strokes,
)
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import paragraph, write, write_bold
from boardgames.views.common.sprite import PIECES, Sprite
from boardgames.views.common.table_button import Hotspot

_SLOTS = 7  # For earned figures. With more kinds than that, the last slot turns the page.
_MOST_TALLIES = 4


@dataclass(frozen=True)
class _Token:
    saved: int
    used: int
    usable: bool = False
    ring: str | None = None


class BonusRack:
    def __init__(self, table: BaseTable) -> None:
        self._table = table
        self._pictures = {bonus: Sprite(table, PIECES, panes.GLOW) for bonus in SAVED_BONUSES}
        self.bonuses = {
            bonus: Hotspot(table, partial(table.model.use, Verb(bonus.value))) for bonus in SAVED_BONUSES
        }
        self._shelf = Sprite(table, PIECES)
        self.figures = [Hotspot(table, partial(self._pick, slot)) for slot in range(_SLOTS)]
        self.listed: list[int] = []  # The figure in each slot.
        self._page = 0
        self._homes: dict[Bonus | None, QPointF] = {}

    def refresh(self, bonus_row: QRectF, figure_row: QRectF) -> None:
        model = self._table.model
        board = model.board
        for bonus, box in zip(SAVED_BONUSES, columns(bonus_row, len(SAVED_BONUSES), 5), strict=True):
            if not board.sheet.bonus_count(bonus):
                self.bonuses[bonus].hide()
                continue
            verb = Verb(bonus.value)
            usable = model.acting and model.view.why_not(Move(verb)) is None
            token = _Token(board.saved(bonus), board.used.count(bonus), usable, self._ring(verb))
            self._pictures[bonus].display(box, _paint_bonus, bonus, token, board.sheet.bonus_count(bonus))
            name = counted(str(BONUS_NAMES[bonus]), token.saved, token.used)
            self.bonuses[bonus].place(box, name, f"{BONUS_EFFECTS[bonus]}\n{name}", usable)
            self._homes[bonus] = box.center()
        self._refresh_figures(figure_row)

    def home_of(self, gain: Gain) -> QPointF:
        return self._homes[gain.bonus]

    def _refresh_figures(self, row: QRectF) -> None:
        model = self._table.model
        saved, used = earned_figures(model.board)
        paged = len(saved) > _SLOTS
        kinds = list(saved) if paged else list(saved | used)[:_SLOTS]
        self._page = self._page if paged and self._page * (_SLOTS - 1) < len(kinds) else 0
        self.listed = kinds[self._page * (_SLOTS - 1) :][: _SLOTS - paged]
        side = min(row.height(), (row.width() - 4 * (_SLOTS - 1)) / _SLOTS)
        boxes = [
            square(QPointF(row.left() + side / 2 + n * (side + 4), row.center().y()), side)
            for n in range(_SLOTS)
        ]
        usable = model.acting and model.view.held is not None and not model.view.owed
        tokens = [
            _Token(saved[f], used[f], usable and saved[f] > 0, self._ring(Verb.SPEND, f)) for f in self.listed
        ]
        look = (self.listed, tokens, paged, any(panel.highlights for panel in model.view.sheet.panels))
        self._shelf.depict(grown(row, panes.GLOW), look, partial(_paint_shelf, row, boxes, *look))
        for slot, spot in enumerate(self.figures):
            if slot < len(tokens):
                kind = tr("a bonus {figure}", figure=figure_name(self.listed[slot]))
                name = counted(kind, tokens[slot].saved, tokens[slot].used)
                tip = tr("While you hold a group, draw this figure in any panel.")
                spot.place(boxes[slot], name, f"{tip}\n{name}", tokens[slot].usable)
            elif paged and slot == _SLOTS - 1:
                spot.place(boxes[slot], tr("More bonus figures"), tr("More bonus figures"))
            else:
                spot.hide()
        self._homes[None] = boxes[min(max(len(saved), 1), _SLOTS) - 1].center()

    def _ring(self, verb: Verb, figure: int = 0) -> str | None:
        model = self._table.model
        hand, wanted, kind = model.hand, model.suggested, shape(figure) if figure else 0
        if model.shown != model.view.to_move:
            return None
        if (verb == Verb.COPY and model.copying) or (
            hand and hand.verb == verb and shape(hand.figure) == kind
        ):
            return "#ffffff"
        if wanted and wanted.verb == verb and (not figure or shape(wanted.cells) == kind):
            return theme.ADVICE
        rescues = model.situation.rescues
        helpful = [rescue for rescue in rescues if rescue.spares_error] or rescues
        return theme.GOLD if any((rescue.verb, rescue.figure) == (verb, kind) for rescue in helpful) else None

    def _pick(self, slot: int) -> None:
        model = self._table.model
        if slot >= len(self.listed):
            self._page += 1
            model.selected.emit()
        elif model.enlarged is None:
            model.pick_up(Hand(Verb.SPEND, self.listed[slot]))


def _paint_plate(painter: QPainter, box: QRectF, token: _Token) -> None:
    """Bright while it can be used, outlined while it waits, and dim when there is none."""
    if token.ring:
        panes.glow(painter, box, token.ring, 9)
    if token.usable:
        plate(painter, box, 9, downwards(box, "#fffdf6", "#f0e6cc"))
    else:
        fill = faded("#b9c4ff", 0.19 if token.saved else 0.06)
        plate(painter, box, 9, fill, theme.MUTED if token.saved else None, 1)


def _paint_bonus(painter: QPainter, box: QRectF, bonus: Bonus, token: _Token, printed: int) -> None:
    _paint_plate(painter, box, token)
    ink = INK if token.usable else theme.TEXT if token.saved else theme.MUTED
    centre = QPointF(box.left() + 19, box.center().y())
    painter.setOpacity(1 if token.saved else 0.6)
    draw(painter, circle(centre.x(), centre.y(), 13.5), INK if token.usable else theme.MUTED)
    paint_bonus(painter, bonus, centre, 31)
    painter.setOpacity(1)
    text = box.adjusted(37, 5, -4, -box.height() / 2)
    write_bold(painter, str(BONUS_NAMES[bonus]), text, 13.5, ink)
    line = QRectF(text.left(), box.center().y() + 3, text.width(), 12)
    if printed > _MOST_TALLIES:
        write(painter, tr("{used} used", used=token.used), line, 11.5, ink)
    else:  # As on paper: one stroke for earned, and a cross for used.
        for index in range(printed):
            tally = QRectF(line.left() + index * 13.5, line.top(), 11, 11)
            plate(painter, tally, 3, None, SOFT_INK if token.usable else theme.DISABLED, 1)
            mark = grown(tally, -2.6)
            if index < token.used:
                cross(painter, mark, ink, 1.6)
            elif index < token.used + token.saved:
                draw(painter, strokes((mark.right(), mark.top(), mark.left(), mark.bottom())), None, ink, 1.8)
    if token.saved:
        panes.count_badge(painter, box.topLeft() + QPointF(5, 5), token.saved, 8.5)


def _paint_shelf(
    row: QRectF,
    boxes: list[QRectF],
    figures: list[int],
    tokens: list[_Token],
    paged: bool,
    earnable: bool,
    painter: QPainter,
) -> None:
    if earnable and not figures:
        dashed(painter, rounded(grown(boxes[0], -1), 8), faded(theme.MUTED, 0.35), 1.5)
        words = tr("Fill a hatched figure on the sheet to earn it as a bonus.")
        paragraph(painter, words, row.adjusted(boxes[0].width() + 9, 0, 0, 0), 12.5, theme.MUTED)
    elif 0 < len(figures) < _SLOTS - 2:
        room = QRectF(boxes[len(figures)].topLeft() + QPointF(5, 0), boxes[-1].bottomRight())
        write(painter, tr("Bonus figures"), room, 12.5, theme.MUTED)
    for box, figure, token in zip(boxes, figures, tokens, strict=False):
        _paint_plate(painter, box, token)
        ink = INK if token.usable else theme.TEXT if token.saved else "#6b7599"
        paint_figure(painter, figure, grown(box, -6), ink, 10)
        if not token.saved:
            cross(painter, square(box.topRight() + QPointF(-7, 7), 6), theme.MUTED, 1.6)
        elif token.saved > 1:
            panes.count_badge(painter, box.topLeft() + QPointF(4, 4), token.saved, 8)
    if paged:
        _paint_plate(painter, boxes[-1], _Token(1, 0))
        paint_icon(painter, "next", square(boxes[-1].center(), 20))
