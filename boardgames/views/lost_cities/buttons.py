"""The buttons at the front of the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames.language import tr
from boardgames.models.lost_cities.model import CitiesModel
from boardgames.views.common.boxes import around
from boardgames.views.common.lettering import text_width
from boardgames.views.common.table_button import TableButton
from boardgames.views.common.table_view import Request, TableView
from boardgames.views.lost_cities.layout import Layout

_ROW = 44


class Buttons:
    def __init__(self, table: TableView[CitiesModel], model: CitiesModel, redraw: Callable[[], None]) -> None:
        self._table, self._model = table, model

        def request(text: str, what: Request, icon: str) -> TableButton:
            return TableButton(table, text, partial(table.requested.emit, what), icon)

        self.uncover = TableButton(table, "", model.toggle_cover, "eye", primary=True)
        self.hint = TableButton(table, tr("Hint"), model.ask_hint, "hint")
        self.undo = TableButton(table, tr("Undo"), model.undo, "undo")
        self.take_back = TableButton(table, tr("Take Back"), model.take_back, "take_back")
        self.give = TableButton(table, tr("Pass"), model.pass_cards, "cards")
        self.moves = request(tr("Moves"), Request.MOVES, "list")
        self.help = request(tr("Help"), Request.HELP, "help")
        self.home = request(tr("Home"), Request.HOME, "home")
        self.unseen = TableButton(table, tr("Unseen"), redraw)
        self.unseen.setCheckable(True)
        self.unseen.set_caption(tr("Unseen"), tr("The cards that you haven't seen yet"))
        self.hint.set_caption(tr("Hint"), tr("Shows Expert's move, and marks the game as assisted"))
        self.undo.set_caption(tr("Undo"), tr("Picks up the card that you laid"))
        self.take_back.set_caption(
            tr("Take Back"), tr("Undoes your last turn, and marks the game as assisted")
        )
        self.give.set_caption(
            tr("Pass"), tr("Gives two cards to your partner, instead of laying and drawing")
        )

    def arrange(self, layout: Layout) -> None:
        area, teams = layout.buttons, layout.seats == 4
        rows = (
            ((self.hint, 0.45), (self.undo, 0.55)),
            ((self.give, 0.45), (self.take_back, 0.55)) if teams else ((self.take_back, 1),),
            ((self.moves, 0.56), (self.help, 0.22), (self.home, 0.22)),
        )
        for number, row in enumerate(rows):
            left = area.left()
            for button, share in row:
                width = (area.width() + 3) * share
                self._table.pin(button, QRectF(left, area.top() + number * _ROW, width - 3, _ROW - 3))
                left += width
        label = layout.draw_pile_label
        self._table.pin(self.unseen, QRectF(label.left() - 2, area.top() + 2 * _ROW, label.width(), _ROW - 3))

    def show(self, layout: Layout, pad_open: bool) -> None:
        model = self._model
        live = not model.reviewing and not pad_open
        caption = tr("Show {name}'s Hand", name=model.names[model.front_seat])
        self.uncover.set_caption(caption)
        width = min(layout.tray.width(), text_width(caption, 18, bold=True) + 80)
        self._table.pin(self.uncover, around(layout.tray.center() + QPointF(0, 4), width, 54))
        self.give.primary = model.passing
        self.give.update()
        for button, visible, enabled in (
            (self.uncover, model.covered and model.persons_turn, True),
            (self.hint, True, model.can_hint and model.hint is None),
            (self.undo, True, model.can_undo),
            (self.take_back, True, model.can_take_back),
            (self.give, layout.seats == 4, model.can_pass),
            (self.moves, True, True),
            (self.help, True, True),
            (self.home, True, True),
            (self.unseen, model.view.counting, not model.covered),
        ):
            if button.hasFocus() and not (live and visible and enabled):
                self._table.setFocus()  # Or Qt would hand the focus to the next button.
            button.setVisible(live and visible)
            button.setEnabled(enabled)
