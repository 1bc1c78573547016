"""The strip under a reviewed table: the buttons that step through the game, and its chart."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames.coach.outline import Round
from boardgames.engine.review import Grade
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.models.review import ReviewModel
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.outlook_chart import OutlookChart
from boardgames.views.common.widgets import check_box, icon_button, repeatable


class Strip(QWidget):
    stepped = Signal(int)  # By so many decisions.
    pad_requested = Signal()

    def __init__(self, model: GameModel[Any], review: ReviewModel, rounds: Sequence[Round]) -> None:
        super().__init__()
        self._model, self._review, moves = model, review, model.timeline.length
        self._alone = len(model.players) == 1
        self.chart = OutlookChart(moves, not self._alone, [each.chance[0] for each in rounds[1:]])
        self.chart.setAccessibleName(tr("Expected total") if self._alone else tr("Expected margin"))
        steps = {
            "first": (tr("First move"), -moves),
            "previous": (tr("Previous move"), -1),
            "next": (tr("Next move"), 1),
            "last": (tr("Last move"), moves),
        }
        self.steps = {
            icon: repeatable(icon_button(icon, name, partial(self.stepped.emit, by)))
            for icon, (name, by) in steps.items()
        }
        for step in self.steps.values():
            step.setFixedSize(42, 40)
            step.setAutoRepeat(True)
        self.hands = check_box(tr("All hands"), False)
        self.pad_button = icon_button("sheet", tr("Show the Score Pad"), self.pad_requested.emit)
        self.pad_button.setFixedSize(42, 34)
        extras = hbox(self.hands, STRETCH, self.pad_button, gap=2)
        controls = vbox(STRETCH, hbox(*self.steps.values(), gap=4), extras, STRETCH, gap=4)
        hbox(controls, (self.chart, 1), on=self, margins=(10, 8, 0, 10), gap=10)
        self.pad_button.setVisible(any(each.scored_at for each in rounds))
        first = review.session.states[1]
        has_secrets = first.view(0) != first.view(0, face_up=True)
        self._knows_more = has_secrets and model.timeline.in_hindsight
        self.hands.setVisible(has_secrets and model.timeline.in_hindsight and not model.timeline.open_hands)

    def show_position(self, position: int, seat: int) -> None:
        reviews, side = self._review.judged, self._model.view.side_of(seat)
        marks = {each.index: each.grade for each in reviews if each.seat == seat and each.grade != Grade.GOOD}
        caption = self.chart.accessibleName()
        # No chance of winning here: beside the verdict's, which is judged otherwise, it would contradict it.
        if now := self._review.at(position - 1):
            lead = points(now.outlook[side], signed=not self._alone)
            caption = f"{caption}: {lead}" + (f" ({tr('with every hand known')})" if self._knows_more else "")
        self.chart.show_values([each.outlook[side] for each in reviews], marks, position, caption)
