"""One card on the table, and its way from one place to the next."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.card_painter import CORNER_SHARE, paint_card
from boardgames.games.lost_cities.views.placements import Look, Placement
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import halo, plate
from boardgames.views.common.lettering import pill
from boardgames.views.common.motion import Motion
from boardgames.views.common.sprite import DRAGGED, FLYING, PIECES, Sprite
from boardgames.views.common.table_view import TableView

_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)
_TURNING_SHARE = 0.45  # Of a flight: a card turns early, so that its face is seen to travel.
_SETTLE = QEasingCurve(QEasingCurve.Type.OutCubic)


class CardItem(Sprite):
    """`placement` is always the truth. Only `box`, where it is drawn, lags behind during a flight."""

    shares_pictures = True

    def __init__(self, table: TableView[CitiesModel]) -> None:
        super().__init__(table, PIECES, bleed=10)
        self.placement: Placement | None = None
        self._start = QRectF()
        self._wait = 0.0
        self._turning = False
        self._travelling = False
        self._flight = Motion(table)

    @property
    def moving(self) -> bool:
        return self._flight.running

    @property
    def aloft(self) -> bool:
        return self.zValue() >= FLYING

    def go(self, placement: Placement, ms: int, wait_ms: int = 0, turning: bool = False) -> None:
        """With `turning`, the card starts face down and is turned over on its way."""
        before, self.placement = self.placement, placement
        self._travelling = before is None or before.zone != placement.zone or self.aloft
        self._flight.cancel()
        self._start, self._turning = QRectF(self.box), turning
        if not ms or (self.box == placement.box and not turning):
            self.land()
            return
        self._wait = wait_ms / (ms + wait_ms)
        self._flight.run(ms + wait_ms, self._fly)

    def land(self) -> None:
        self._flight.cancel()
        if self.placement:
            self._draw(self.placement.box, self.placement.look)
            self.setZValue(PIECES + self.placement.order)

    def stretch_to(self, placement: Placement, zoom: float) -> None:
        """Stands in with the picture that it has while the window is being resized. `land` sharpens it."""
        self._flight.cancel()
        self.placement, self.box = placement, placement.box
        self.put_at(self.box.topLeft())
        shown = self.pixmap().deviceIndependentSize() + QSizeF(2, 2) * self.offset().x()
        wanted = self.box.size() * zoom
        self.setTransform(
            QTransform.fromScale(wanted.width() / shown.width(), wanted.height() / shown.height())
        )
        self.setZValue(PIECES + placement.order)

    def carry(self, centre: QPointF) -> None:
        self._flight.cancel()
        if self.placement:
            box = QRectF(self.placement.box)
            box.moveCenter(centre)
            self._draw(box, self.placement.look)
            self.setZValue(DRAGGED)

    def retire(self) -> None:
        self._flight.cancel()
        self.placement = None
        self.hide()

    def _fly(self, time: float) -> None:
        if self.placement is None or time == 1:
            self.land()
            return
        if time < self._wait and self.isVisible():
            return
        time = max(0.0, (time - self._wait) / (1 - self._wait))
        share = (_EASE if self._travelling else _SETTLE).valueForProgress(time)
        start, end = self._start, self.placement.box
        box = QRectF(
            start.topLeft() + (end.topLeft() - start.topLeft()) * share,
            start.size() + (end.size() - start.size()) * share,
        )
        look = self.placement.look
        if self._turning:
            turned = min(1.0, time / _TURNING_SHARE)
            look = look if turned >= 0.5 else Look(None)
            narrowing = box.width() * (1 - max(0.04, abs(1 - 2 * turned))) / 2
            box.adjust(narrowing, 0, -narrowing, 0)
        self._draw(box, look)
        self.setZValue((FLYING if self._travelling else PIECES) + self.placement.order)

    def _draw(self, box: QRectF, look: Look) -> None:
        assert self.placement is not None
        size = self.placement.box.size()
        if self.moving and self._start.width() > 1.8 * size.width():
            size = self._start.size()  # A picture that is enlarged this much would be a blur.
        self.repaint(size, _paint, look)
        self.box = QRectF(box)
        self.put_at(box.topLeft())
        exact = box.size() == size
        self.set_smooth(not exact)
        scale = QTransform.fromScale(box.width() / size.width(), box.height() / size.height())
        self.setTransform(QTransform() if exact else scale)
        self.show()


def _paint(painter: QPainter, box: QRectF, look: Look) -> None:
    radius = box.height() * CORNER_SHARE
    if look.mark:
        colour = theme.GOLD if look.mark == "chosen" else theme.FOCUS
        halo(painter, grown(box, 2), radius + 2, colour, 6, 0.7)
        plate(painter, grown(box, 3), radius + 3, colour)
        plate(painter, grown(box, 0.8), radius + 1, theme.NIGHT)
    else:
        halo(painter, box.translated(0, 1), radius, "#000000", 3, 0.6)
    paint_card(painter, box, look.card, look.mirrored, look.index_zoom)
    if look.tag == "new":
        pill(painter, QPointF(box.width() * 0.42, box.bottom() - 12), tr("card|New"), 14, theme.FOCUS)
    elif look.tag == "either":
        pill(painter, QPointF(box.right() - 4, box.bottom() - 4), "?", 11, theme.FOCUS)
