"""A person's costliest habits, each with the way to its lesson and to its puzzles."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames.app.learn.interlude import paint_emblem
from boardgames.coach.habits import FEWEST_FOR_A_TREND, Habit, Trend
from boardgames.coach.recent_games import RECENT
from boardgames.host.names import points
from boardgames.language import Text, tr, trn
from boardgames.views.common import theme
from boardgames.views.common.boxes import columns
from boardgames.views.common.drawing import plate
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, Painted, button, label, plain_tip

SHOWN = 3
_TRENDS = {
    Trend.FALLING: (Text("habit|getting better"), theme.GOOD),
    Trend.RISING: (Text("habit|getting worse"), theme.BAD),
    Trend.UNCLEAR: (Text("habit|no clear trend"), theme.MUTED),
}


class HabitRow(QFrame):
    def __init__(self, card: "HabitsCard") -> None:
        super().__init__()
        self.habit: Habit | None = None
        self._most = 1.0
        self.setStyleSheet(f"HabitRow {{ background: {theme.NIGHT}; border-radius: 10px; }}")
        self.title, self.detail = ElidedLabel(role="strong"), label(wrap=True)
        self._bars = Painted(self._paint_bars)
        self._bars.setFixedSize(96, 38)
        self._bars.setToolTip(plain_tip(tr("The points lost in each game. The latest is on the right.")))
        self.lesson_button = button(tr("Lesson"), lambda: card.lesson_asked.emit(self._theme), role="segment")
        self.puzzles_button = button(
            tr("Puzzles"), lambda: card.puzzles_asked.emit(self._theme), role="segment"
        )
        words = vbox(STRETCH, self.title, self.detail, STRETCH, gap=0)
        hbox(
            (words, 1),
            self._bars,
            4,
            self.lesson_button,
            self.puzzles_button,
            on=self,
            margins=(10, 2, 6, 2),
            gap=4,
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_habit(self, habit: Habit, most: float) -> None:
        """`most` is the cost that fills the height of the bars."""
        self.habit, self._most = habit, most
        trend, colour = _TRENDS.get(habit.trend, ("", theme.MUTED))
        self.title.setText(str(habit.rule.title))
        cost = tr("{points} points a game", points=points(-habit.points_a_game, decimals=1))
        self.detail.setText(" · ".join(filter(None, (cost, str(trend)))))
        self.detail.setStyleSheet(f"color: {colour}; font-size: 13px;")
        for each, name in ((self.lesson_button, tr("Lesson")), (self.puzzles_button, tr("Puzzles"))):
            each.setAccessibleName(f"{name}: {habit.rule.title}")
        self._bars.redraw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bars.setVisible(self.width() >= 480)

    @property
    def _theme(self) -> str:
        return self.habit.rule.key if self.habit else ""

    def _paint_bars(self, painter: QPainter, box: QRectF) -> None:
        costs = self.habit.costs[-RECENT:] if self.habit else ()
        for place, cost in zip(reversed(columns(box, RECENT, 2)), reversed(costs), strict=False):
            place.setTop(place.bottom() - max(2, place.height() * cost / self._most))
            plate(painter, place, 1.5, theme.WARNING if cost else theme.LINE)


class HabitsCard(QFrame):
    lesson_asked = Signal(str)  # Both give a theme.
    puzzles_asked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.basis, self.empty = ElidedLabel(role="muted"), label(role="muted", wrap=True)
        self.basis.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.basis.setToolTip(
            plain_tip(tr("A trend needs {count} games without help.", count=FEWEST_FOR_A_TREND))
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._no_rows, emblem = QWidget(), Painted(partial(paint_emblem, "chart"))
        emblem.setFixedHeight(96)
        vbox(STRETCH, emblem, self.empty, STRETCH, on=self._no_rows, margins=(30, 0, 30, 16), gap=0)
        self.rows = [HabitRow(self) for _ in range(SHOWN)]
        top = hbox(label(tr("Habits to work on"), "heading"), (self.basis, 1), margins=(4, 0, 2, 0))
        top.addStrut(32)
        vbox(
            top, (self._no_rows, 1), *((row, 1) for row in self.rows), on=self, margins=(12, 8, 12, 12), gap=5
        )

    def show_habits(self, habits: Sequence[Habit], games: int, studying: int, reading: str = "") -> None:
        """They are from so many `games`, and so many more are being studied."""
        shown = habits[:SHOWN]
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(shown))
            if place < len(shown):
                row.show_habit(shown[place], max(cost for each in shown for cost in each.costs) or 1)
        busy = trn("Studying {count} game of yours…", "Studying {count} games of yours…", studying)
        busy = reading or (busy if studying else "")
        basis = trn("In your last game", "In your last {count} games", games)
        self.basis.setText((busy or basis) if shown else "")
        self._no_rows.setVisible(not shown)
        self.empty.setText(
            busy
            or (
                tr("No habit cost you points in your recent games.")
                if games
                else tr("Finish a game, and the coach will show which habits cost you most.")
            )
        )
