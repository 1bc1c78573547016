"""Where everything lies on the table, for any sheet and any window."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.views.sheet.faces import face_rows
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.views.common.boxes import around, columns, cut_left, cut_top

DESIGN_SIZE = QSizeF(1200, 660)
NARROW_SIZE = QSizeF(980, 640)  # Without the side bar.
HEADER = 30  # Of a panel's card.
_MARGIN, _GAP, _PADDING = 12, 10, 9
_LANE, _SIDE, _GROUP = 98, 228, 140
_FACE_ROW = 19  # The lane is higher by this for each different die of a group.
_CONSOLE = QSizeF(312, 262)
_NARROWEST_CARD = 236
_LARGEST_CELL, _FAIR_CELL, _CHILDS_CELL = 48.0, 27.0, 84.0
_NO_HEADING = 0.001  # The card has its own, and none at all would make the panel a miniature.


@dataclass(frozen=True)
class Places:
    whole: QRectF
    groups: tuple[QRectF, ...]
    banner: QRectF
    sheet: QRectF  # The five cards and the console.
    cards: tuple[QRectF, ...]
    panels: tuple[PanelBox, ...]
    console: QRectF
    side: QRectF

    def faces(self, panel: int) -> QRectF:
        """At the foot of a group's tray."""
        return self.groups[panel].adjusted(5, _LANE - 5, -5, -5)

    def card_at(self, point: QPointF) -> int | None:
        return next((panel for panel, card in enumerate(self.cards) if card.contains(point)), None)


def lay_out(sheet: Sheet, size: QSizeF, side_bar: bool = True) -> Places:
    whole = QRectF(QPointF(), size)
    room = _room(whole)
    lane = QRectF(room.left(), room.top(), room.width() * 0.555, _LANE + _FACE_ROW * face_rows(sheet))
    banner = QRectF(QPointF(lane.right() + _GAP, lane.top()), QPointF(room.right(), lane.bottom()))
    below = room.adjusted(0, lane.height() + _GAP, 0, 0)
    area = below.adjusted(0, 0, -_SIDE - _GAP if side_bar else 0, 0)
    spans = [PanelBox(panel, QPointF(), 1, _NO_HEADING).extent.size() for panel in sheet.panels]
    cell = _common_cell(spans, area.size())
    *cards, console = _slots(*_tracks(spans, cell), area)
    boxes = []
    for panel, span, card in zip(sheet.panels, spans, cards, strict=True):
        body = card.adjusted(_PADDING, HEADER + _PADDING, -_PADDING, -_PADDING)
        # One huge panel must not make the others hard to click.
        own = max(cell, min(_FAIR_CELL, body.width() / span.width(), body.height() / span.height()))
        corner = body.center() - QPointF(span.width(), span.height()) * own / 2
        boxes.append(PanelBox(panel, corner, own, _NO_HEADING))
    side = below.adjusted(below.width() - _SIDE, 0, 0, 0) if side_bar else QRectF()
    return Places(whole, tuple(columns(lane, 5, 6)), banner, area, tuple(cards), tuple(boxes), console, side)


def lay_out_few(sheet: Sheet, size: QSizeF, panels: Sequence[int]) -> Places:
    """For a first step: large cards in one row, and a wide banner. The other panels get empty boxes."""
    whole = QRectF(QPointF(), size)
    area = _room(whole)
    banner = cut_top(area, _LANE + _FACE_ROW * face_rows(sheet), _GAP)
    groups = {panel: cut_left(banner, _GROUP, _GAP) for panel in panels}
    side = area.adjusted(area.width() - _CONSOLE.width(), 0, 0, 0)
    area.setRight(side.left() - _GAP)
    console = around(side.center(), _CONSOLE.width(), _CONSOLE.height()).translated(0, 40)
    spans = {p: PanelBox(sheet.panels[p], QPointF(), 1, _NO_HEADING).extent.size() for p in panels}
    across, width = sum(span.width() for span in spans.values()), area.width() - _GAP * (len(panels) - 1)
    row = QRectF(area)
    cards = {panel: cut_left(row, width * spans[panel].width() / across, _GAP) for panel in panels}
    cell = min(
        _CHILDS_CELL,
        (width - 4 * _PADDING * len(panels)) / across,
        (area.height() - HEADER - 4 * _PADDING) / max(span.height() for span in spans.values()),
    )
    boxes = [PanelBox(panel, QPointF(), 1, _NO_HEADING) for panel in sheet.panels]
    for panel, span in spans.items():
        middle = cards[panel].adjusted(0, HEADER, 0, 0).center()
        corner = middle - QPointF(span.width(), span.height()) * cell / 2
        boxes[panel] = PanelBox(sheet.panels[panel], corner, cell, _NO_HEADING)
    trays, shown = (tuple(each.get(p.index, QRectF()) for p in sheet.panels) for each in (groups, cards))
    return Places(whole, trays, banner, area, shown, tuple(boxes), console, side)


def _room(whole: QRectF) -> QRectF:
    """In a very wide or tall window the table keeps together, and space shows around it."""
    return around(
        whole.center(), min(whole.width(), 1440) - 2 * _MARGIN, min(whole.height(), 820) - 2 * _MARGIN
    )


def _tracks(spans: list[QSizeF], cell: float) -> tuple[list[float], list[float]]:
    """The least widths of three columns and heights of two rows."""
    frame, least = QSizeF(2 * _PADDING, 2 * _PADDING + HEADER), QSizeF(_NARROWEST_CARD, 0)
    sizes = [*((span * cell + frame).expandedTo(least) for span in spans), _CONSOLE]
    widths = [max(size.width() for size in sizes[column::3]) for column in range(3)]
    return widths, [max(size.height() for size in row) for row in (sizes[:3], sizes[3:])]


def _common_cell(spans: list[QSizeF], room: QSizeF) -> float:
    low, high = 1.0, _LARGEST_CELL
    for _ in range(12):
        cell = (low + high) / 2
        widths, heights = _tracks(spans, cell)
        fits = sum(widths) + 2 * _GAP <= room.width() and sum(heights) + _GAP <= room.height()
        low, high = (cell, high) if fits else (low, cell)
    return low


def _slots(widths: list[float], heights: list[float], area: QRectF) -> list[QRectF]:
    wider = (area.width() - sum(widths) - 2 * _GAP) / 3
    taller = (area.height() - sum(heights) - _GAP) / 2
    return [
        QRectF(
            area.left() + sum(widths[:column]) + column * (wider + _GAP),
            area.top() + sum(heights[:row]) + row * (taller + _GAP),
            widths[column] + wider,
            heights[row] + taller,
        )
        for row in range(2)
        for column in range(3)
    ]
