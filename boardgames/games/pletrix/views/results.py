"""The end screen: each panel's score, why the game ended, and any tie-break."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.models.model import Offer
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.medals import paint_targets
from boardgames.games.pletrix.views.score_card import WIDTH, ScoreCard, paint_card, paint_scores
from boardgames.games.pletrix.views.sheet.figures import paint_piece
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, columns, cut_left, grown
from boardgames.views.common.drawing import faded
from boardgames.views.common.lettering import RIGHT, text_width, write_bold
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.sprite import RESULTS, Sprite
from boardgames.views.common.table_button import TableButton, request_button
from boardgames.views.common.table_view import Request

_BUTTONS, _BUTTON_ROW, _MEDALS = 60, 52, 42
_CONFETTI = 26
LAST_LOOK_MS = 900  # At the final move, before the results cover it.


class Results:
    def __init__(self, table: BaseTable, changed: Callable[[], None]) -> None:
        self._table = table
        self._changed = changed
        self.open = False
        self._counted = 1.0
        self._veil, self._card, self._scores = (Sprite(table, RESULTS) for _ in range(3))
        self._confetti = [Sprite(table, RESULTS) for _ in range(_CONFETTI)]
        self.buttons = self._new_buttons()

    @property
    def default(self) -> TableButton:
        """The next rung after a sheet's first medal, and otherwise another game."""
        model = self._table.model
        if not (model.offers and model.targets) or model.timeline.assisted:
            return self.buttons[0]
        had_medal = model.best is not None and model.best >= model.targets.bronze
        return self.buttons[
            -1 if not had_medal and model.view.result().earned[0] >= model.targets.bronze else 0
        ]

    def _new_buttons(self) -> list[TableButton]:
        table, model = self._table, self._table.model
        caption = tr("child|Try Again") if model.targets else tr("Rematch")
        again = [(caption, Request.REMATCH, "play"), (tr("Same Dice"), Request.SAME_DEAL, "dice")]
        if model.timeline.is_challenge:
            again = [(tr("See the Result"), Request.REMATCH, "play")]
        elif model.timeline.kind == "tutorial":
            again = [(tr("Play a Real Game"), Request.REMATCH, "play")]
        return [
            *(request_button(table, *each) for each in again),
            request_button(table, tr("Review"), Request.REVIEW, "review"),
            *(
                [request_button(table, tr("Head to Head"), Request.PAIR, "people")]
                if table.model.pair
                else []
            ),
            TableButton(table, tr("See Sheets"), self.close, "eye"),
            request_button(table, tr("Home"), Request.HOME, "home"),
            *(self._offering(offer, "next") for offer in model.offers),
        ]

    def _offering(self, offer: Offer, icon: str) -> TableButton:
        start = partial(self._table.model.game_chosen.emit, offer.record)
        return TableButton(self._table, offer.caption, start, icon)

    def show(self, celebrate: bool = False) -> None:
        self.open = True
        self._changed()
        self.default.setFocus()
        if celebrate:
            self._table.animate("count", 1100, self._count)
            self._table.sound("count")
            self._table.sound("end", 1100)
            if self._deserves_confetti():
                self._table.animate("confetti", 3200, self._scatter)

    def _deserves_confetti(self) -> bool:
        model = self._table.model
        result = model.view.result()
        beaten = model.view.seats > 1 or model.best is None or result.totals[0] > model.best
        return beaten and any(not model.players[seat].level for seat in result.winners)

    def close(self) -> None:
        self._table.finish_motion()
        self.open = False
        self._table.setFocus()
        self._changed()

    def refresh(self) -> None:
        table = self._table
        for picture in (self._veil, self._card, self._scores):
            picture.setVisible(self.open)
        for button in self.buttons:
            button.setVisible(self.open)
        if not self.open:
            return
        whole, box = grown(table.places.whole, 2), self._box()
        self._veil.depict(whole, None, lambda painter: painter.fillRect(whole, faded("#080a1c", 0.8)))
        self._show_card(box)
        self._count(self._counted)
        for button, place in zip(self.buttons, self._button_places(box), strict=True):
            button.primary = button is self.default
            table.pin(button, place)
            button.raise_()

    def _show_card(self, box: QRectF) -> None:
        self._card.depict(grown(box, panes.GLOW), self._text(), partial(self._paint_card, box))

    def _button_places(self, box: QRectF) -> list[QRectF]:
        row = QRectF(box.left() + 20, box.bottom() - 64, box.width() - 40, 46)
        if not self._table.model.offers:
            widths = [text_width(button.text(), 15, True) + 48 for button in self.buttons]
            unit = (row.width() - 6 * (len(widths) - 1)) / sum(widths)
            return [cut_left(row, width * unit, 6) for width in widths]
        again, onward = columns(row.translated(0, -_BUTTON_ROW), 2, 6)
        return [again, *columns(row, len(self.buttons) - 2, 6), onward]

    def _text(self) -> ScoreCard:
        model = self._table.model
        game = model.view
        challenge = model.timeline.is_challenge
        footnote = tr("Now see how well you played.") if challenge else ending.footnote(game, model.best)
        if game.seats == 1 and not (challenge or model.knows_best):
            footnote = ""
        return ScoreCard(
            ending.verdict(game, model.names, model.best),
            f"{ending.cause(game, model.names)} {footnote}",
            tuple(model.titles),
            model.colours,
            game.result().parts,
            game.head_start,
            tuple(board.errors for board in game.boards),
            model.end_notes,
            self._table.look,
        )

    def _box(self) -> QRectF:
        below = (
            _BUTTONS
            + (_MEDALS if self._table.model.targets else 0)
            + _BUTTON_ROW * len(self._table.model.offers)
        )
        return around(self._table.places.whole.center(), WIDTH, self._text().height + below)

    def _paint_card(self, box: QRectF, painter: QPainter) -> None:
        paint_card(painter, box, self._text())
        self._paint_medals(painter, box)

    def _paint_medals(self, painter: QPainter, box: QRectF) -> None:
        model = self._table.model
        if not model.targets:
            return
        total, assisted = model.view.result().totals[0], model.timeline.assisted
        strip = self._text().row(box, 1)
        paint_targets(
            painter,
            cut_left(strip, 250, 10).adjusted(0, 4, 0, -4),
            model.targets,
            None if assisted else total,
        )
        note = ending.medal_note(total, model.targets, assisted)
        write_bold(painter, note, strip.adjusted(0, 0, -14, 0), 15, theme.GOLD, align=RIGHT)
        if (medal := model.targets.medal(total)) is not None and not assisted:
            paint_medal(painter, medal, QPointF(box.right() - 84, box.top() + 52), 104)

    def _count(self, progress: float) -> None:
        self._counted = progress
        if not self.open:
            return
        box, card = self._box(), self._text()
        paint = partial(paint_scores, box=box, card=card, progress=progress)
        self._scores.depict(
            card.row(box, 0).united(card.row(box, len(card.titles) - 1)), (progress, card), paint
        )

    def _scatter(self, progress: float) -> None:
        whole, faces = self._table.places.whole, self._table.model.view.sheet.die
        for index, piece in enumerate(self._confetti):
            figure, panel = faces[index % len(faces)], index % len(LETTERS)
            paint = partial(paint_piece, cells=figure, origin=QPointF(), cell=13, panel=panel)
            piece.depict(QRectF(-2, -2, 82, 82), None, paint)
            # Irrational steps spread the pieces evenly, yet without a pattern.
            across, delay = index * 0.618 % 1, index * 0.414 % 1 * 0.4
            own = (progress - delay) / 0.6
            piece.setVisible(0 < own < 1 and progress < 1)
            sway = 30 * math.sin(own * 5 + index)
            fallen = own * (whole.height() + 160) - 100
            piece.pose(across * whole.width() + sway - 30, fallen, 1, own * 240 * (-1) ** index)
