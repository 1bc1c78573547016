"""The end screen: each panel's score, why the game ended, and any tie-break."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.pletrix.scoring import rank
from boardgames.engine.pletrix.sheet import LETTERS
from boardgames.host.names import points, seat_titles
from boardgames.host.pletrix import ending
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped
from boardgames.views.common.boxes import columns, cut_left, grown, square
from boardgames.views.common.drawing import downwards, faded, plate, rounded
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import CENTRE, RIGHT, paragraph, write_bold, write_title
from boardgames.views.common.sprite import RESULTS, Sprite
from boardgames.views.common.table_button import TableButton, request_button
from boardgames.views.common.table_view import Request
from boardgames.views.pletrix import panes
from boardgames.views.pletrix.base_table import BaseTable
from boardgames.views.pletrix.medals import paint_medal, paint_targets
from boardgames.views.pletrix.sheet.figures import paint_piece
from boardgames.views.pletrix.sheet.icons import paint_badge
from boardgames.views.pletrix.sheet.style import PANEL_COLOURS

_WIDTH, _ART, _WORDS, _HEAD, _ROW, _FOOT = 780, 128, 62, 34, 42, 80
_COLUMN, _TOTAL = 72, 96
_CONFETTI = 26


class Results:
    def __init__(self, table: BaseTable, changed: Callable[[], None]) -> None:
        self._table = table
        self._changed = changed
        self.open = False
        self._counted = 1.0
        self._veil, self._card, self._scores = (Sprite(table, RESULTS) for _ in range(3))
        self._confetti = [Sprite(table, RESULTS) for _ in range(_CONFETTI)]
        self.buttons = [
            request_button(table, tr("Rematch"), Request.REMATCH, "play"),
            request_button(table, tr("Same Dice"), Request.SAME_DEAL, "dice"),
            request_button(table, tr("Review"), Request.REVIEW, "review"),
            TableButton(table, tr("See Sheets"), self.close, "eye"),
            request_button(table, tr("Home"), Request.HOME, "home"),
        ]

    def show(self, celebrate: bool = False) -> None:
        self.open = True
        self._changed()
        self.buttons[0].setFocus()
        if celebrate:
            self._table.animate("count", 1100, self._count)
            model = self._table.model
            result = model.view.result()
            beaten = model.view.seats > 1 or model.best is None or result.totals[0] > model.best
            if beaten and set(result.winners) & set(model.people):
                self._table.animate("confetti", 3200, self._scatter)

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
        self._card.depict(grown(box, panes.GLOW), table.model.view, partial(self._paint_card, box))
        self._count(self._counted)
        row = QRectF(box.left() + 20, box.bottom() - 64, box.width() - 40, 46)
        for button, place in zip(self.buttons, columns(row, len(self.buttons), 6), strict=True):
            table.pin(button, place)
            button.raise_()

    def _box(self) -> QRectF:
        rows = self._table.model.view.seats + bool(self._table.model.targets)
        box = QRectF(0, 0, _WIDTH, _ART + _WORDS + _HEAD + _ROW * rows + _FOOT)
        box.moveCenter(self._table.places.whole.center())
        return box

    def _row(self, place: int) -> QRectF:
        box = self._box()
        return QRectF(
            box.left() + 22, box.top() + _ART + _WORDS + _HEAD + place * _ROW, box.width() - 44, _ROW - 4
        )

    def _ranking(self) -> list[int]:
        parts = self._table.model.view.result().parts
        return sorted(range(len(parts)), key=lambda seat: rank(parts[seat]), reverse=True)

    def _paint_card(self, box: QRectF, painter: QPainter) -> None:
        model = self._table.model
        game, titles = model.view, seat_titles(model.players)
        plate(painter, box, 18, downwards(box, "#1f2650", "#131735"))
        art = QRectF(box.left(), box.top(), box.width(), _ART)
        painter.save()
        painter.setClipPath(rounded(box, 18))
        paint_cropped(painter, "pletrix/finish.svg", art)
        painter.restore()
        panes.glow(painter, grown(box, -1), theme.GOLD, 17)
        verdict = ending.verdict(game, model.names, model.best)
        write_title(painter, verdict, art.adjusted(150, 0, -150, 0), 36, theme.GOLD, smallest=18)
        words = f"{ending.cause(game, model.names)} {ending.footnote(game, model.best)}"
        self._paint_medals(painter, art)
        under = QRectF(box.left() + 30, art.bottom() + 8, box.width() - 60, _WORDS - 12)
        paragraph(painter, words, under, 15, theme.TEXT, CENTRE)
        head = self._row(0).translated(0, -_HEAD - 2)
        for panel in range(len(LETTERS)):
            paint_badge(painter, panel, _cell(head, panel).center(), 24)
        write_bold(painter, tr("pletrix|Total"), head.adjusted(0, 0, -14, 0), 14, theme.MUTED, align=RIGHT)
        for place, seat in enumerate(self._ranking()):
            row, won = self._row(place), seat in game.result().winners and game.seats > 1
            fill = faded(theme.GOLD, 0.16) if won else faded("#b9c4ff", 0.08)
            plate(painter, row, 9, fill, theme.GOLD if won else None, 1.3)
            if won:
                paint_icon(
                    painter, "trophy", square(QPointF(row.left() + 21, row.center().y()), 22), theme.GOLD
                )
            name = QRectF(
                row.topLeft() + QPointF(40 if game.seats > 1 else 16, 0), _cell(row, 0).bottomLeft()
            )
            write_bold(painter, titles[seat], name.adjusted(0, 0, -50, 0), 16, smallest=13)
            panes.error_boxes(painter, QPointF(name.right(), row.center().y()), 12, game.boards[seat].errors)

    def _paint_medals(self, painter: QPainter, art: QRectF) -> None:
        model = self._table.model
        if not model.targets:
            return
        total, assisted = model.view.result().totals[0], model.timeline.assisted
        strip = self._row(1)
        paint_targets(
            painter,
            cut_left(strip, 250, 10).adjusted(0, 4, 0, -4),
            model.targets,
            None if assisted else total,
        )
        note = ending.medal_note(total, model.targets, assisted)
        write_bold(painter, note, strip.adjusted(0, 0, -14, 0), 15, theme.GOLD, align=RIGHT)
        if (medal := model.targets.medal(total)) is not None and not assisted:
            paint_medal(painter, medal, QPointF(art.right() - 84, art.top() + 52), 104)

    def _count(self, progress: float) -> None:
        self._counted = progress
        box = self._row(0).united(self._row(self._table.model.view.seats - 1))
        self._scores.depict(box, (progress, self._table.model.view), partial(self._paint_scores, progress))

    def _paint_scores(self, progress: float, painter: QPainter) -> None:
        """The panels are counted in turn, and the totals grow with them."""
        game = self._table.model.view
        result, outcome = game.result(), game.outcome()
        for place, seat in enumerate(self._ranking()):
            row, total = self._row(place), 0
            for panel, score in enumerate(result.parts[seat]):
                shown = round(score * max(0.0, min(1.0, progress * len(LETTERS) - panel)))
                total += shown
                if outcome and panel == outcome.tie_break and result.totals[seat] == max(result.totals):
                    plate(painter, _cell(row, panel).adjusted(10, 5, -10, -5), 8, None, theme.TEXT, 1.5)
                write_title(painter, points(shown), _cell(row, panel), 18, PANEL_COLOURS[panel].bright)
            colour = theme.GOLD if seat in result.winners else theme.TEXT
            write_bold(
                painter, points(total), row.adjusted(row.width() - _TOTAL, 0, -14, 0), 23, colour, align=RIGHT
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


def _cell(row: QRectF, panel: int) -> QRectF:
    return QRectF(row.right() - _TOTAL - (len(LETTERS) - panel) * _COLUMN, row.top(), _COLUMN, row.height())
