"""The buttons at the front of the table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.layout import Layout
from boardgames.language import tr
from boardgames.views.common.boxes import around
from boardgames.views.common.lettering import text_width
from boardgames.views.common.table_button import CommonButtons, TableButton
from boardgames.views.common.table_view import TableView

_ROW = 44


class Buttons(CommonButtons):
    def __init__(self, table: TableView[CitiesModel], model: CitiesModel, redraw: Callable[[], None]) -> None:
        self._table, self._model = table, model
        super().__init__(table)
        self.undo.set_caption(tr("Undo"), tr("Picks up the card that you laid"))
        self.uncover = TableButton(table, "", model.toggle_cover, "eye", primary=True)
        tip = tr("Gives two cards to your partner, instead of laying and drawing")
        self.give = TableButton(table, tr("Pass"), model.pass_cards, "cards", tip)
        self.unseen = TableButton(table, tr("Unseen"), redraw, tip=tr("The cards that you haven't seen yet"))
        self.unseen.setCheckable(True)
        QWidget.setTabOrder(table, self.uncover)

    def arrange(self, layout: Layout) -> None:
        area, teams = layout.buttons, layout.seats == 4
        rows = (
            ((self.hint, 0.45), (self.undo, 0.55)),
            ((self.give, 0.45), (self.take_back, 0.55)) if teams else ((self.take_back, 1),),
            ((self.moves, 0.56), (self.help, 0.22), (self.home, 0.22)),
        )
        shared = ([(each, 0.2) for each in (self.hint, self.take_back, self.moves, self.help, self.home)],)
        for number, row in enumerate(shared if layout.shared else rows):
            left = area.left()
            for button, share in row:
                width = (area.width() + 3) * share
                self._table.pin(button, QRectF(left, area.top() + number * _ROW, width - 3, _ROW - 3))
                left += width
        label = layout.draw_pile_label
        self._table.pin(self.unseen, QRectF(label.left() - 2, area.top() + 2 * _ROW, label.width(), _ROW - 3))

    def show(self, layout: Layout, pad_open: bool) -> None:
        model = self._model
        live = not model.studying and not pad_open
        caption = tr("Show {name}'s Hand", name=model.names[model.front_seat])
        self.uncover.set_caption(caption)
        width = min(layout.tray.width(), text_width(caption, 18, bold=True) + 80)
        self._table.pin(self.uncover, around(layout.tray.center() + QPointF(0, 4), width, 54))
        self.give.primary = model.passing
        self.give.update()
        self.show_hint_button()
        self.undo.explain(model.why_no_undo)
        for button, visible, enabled in (
            (self.uncover, model.covered and model.persons_turn, True),
            (self.hint, True, self.hint_is_usable),
            (self.undo, not layout.shared, model.can_undo),
            (self.take_back, True, model.can_take_back),
            (self.give, layout.seats == 4 and not layout.shared, model.can_pass),
            (self.moves, True, True),
            (self.help, True, True),
            (self.home, True, True),
            (self.unseen, model.view.counting and not layout.shared, not model.covered),
        ):
            if button.hasFocus() and not (live and visible and enabled):
                self._table.setFocus()  # Or Qt would hand the focus to the next button.
            button.setVisible(live and visible)
            button.setEnabled(enabled)
