"""The rows of the review's column: each is a button with two lines, and figures at its right."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames.engine.review import Grade
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_left, grown, rows
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.grades import paint_grade
from boardgames.views.common.lettering import RIGHT, text_width, write
from boardgames.views.common.widgets import Button, plain_tip

Picture = Callable[[QPainter, QRectF], None]


@dataclass(frozen=True)
class RowText:
    title: str
    detail: str = ""
    figure: str = ""
    small_figure: str = ""
    grade: Grade | None = None


class Row(Button):
    def __init__(self, height: int) -> None:
        super().__init__()
        self.words = RowText("")
        self.edge = ""  # The colour in which the table shows this row's move.
        self.picture: Picture | None = None
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_words(self, words: RowText | None, edge: str = "", picture: Picture | None = None) -> None:
        self.setVisible(words is not None)
        if picture or self.picture:
            self.picture = picture
            self.update()
        if words and (words, edge) != (self.words, self.edge):
            self.words, self.edge = words, edge
            parts = (words.title, words.detail, words.figure, words.small_figure)
            self.setAccessibleName(". ".join(filter(None, parts)))
            self.setToolTip(plain_tip(words.title))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        words, box = self.words, grown(QRectF(self.rect()), -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ground = theme.HOVER if self.underMouse() and self.isEnabled() else theme.RAISED
            plate(painter, box, 9, ground if self.isEnabled() else faded(theme.RAISED, 0.5))
            if self.edge:
                plate(painter, grown(box, -1), 8, None, self.edge, 2, dash=self.edge == theme.TEXT)
            if self.hasFocus():
                plate(painter, grown(box, -3.5 if self.edge else -1), 6, None, theme.FOCUS, 2)
            inside = box.adjusted(11, 3, -10, -3)
            if words.grade:
                paint_grade(painter, cut_left(inside, 26, 9).center(), words.grade, 21)
            if self.picture:
                inside.adjust(-4, 0, 0, 0)
                self.picture(painter, cut_left(inside, 44, 6).adjusted(0, 2, 0, -2))
            upper, lower = rows(QRectF(inside.left(), inside.center().y() - 17, inside.width(), 34), 2)
            if not (words.detail or words.small_figure or self.picture):
                upper = inside
            taken = write(painter, words.small_figure, lower, 12.5, theme.MUTED, align=RIGHT)
            is_long = text_width(words.title, 14, bold=True) > inside.width() - taken - 8
            title = upper if words.detail or self.picture or is_long else inside
            beside = write(painter, words.figure, upper, 14, bold=True, align=RIGHT)
            write(painter, words.title, title.adjusted(0, 0, -beside - 8, 0), 14, bold=True, smallest=11)
            write(painter, words.detail, lower.adjusted(0, 0, -taken - 8, 0), 12.5, theme.MUTED, smallest=11)
