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
    def show_at(self, centre: QPointF, head_start: int, size: float = 13, brief: bool = False) -> None:
        """It is hidden for none. A `brief` one has only the number."""
        if head_start:
            box = around(centre, tag_width(head_start, size, brief), size * 1.4)
            self.display(box, paint_tag, head_start, size, brief)
        else:
            self.hide()


def tag_width(head_start: int, size: float, brief: bool = False) -> float:
    return text_width(_words(head_start, brief), size, True) + size * 1.1


def paint_tag(painter: QPainter, box: QRectF, head_start: int, size: float, brief: bool = False) -> None:
    plate(painter, box, box.height() / 2, theme.GOOD)
    write_title(painter, _words(head_start, brief), box, size, theme.INK)


def _words(head_start: int, brief: bool) -> str:
    return f"+{head_start}" if brief else head_start_words(head_start)
