"""Wins, draws and losses as stacked bars. It is a real list, so it scrolls and screen readers read it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.app.history.model import AnyIndex
from boardgames.engine.levels import LEVELS
from boardgames.household.statistics import Results
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import (
    CENTRE,
    RIGHT,
    paragraph,
    text_width,
    write,
    write_bold,
    write_title,
)
from boardgames.views.common.widgets import plain_tip

# Fill and text of wins, wins with a head start, draws and losses. They step down in lightness, so they tell
# apart in any vision.
COLOURS = ((theme.GOLD, theme.INK), ("#c98a45", theme.INK), ("#8195b8", theme.INK), ("#465878", theme.TEXT))
_ROWS_THAT_FIT = len(LEVELS) + 1  # The levels, and people.


def results_text(results: Results, helped: int = 0) -> str:
    """`helped` of the wins were with a head start."""
    if helped:
        return tr("{results}. Won with a head start: {count:,}", results=results_text(results), count=helped)
    if results.draws:
        return tr("{wins:,} won, {draws:,} drawn, {losses:,} lost", **results._asdict())
    return tr("{wins:,} won, {losses:,} lost", wins=results.wins, losses=results.losses)


def share_won(results: Results) -> str:
    """Never rounded to 0% or 100%, which would deny a game that was played."""
    if not sum(results):
        return "–"
    percent = round(100 * results.wins / sum(results))
    return f"{min(max(percent, int(results.wins > 0)), 100 - (results.wins < sum(results)))}%"


class ResultBars(QListWidget):
    def __init__(self, name: str, when_empty: str) -> None:
        super().__init__()
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.rows: list[tuple[str, Results]] = []
        self.helped: Sequence[int] = ()
        self._when_empty = when_empty
        self.setAccessibleName(name)
        self.setItemDelegate(_BarPainter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { border: none; }")  # The focus is drawn on the row.

    def show_rows(self, rows: Sequence[tuple[str, Results]], helped: Sequence[int]) -> None:
        """`helped` says for each row how many of its wins were with a head start."""
        self.clear()
        self.rows, self.helped = list(rows), helped
        for (name, results), count in zip(rows, helped, strict=True):
            item = QListWidgetItem(f"{name}: {results_text(results, count)}", self)
            item.setToolTip(plain_tip(item.text()))
        self.setAccessibleDescription("" if rows else self._when_empty)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if rows else Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(300, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                room = QRectF(self.viewport().rect()).adjusted(24, 0, -24, -12)
                paragraph(painter, self._when_empty, room, 14, theme.MUTED, CENTRE)


class _BarPainter(QStyledItemDelegate):
    def __init__(self, bars: ResultBars) -> None:
        super().__init__(bars)
        self._bars = bars

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return QSize(200, min(max(self._bars.viewport().height() // _ROWS_THAT_FIT, 24), 72))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        name, results = self._bars.rows[index.row()]
        row = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(QColor(theme.FOCUS), 1.5))
            painter.drawRoundedRect(row.adjusted(1, 1, -1, -1), 7, 7)
        row.adjust(6, 0, -6, 0)
        size, colour = 14 if row.height() < 40 else 16, theme.TEXT if sum(results) else theme.MUTED
        name_width = row.width() * 0.22
        helped, words = self._bars.helped[index.row()], row.adjusted(0, 0, name_width - row.width() - 8, 0)
        write(painter, name, words, size, colour, smallest=size)
        write_bold(painter, share_won(results), row, size, colour, align=RIGHT)
        margin = max(3.5, row.height() * 0.3 - 5)
        counts = results.wins - helped, helped, results.draws, results.losses
        _paint_bar(painter, row.adjusted(name_width, margin, -3.4 * size, -margin), counts, size - 2)
        painter.restore()


def _paint_bar(painter: QPainter, bar: QRectF, results: Sequence[int], size: int) -> None:
    if not sum(results):
        plate(painter, bar, 5, "#232e42")
        return
    parts = [(count, *colours) for count, colours in zip(results, COLOURS, strict=True) if count]
    room = bar.width() - 2 * (len(parts) - 1)
    # A part is widened to hold its number, at the cost of those that have room to spare.
    widths = [room * count / sum(results) for count, _, _ in parts]
    least = [text_width(f"{count:,}", size, True) + 8 for count, _, _ in parts]
    spare = [max(0.0, width - needed) for width, needed in zip(widths, least, strict=True)]
    kept = (room - sum(least)) / (sum(spare) or 1)
    left = bar.left()
    for (count, ground, ink), needed, extra in zip(parts, least, spare, strict=True):
        part = QRectF(left, bar.top(), needed + extra * kept, bar.height())
        plate(painter, part, 5, ground)
        write_title(painter, f"{count:,}", part, size, ink)
        left = part.right() + 2
