"""Every sheet as a card: its picture, difficulty and length, and a person's best medal."""

from functools import partial

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.app.context import AppContext
from boardgames.app.new_game.setups import last_setup
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.household.solo_bests import SoloBests
from boardgames.games.pletrix.sheets.facts import SheetFacts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.games.pletrix.views.miniature import paint_poster
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import cut_bottom, cut_left, grown
from boardgames.views.common.drawing import plate, rounded
from boardgames.views.common.input_guard import GuardedList
from boardgames.views.common.lettering import RIGHT, write, write_bold
from boardgames.views.common.medals import paint_medal
from boardgames.views.common.widgets import plain_tip

_NARROWEST_CARD, _WORDS = 150, 46
_BAR_COLOURS = {Difficulty.EASY: theme.GOOD, Difficulty.MEDIUM: theme.GOLD, Difficulty.HARD: theme.BAD}


class SheetGallery(GuardedList, QListWidget):
    """One sheet is always chosen. One that isn't on the shelf stands last, until another does."""

    changed = Signal()

    def __init__(self, context: AppContext, sheet: Sheet, player: Player | None = None) -> None:
        """The medals are those of `player`, or else of the person who last played."""
        super().__init__()
        self._context = context
        self.shelf = SheetShelf(context.folders)
        self.cards: list[SheetFacts] = []
        self._bests: SoloBests | None = None  # Until the history is whole.
        context.history.ready.connect(self._show_bests)
        players = last_setup(context, "pletrix").players
        self.player = player or next((each for each in players if not each.level), players[0])
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setAccessibleName(tr("Sheet"))
        self.setStyleSheet("activate-on-singleclick: 0")  # Some desktops would start a game with one click.
        self.setItemDelegate(_Cards(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_sheet(sheet)
        self.currentRowChanged.connect(self.changed)

    @property
    def chosen(self) -> SheetFacts:
        return self.cards[max(0, self.currentRow())]

    def sheet(self) -> Sheet:
        return self.chosen.sheet

    def show_sheet(self, sheet: Sheet) -> None:
        """Reads the shelf again, and chooses the sheet."""
        kept = self.shelf.sheets()
        self._fill([(each, True) for each in kept] + [(sheet, False)] * (sheet not in kept), sheet)

    def show_medals_of(self, player: Player) -> None:
        if player != self.player:
            self.player = player
            self._fill([(card.sheet, card.kept) for card in self.cards], self.sheet())

    def _show_bests(self) -> None:
        if self._bests is None:
            self._fill([(card.sheet, card.kept) for card in self.cards], self.sheet())

    def _fill(self, sheets: list[tuple[Sheet, bool]], chosen: Sheet) -> None:
        if self._bests is None and (history := self._context.history.whole()):
            self._bests = SoloBests(self._context.library, history)
        person, bests = self._context.people.id_of(self.player), self._bests
        with QSignalBlocker(self):
            self.clear()
            self.cards = [
                SheetFacts(each, bests.best(person, each) if bests else None, kept) for each, kept in sheets
            ]
            for card in self.cards:
                item = QListWidgetItem(card.title, self)
                words = [each for each in (card.title, card.caption, card.about, card.standing) if each]
                item.setData(Qt.ItemDataRole.AccessibleTextRole, ". ".join(words))
                item.setToolTip(plain_tip("\n".join(words)))
            self.setCurrentRow([card.sheet for card in self.cards].index(chosen))
        self.scrollToItem(self.currentItem())
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Room for the scroll bar is always left, or its coming and going would move the cards.
        room = self.width() - 2 * self.frameWidth() - self.verticalScrollBar().sizeHint().width() - 2
        width = room // max(1, room // _NARROWEST_CARD)
        self.setGridSize(QSize(width, round(width * 0.56) + _WORDS))
        super().resizeEvent(event)
        self.doItemsLayout()
        self.verticalScrollBar().setSingleStep(20)
        self.scrollToItem(self.currentItem())


class _Cards(QStyledItemDelegate):
    def __init__(self, gallery: SheetGallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._gallery.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        card, chosen = self._gallery.cards[index.row()], index.row() == self._gallery.currentRow()
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        box = grown(QRectF(option.rect), -4)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        plate(painter, box, 10, theme.HOVER if chosen or hovered else theme.RAISED)
        picture = QRectF(box)
        words = cut_bottom(picture, _WORDS).adjusted(9, 5, -8, -5)
        paint = partial(_paint_picture, card.sheet, QRectF(QPointF(), picture.size()))
        ratio = self._gallery.devicePixelRatioF()
        painter.drawPixmap(
            picture.topLeft(), cached(f"sheet {hash(card.sheet)}", picture.size(), ratio, paint)
        )
        _paint_words(painter, words, card)
        if chosen or not card.kept:
            plate(
                painter,
                box,
                10,
                None,
                theme.GOLD if chosen else theme.MUTED,
                2.5 if chosen else 1.5,
                not card.kept,
            )
        painter.restore()


def _paint_picture(sheet: Sheet, box: QRectF, painter: QPainter) -> None:
    painter.setClipPath(rounded(box.adjusted(0, 0, 0, 20), 10))
    paint_poster(painter, sheet, box)


def _paint_words(painter: QPainter, box: QRectF, card: SheetFacts) -> None:
    under = cut_bottom(box, 16)
    if card.medal is not None:
        paint_medal(painter, card.medal, QPointF(box.right() - 8, box.top() + 2), 30)
        box.setRight(box.right() - 22)
    elif card.best is not None:
        box.setRight(box.right() - write(painter, points(card.best), box, 12, theme.MUTED, align=RIGHT) - 5)
    write_bold(painter, card.title, box, 14.5, smallest=11.5)
    if card.difficulty is not None:
        bars = cut_left(under, 14, 4)
        for level in Difficulty:
            bar = QRectF(bars.left() + 5 * level, bars.bottom() - 8 - 3 * level, 3.5, 5 + 3 * level)
            plate(painter, bar, 1, _BAR_COLOURS[card.difficulty] if level <= card.difficulty else theme.NIGHT)
    write(painter, card.caption, under, 12.5, theme.TEXT)
