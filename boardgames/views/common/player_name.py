"""A player's name on a table, with a tag if they have hints or the coach."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.host.assistance import TAGS, Assistance
from boardgames.views.common import theme
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import LEFT, text_width, write_bold

ICONS = {Assistance.HINTS: "hint", Assistance.COACH: "coach"}


def write_name(
    painter: QPainter,
    name: str,
    level: Assistance | None,
    line: QRectF,
    size: float,
    colour: str,
    *,
    align: float = LEFT,
    smallest: float = 0.0,
) -> None:
    """The tag gives up its word before the name has to shrink."""
    if level is None:
        write_bold(painter, name, line, size, colour, align=align, smallest=smallest)
        return
    height, gap, word = max(16.0, size * 0.95), size * 0.3, str(TAGS[level])
    width = text_width(word, height * 0.68, bold=True) + height * 1.6
    if text_width(name, size, bold=True) + gap + width > line.width():
        word, width = "", height * 1.3
    room = line.adjusted(0, 0, -width - gap, 0).translated(align * (width + gap), 0)
    taken = write_bold(painter, name, room, size, colour, align=align, smallest=smallest) + gap
    left = line.left() + taken if align == LEFT else line.right() - taken - width
    tag = QRectF(left, line.center().y() - height / 2, width, height)
    plate(painter, tag, height / 2, "#12333a", theme.ADVICE, 1)
    icon = QRectF(left + height * 0.25, tag.top() + height * 0.1, height * 0.8, height * 0.8)
    paint_icon(painter, ICONS[level], icon, theme.ADVICE)
    write_bold(painter, word, tag.adjusted(height * 1.15, 0, 0, 0), height * 0.68, theme.ADVICE)
