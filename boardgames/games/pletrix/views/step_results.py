"""The end of a first step: a medal, what was learnt, and the way on."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.medals import Medal
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.large_type import write_large
from boardgames.games.pletrix.views.results import Results
from boardgames.games.pletrix.views.score_card import WIDTH, paint_frame
from boardgames.language import Text, tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, columns, cut_bottom, cut_left, cut_top, grown
from boardgames.views.common.lettering import LEFT, write_bold
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.table_button import TableButton, request_button
from boardgames.views.common.table_view import Request

_CHEERS = {
    Medal.BRONZE: Text("child|You did it!"),
    Medal.SILVER: Text("child|Very good!"),
    Medal.GOLD: Text("child|Great job!"),
}


class StepResults(Results):
    @property
    def default(self) -> TableButton:
        return self.buttons[0]

    def _new_buttons(self) -> list[TableButton]:
        table = self._table
        onward, *others = table.model.offers
        return [
            self._offering(onward, "play"),
            *(self._offering(offer, icon) for offer, icon in zip(others, ("undo", "learn"), strict=False)),
            request_button(table, tr("Home"), Request.HOME, "home"),
        ]

    def _deserves_confetti(self) -> bool:
        return True

    def _box(self) -> QRectF:
        return around(self._table.places.whole.center(), WIDTH, 440)

    def _show_card(self, box: QRectF) -> None:
        total = self._table.model.view.result().totals[0]
        self._card.depict(grown(box, panes.GLOW), total, partial(self._paint_cheer, box, total))

    def _button_places(self, box: QRectF) -> list[QRectF]:
        room = grown(box, -20)
        small = columns(cut_bottom(room, 46, 6), len(self.buttons) - 1, 6)
        return [cut_bottom(room, 58), *small]

    def _count(self, progress: float) -> None:
        """There is no table of scores."""

    def _paint_cheer(self, box: QRectF, total: int, painter: QPainter) -> None:
        step = self._table.model.first_step
        assert step
        medal = step.medal(total)
        room = paint_frame(painter, box, str(_CHEERS[medal])).adjusted(30, 12, -30, -140)
        paint_medal(painter, medal, cut_left(room, 150, 20).center(), 140)
        scored = tr("child|Points: {points}", points=total)
        if medal != Medal.GOLD:
            scored = tr("child|Points: {points}. For gold, get {gold}.", points=total, gold=step.targets.gold)
        write_bold(painter, scored, cut_top(room, 50), 26, theme.GOLD)
        write_large(painter, str(step.closing), room, 30, theme.TEXT, LEFT)
