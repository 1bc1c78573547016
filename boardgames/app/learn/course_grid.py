"""A course's lessons, each a button. The taller they are, the more of its rule each shows."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames.app.learn.pictures import paint_badge
from boardgames.coach.course import Rule
from boardgames.language import current_language, tr
from boardgames.views.common import theme
from boardgames.views.common.art import cached
from boardgames.views.common.boxes import around, cut_left, cut_top, grown, square
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import LINE_SPACING, wrapped, write, write_lines
from boardgames.views.common.widgets import Button, plain_tip
from boardgames.views.strategy.pictures import paint_picture

_PICTURE_ASPECT = 1.8
_wrapped = lru_cache(maxsize=64)(wrapped)


def _lines(rule: Rule, width: float) -> tuple[list[str], list[str]]:
    return _wrapped(str(rule.title), width, 15, True), _wrapped(str(rule.advice), width, 13)


def _height(title: Sequence[str], advice: Sequence[str] = ()) -> float:
    return (len(title) * 15 + len(advice) * 13) * LINE_SPACING


class LessonTile(Button):
    def __init__(self, game: str, rules: Sequence[Rule], rule: Rule) -> None:
        super().__init__()
        self._game, self._rules, self._rule, self._number = game, rules, rule, rules.index(rule) + 1
        self._done = self._is_next = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(132)
        self.setToolTip(plain_tip(str(rule.advice)))

    def show_state(self, done: bool, is_next: bool) -> None:
        self._done, self._is_next = done, is_next
        name = tr("Lesson {number}: {title}", number=self._number, title=self._rule.title)
        self.setAccessibleName(tr("{lesson} (done)", lesson=name) if done else name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, 48)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = grown(QRectF(self.rect()), -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.FOCUS if self.hasFocus() else theme.GOLD if self._is_next else None
            plate(painter, box, 10, theme.HOVER if self.underMouse() else theme.RAISED, edge, 2)
            inside = box.adjusted(10, 5, -6, -5)
            badge = square(cut_left(inside, 28, 10).center(), 28)
            paint_badge(painter, badge, self._number, "check" if self._done else "", self._is_next)
            width = min(inside.height() * _PICTURE_ASPECT, inside.width() * 0.34)
            room = QRectF(inside.right() - width, inside.top(), width, inside.height())
            self._paint_picture(painter, room)
            self._paint_words(painter, inside.adjusted(0, 0, -width - 8, 0))

    def _paint_picture(self, painter: QPainter, room: QRectF) -> None:
        paint = partial(
            paint_picture, self._game, self._rule.key, box=QRectF(0, 0, room.width(), room.height())
        )
        key = f"{self._game} {self._rule.key} {current_language()}"
        painter.drawPixmap(room.topLeft(), cached(key, room.size(), self.devicePixelRatioF(), paint))

    def _paint_words(self, painter: QPainter, room: QRectF) -> None:
        title, advice = _lines(self._rule, room.width())
        if any(_height(*_lines(rule, room.width())) > room.height() for rule in self._rules):  # All or none.
            advice = []
        if _height(title) > room.height() + 4:
            write(painter, str(self._rule.title), room, 15, bold=True, smallest=11)
            return
        block = around(room.center(), room.width(), _height(title, advice))
        write_lines(painter, title, cut_top(block, _height(title)), 15, theme.TEXT, bold=True)
        write_lines(painter, advice, block, 13, theme.MUTED)


class CourseGrid(QWidget):
    picked = Signal(str)  # A rule's key.

    def __init__(self, game: str, rules: Sequence[Rule]) -> None:
        super().__init__()
        self.tiles = {rule.key: LessonTile(game, rules, rule) for rule in rules}
        grid, height = QGridLayout(self), (len(rules) + 1) // 2
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(6)
        for place, (key, tile) in enumerate(self.tiles.items()):
            tile.clicked.connect(partial(self.picked.emit, key))
            grid.addWidget(tile, place % height, place // height)

    def show_progress(self, done: Collection[str]) -> None:
        coming = next((key for key in self.tiles if key not in done), None)
        for key, tile in self.tiles.items():
            tile.show_state(key in done, key == coming)
