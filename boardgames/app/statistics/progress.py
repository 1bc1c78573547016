"""The rating's curve and the goals. Only unassisted games count for them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from boardgames.app.progress import goal_words, rating_words
from boardgames.app.statistics.cards import chart_card
from boardgames.app.statistics.trend_chart import TrendChart
from boardgames.definition import Goal
from boardgames.host.names import level_title
from boardgames.household.ratings import Rating, even_level
from boardgames.household.statistics import Play
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_left, rows, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import hbox
from boardgames.views.common.lettering import write
from boardgames.views.common.widgets import Painted, label

_SKILL_ROWS = 7  # The levels to beat stand in a second column.


class Progress(QWidget):
    def __init__(self) -> None:
        super().__init__()
        empty = tr("Finish a game against a rival, without hints, to get a rating.")
        self.curve = TrendChart(tr("Rating"), theme.ADVICE, empty, is_running=True)
        self.rating, self.count = label(role="muted"), label(role="muted")
        self.goals: dict[str, bool] = {}
        self._list = Painted(self._paint_goals)
        self._list.setAccessibleName(tr("Goals"))
        self._list.setMinimumHeight(22 * _SKILL_ROWS)
        cards = chart_card(self.curve, self.rating), chart_card(self._list, self.count)
        hbox(*((card, 1) for card in cards), on=self, gap=12)

    def show_achieved(
        self, steps: Sequence[tuple[Play, Rating]], goals: Mapping[Goal, Play | None], game: str
    ) -> None:
        self.curve.show_games([(play.entry, rating.value) for play, rating in steps])
        self.rating.clear()
        for _, now in steps[-1:]:
            even = tr("Even match: {rival}", rival=level_title(game, even_level(now, game)))
            self.rating.setText(f"{rating_words(now)}  ·  {even}")
        self.goals = {goal_words(goal, game): bool(play) for goal, play in goals.items()}
        self.count.setText(f"{tr('Without help')}  ·  {sum(self.goals.values())} / {len(self.goals)}")
        lines = (tr("Goal reached: {goal}", goal=goal) if met else goal for goal, met in self.goals.items())
        self._list.setAccessibleDescription(". ".join(lines))
        self._list.redraw()

    def _paint_goals(self, painter: QPainter, box: QRectF) -> None:
        rest = box.adjusted(6, 0, 0, 0)
        first = cut_left(rest, rest.width() * 0.58, 6)
        lines = [*rows(first, _SKILL_ROWS), *rows(rest, _SKILL_ROWS)]
        for (goal, met), line in zip(self.goals.items(), lines, strict=False):
            mark = square(QPointF(line.left() + 9, line.center().y()), 16)
            plate(painter, mark, 8, theme.GOLD if met else None, None if met else theme.DISABLED)
            if met:
                paint_icon(painter, "check", square(mark.center(), 12), theme.INK)
            write(
                painter, goal, line.adjusted(25, 0, 0, 0), 14, theme.TEXT if met else theme.MUTED, smallest=11
            )
