"""The tag that tells of a head start, beside a running score."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.host.names import head_start_words
from boardgames.views.common import theme
from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import plate
from boardgames.views.common.lettering import text_width, write_title
from boardgames.views.common.sprite import Sprite


class HeadStartTag(Sprite):
    def show_at(self, centre: QPointF, head_start: int, size: float = 13) -> None:
        """It is hidden for none."""
        if head_start:
            box = around(centre, tag_width(head_start, size), size * 1.4)
            self.display(box, paint_tag, head_start, size)
        else:
            self.hide()


def tag_width(head_start: int, size: float) -> float:
    return text_width(head_start_words(head_start), size, True) + size * 1.1


def paint_tag(painter: QPainter, box: QRectF, head_start: int, size: float) -> None:
    plate(painter, box, box.height() / 2, theme.GOOD)
    write_title(painter, head_start_words(head_start), box, size, theme.INK)
