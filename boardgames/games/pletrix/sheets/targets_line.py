"""The medal targets of the sheet that is chosen in a gallery."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.engine.game import excerpt
from boardgames.games.pletrix.sheets.gallery import SheetGallery
from boardgames.games.pletrix.views.medals import paint_targets
from boardgames.host.names import points, shown_name
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_left
from boardgames.views.common.lettering import RIGHT, text_width, write
from boardgames.views.common.widgets import Painted


class TargetsLine(Painted):
    """The three medals of the gallery's chosen sheet, and the best total of the gallery's person."""

    def __init__(self, gallery: SheetGallery) -> None:
        super().__init__(self._paint_line)
        self._gallery = gallery
        self.setFixedHeight(26)
        gallery.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.setAccessibleName(self._gallery.chosen.standing)
        self.redraw()

    def _paint_line(self, painter: QPainter, box: QRectF) -> None:
        card, name = self._gallery.chosen, shown_name(self._gallery.player.name)
        room = QRectF(box)
        if card.targets:
            paint_targets(painter, cut_left(room, 174, 4), card.targets, card.best)
        if card.best is not None:
            words = tr("{name}'s best: {points}", name=excerpt(name), points=points(card.best))
            if text_width(words, 12) > room.width():
                words = tr("sheet|Best {points}", points=points(card.best))
        else:
            words = tr("Medals for playing alone") if card.targets else ""
        if text_width(words, 11) <= room.width():
            write(painter, words, room, 14, theme.MUTED, align=RIGHT)
