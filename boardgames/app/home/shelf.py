"""The unfinished games on the home screen, each with a picture of its table."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDate, QLocale, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from boardgames.catalogue import GAMES, cover, title
from boardgames.engine.game import GameError
from boardgames.host.names import points, seat_names
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped, rendered
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.lettering import pill, write, write_title
from boardgames.views.common.widgets import Button, icon_button, label, local_time, plain_tip

if TYPE_CHECKING:
    from boardgames.engine.session import Session
    from boardgames.household.library import Library
    from boardgames.storage.entry import Entry

_CARD = QSizeF(400, 104)
_PICTURE = QRectF(8, 8, 157, 88)
_BATCH = 8


class Shelf(QWidget):
    continue_requested = Signal(str)
    save_requested = Signal(str)
    delete_requested = Signal(str)

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.entries = library.unfinished()
        self.cards: list[SavedCard] = []
        strip = QWidget()
        self._row = hbox(on=strip, gap=10)
        self._row.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFixedHeight(round(_CARD.height()) + 14)
        self._scroll.setWidget(strip)
        strip.setAutoFillBackground(False)
        self._scroll.horizontalScrollBar().valueChanged.connect(self._add_cards)
        vbox(label(tr("Continue a game"), "strong"), self._scroll, on=self, gap=6)
        self._add_cards()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self._scroll.horizontalScrollBar()
        bar.setValue(bar.value() - event.angleDelta().y())

    def _add_cards(self) -> None:
        """A few at a time, as the end comes into view, however many games there are."""
        bar = self._scroll.horizontalScrollBar()
        if self.cards and bar.maximum() - bar.value() > _CARD.width():
            return
        for entry in self.entries[len(self.cards) :][:_BATCH]:
            card = SavedCard(entry, self._library)
            card.clicked.connect(partial(self._emit, self.continue_requested, entry.id))
            card.save_requested.connect(partial(self._emit, self.save_requested, entry.id))
            card.delete_requested.connect(partial(self._emit, self.delete_requested, entry.id))
            card.focused.connect(partial(self._scroll.ensureWidgetVisible, card))
            self.cards.append(card)
            self._row.addWidget(card)

    def _emit(self, signal: Any, game_id: str, *_: object) -> None:
        signal.emit(game_id)


class SavedCard(Button):
    save_requested = Signal()
    delete_requested = Signal()
    focused = Signal()

    def __init__(self, entry: Entry, library: Library) -> None:
        super().__init__()
        self.entry = entry
        self.picture: QPixmap | None = None
        self._library = library
        self._asked = False
        self._title, self._names = title(entry.game), ", ".join(seat_names(entry.players, entry.game))
        self._progress = ""
        marks = {"practice": tr("Practice"), "tutorial": tr("Tutorial"), "daily": tr("Daily challenge")}
        self.mark = marks.get(entry.category, "")
        self.setFixedSize(_CARD.toSize())
        self.setAccessibleName(tr("Continue {game}: {names}", game=self._title, names=self._names))
        self.setToolTip(plain_tip(self.accessibleName()))
        self.save_button = icon_button("save", tr("Save a Copy…"), self.save_requested.emit, "quiet")
        self.delete_button = icon_button("trash", tr("Delete this game"), self.delete_requested.emit, "quiet")
        for row, each in enumerate((self.save_button, self.delete_button)):
            each.setParent(self)
            each.setGeometry(self.width() - 44, 12 + row * 42, 38, 38)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.focused.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._asked:  # The picture needs the game replayed, so it follows the first paint.
            self._asked = True
            QTimer.singleShot(10, self, self._load)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill, edge = (
                theme.RAISED if self.underMouse() else theme.PANEL,
                theme.FOCUS if self.hasFocus() else None,
            )
            plate(painter, grown(QRectF(self.rect()), -1), 12, fill, edge, 2)
            painter.fillRect(_PICTURE, QColor(theme.NIGHT))
            if self.picture:
                painter.drawPixmap(_PICTURE.topLeft(), self.picture)
            if self.mark:
                pill(
                    painter, QPointF(_PICTURE.center().x(), _PICTURE.bottom() - 14), self.mark, 13, theme.GOLD
                )
            lines = (self._title, self._names, self._progress, _when(self.entry.updated))
            for number, line in enumerate(lines):
                size, colour = 13 if number else 16, theme.TEXT if number < 2 else theme.MUTED
                box = QRectF(_PICTURE.right() + 12, 10 + number * 21, 180, 21)
                write(painter, line, box, size, colour, bold=not number, smallest=size)

    def _load(self) -> None:
        # A game that can't be loaded is set aside, and the library queues a notice of its own.
        with suppress(GameError):
            self._show(self._library.load(self.entry.id))

    def _show(self, session: Session[Any]) -> None:
        from boardgames.host.timeline import Timeline

        game, box = GAMES[self.entry.game].plugin(), _PICTURE.translated(-_PICTURE.topLeft())
        if tally := session.record.tally:
            number = max(1, tally.dice.count("roll")) if tally.dice else len(tally.parts[0]) + 1
            self._progress = tr("At the table · Round {number}", number=number)
            paint = partial(_paint_tally, entry=self.entry, box=box, scored=any(tally.parts))
        else:
            timeline: Timeline[Any] = Timeline(session)
            self._progress = timeline.progress()
            paint = partial(game.paint_thumbnail, timeline=timeline, box=box)
        self.setAccessibleDescription(f"{self.mark} {self._progress}, {_when(self.entry.updated)}".strip())
        self.picture = rendered(box.size(), self.devicePixelRatioF(), paint)
        self.update()


def _paint_tally(painter: QPainter, entry: Entry, box: QRectF, scored: bool) -> None:
    paint_cropped(painter, cover(entry.game), box)
    painter.fillRect(box, faded(theme.NIGHT, 0.6))
    if scored:
        write_title(painter, " : ".join(map(points, entry.totals)), grown(box, -10), 30)
    else:
        paint_icon(painter, "pencil", square(box.center(), 40))


def _when(moment: str) -> str:
    local = local_time(moment)
    time = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    days = local.date().daysTo(QDate.currentDate())
    if local.isValid() and days in (0, 1):
        return tr("Yesterday, {time}", time=time) if days else tr("Today, {time}", time=time)
    return QLocale().toString(local.date(), QLocale.FormatType.ShortFormat)
