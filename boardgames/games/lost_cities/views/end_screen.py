"""Shows the score pad over the table, with the ways to go on."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QPen

from boardgames.games.lost_cities.host.hosted import end_of_round
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views import pad
from boardgames.games.lost_cities.views.layout import Layout
from boardgames.language import tr
from boardgames.views.common.boxes import around, grown
from boardgames.views.common.drawing import faded
from boardgames.views.common.sprite import RESULTS, Counter, Sprite
from boardgames.views.common.table_button import TableButton, request_button
from boardgames.views.common.table_view import Request, TableView
from boardgames.views.common.widgets import announce

_LAST_MOVE_MS = 1300
_FADE_MS = 220
_COUNT_MS = 1100
_ROW = 44


class EndScreen:
    def __init__(self, table: TableView[CitiesModel], model: CitiesModel) -> None:
        self._table, self._model = table, model
        self._due = False
        self._put_aside = False
        self._browsed: int | None = None  # A round whose pad was asked for.
        self._title = ""
        self._shade = table.scene().addRect(QRectF(), QPen(Qt.PenStyle.NoPen), QBrush(faded("#070a12", 0.72)))
        self._shade.setZValue(RESULTS)
        self._shade.hide()
        self.sheet = Sprite(table, RESULTS + 1, bleed=14)
        self.totals = Counter(table, RESULTS + 2)
        self._delay = QTimer(table, singleShot=True)
        self._delay.timeout.connect(model.changed)

        learning, swapped = model.timeline.kind == "tutorial", tr("The same cards, with the seats swapped")
        again = tr("Play a Real Game") if learning else tr("Rematch")
        if model.timeline.is_challenge:
            again = tr("See the Result")
        self.buttons = {
            "next": TableButton(table, tr("Next Round"), model.end_break, "play", primary=True),
            "rematch": request_button(table, again, Request.REMATCH, "play"),
            "same_deal": request_button(table, tr("Same Deal Again"), Request.SAME_DEAL, "turn", swapped),
            "review": request_button(table, tr("Review"), Request.REVIEW, "review"),
            "pair": request_button(table, tr("Head to Head"), Request.PAIR, "people"),
            "home": request_button(table, tr("Home"), Request.HOME, "home"),
            "look": TableButton(table, tr("See Table"), self.toggle, "eye"),
            "pad": TableButton(table, tr("Show the Score Pad"), self.toggle, "sheet", primary=True),
            "close": TableButton(table, tr("Close"), self.toggle, "close", primary=True),
            "earlier": TableButton(table, "", partial(self.turn_page, -1), "previous", tr("Earlier round")),
            "later": TableButton(table, "", partial(self.turn_page, 1), "next", tr("Later round")),
        }
        self._final = ["look", "home", *(() if learning else ("review", "same_deal")), "rematch"]
        if model.timeline.is_challenge:
            self._final.remove("same_deal")
        if model.pair:
            self._final.insert(2, "pair")
        for button in self.buttons.values():
            button.hide()

    @property
    def is_open(self) -> bool:
        return self._browsed is not None or (self._due and not self._put_aside and not self._delay.isActive())

    @property
    def round(self) -> int:
        """Whose pad is shown."""
        return min(self._browsed or self._model.view.round, self._model.view.round)

    def toggle(self) -> None:
        """Opens or closes the pad. In the middle of a later round, it opens at the last result."""
        view, was_open = self._model.view, self.is_open
        self._put_aside = self._due and was_open
        self._delay.stop()
        self._browsed = (
            None if was_open or self._due or not view.round else max(1, view.round - view.in_round)
        )
        self._model.changed.emit()

    def turn_page(self, rounds: int) -> None:
        self._browsed = min(max(1, self.round + rounds), self._model.view.round)
        self._model.changed.emit()

    def confirm(self) -> None:
        """What Enter does: opens the pad, or else goes on from it."""
        if self.is_open and self._due:
            self.buttons["rematch" if self._model.view.over else "next"].click()
        else:
            self.toggle()

    def show(self, layout: Layout, after_move: bool) -> None:
        """After a move, the pad waits until the last card has been seen to land."""
        model = self._model
        due = model.at_break
        if due != self._due:
            self._due, self._put_aside = due, False
            self._browsed = None
            self.totals.numbers = ()
            self._delay.stop()
            if due and after_move and model.pace.ms(_LAST_MOVE_MS):
                self._delay.start(model.pace.ms(_LAST_MOVE_MS))
        names: list[str] = []
        if self.is_open:
            names = ["close"] if not due else self._final if model.view.over else ["look", "next"]
            self._show_pad(layout, names)
            pages = (("earlier", self.round > 1), ("later", self.round < model.view.round))
            names = [*(name for name, exists in pages if exists), *names]
        elif self._put_aside:
            names = ["pad"]
            box = layout.buttons.adjusted(0, -_ROW, 0, -layout.buttons.height() - 3)
            if layout.shared:  # Its shelf has one row, and the draw pile's place is free by now.
                box.moveTopLeft(QPointF(layout.lanes.left(), layout.buttons.top()))
            self._table.pin(self.buttons["pad"], box)
        if not self.is_open:
            self.totals.motion.finish()
            self._title = ""
        for item in (self._shade, self.sheet, self.totals):
            item.setVisible(self.is_open)
        self._show_buttons(names)

    def _show_pad(self, layout: Layout, names: list[str]) -> None:
        model, match = self._model, end_of_round(self._model.timeline, self.round)
        text = pad.pad_text(match, model.names, model.colours, model.end_notes, model.right_side)
        counting = self._browsed is None
        table = QRectF(QPointF(), layout.size)
        box = around(table.center(), pad.WIDTH, text.height)
        self._shade.setRect(grown(table, 2))
        self.sheet.display(box, pad.paint_pad, text)
        if text.title != self._title:
            self._title = text.title
            announce(self._table, f"{text.title} {text.subtitle}")
        if counting and not self.totals.numbers:
            self.totals.count_to(pad.total_box(box), pad.paint_totals, (text.won,), text.carried, 0)
            self._table.animate("pad", _FADE_MS, self._set_opacity)
            self._table.sound("count")
            if model.view.over:
                self._table.sound("end", _COUNT_MS)
        totals = tuple(match.result().totals[side] for side in (1 - layout.right_side, layout.right_side))
        self.totals.count_to(pad.total_box(box), pad.paint_totals, (text.won,), totals, _COUNT_MS * counting)
        self._table.pin(self.buttons["earlier"], pad.corner_box(box, right=False))
        self._table.pin(self.buttons["later"], pad.corner_box(box, right=True))
        footer = pad.footer_box(box)
        weights = [{"same_deal": 1.45, "pair": 1.25, "home": 0.8}.get(name, 1.0) for name in names]
        unit = min(230, footer.width() / sum(weights))
        left = footer.center().x() - unit * sum(weights) / 2
        for name, weight in zip(names, weights, strict=True):
            self._table.pin(
                self.buttons[name], QRectF(left + 3, footer.top(), unit * weight - 6, footer.height())
            )
            left += unit * weight

    def _set_opacity(self, opacity: float) -> None:
        for item in (self._shade, self.sheet, self.totals):
            item.setOpacity(opacity)

    def _show_buttons(self, names: list[str]) -> None:
        had_focus = any(map(self._table.holds_keys, self.buttons.values()))
        appearing = bool(names) and self.buttons[names[-1]].isHidden()
        lost = any(button.hasFocus() and name not in names for name, button in self.buttons.items())
        if had_focus and (appearing or lost or not names):
            self._table.setFocus()
        for name, button in self.buttons.items():
            button.setVisible(name in names)
        if appearing and self._table.holds_keys(self._table):
            self.buttons[names[-1]].setFocus()
