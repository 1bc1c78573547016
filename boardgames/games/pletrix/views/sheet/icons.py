"""The signs on a sheet. Each is drawn to suit a cell of side `size` around `centre`."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames.games.pletrix.engine.figures import SINGLE
from boardgames.games.pletrix.engine.sheet import LETTERS, SAVED_BONUSES, Bonus
from boardgames.games.pletrix.host.signs import Sign
from boardgames.games.pletrix.views.sheet.shapes import hatching, outline, star
from boardgames.games.pletrix.views.sheet.style import SCREEN, WHITE, Style
from boardgames.views.common.drawing import circle, dashed, draw, frame, plate, rounded, strokes
from boardgames.views.common.lettering import write_centred

_STAR_EDGE = "#755400"


def paint_sign(painter: QPainter, sign: Sign, style: Style = SCREEN) -> None:
    """In cells, with a1 at the origin."""
    centre = QPointF(sign.x, sign.y)
    if sign.kind == "start":
        paint_start(painter, centre, sign.size, style)
    elif sign.kind == "bonus":
        paint_bonus(painter, Bonus(sign.text), centre, sign.size, style)
    elif sign.kind == "star":
        paint_star(painter, int(sign.text), centre, sign.size, style)
    elif sign.kind == "key":
        paint_key(painter, sign.text, centre, sign.size, style)
    else:
        paint_lock(painter, sign.text, centre, sign.size, style, opened=sign.kind == "open lock")


def paint_bonus(painter: QPainter, bonus: Bonus, centre: QPointF, size: float, style: Style = SCREEN) -> None:
    """Bonuses that are saved are round; those used at once are square, like the cells that they fill."""
    with frame(painter, centre, size):
        if bonus not in SAVED_BONUSES:
            plate(painter, QRectF(-0.33, -0.33, 0.66, 0.66), 0.1, WHITE, style.ink, 0.045)
            draw(painter, strokes((-0.23, 0, -0.05, 0), (-0.14, -0.09, -0.14, 0.09)), None, style.ink, 0.06)
            write_centred(painter, bonus.value, QPointF(0.12, 0), 0.46, 0.3, style.ink)
            return
        ground, ink = (style.ink, WHITE) if style.shaded else (WHITE, style.ink)
        draw(painter, circle(0, 0, 0.38), ground, style.ink, 0.045)
        if bonus == Bonus.DOUBLE:
            draw(painter, strokes((-0.23, -0.06, -0.08, 0.09), (-0.23, 0.09, -0.08, -0.06)), None, ink, 0.06)
            write_centred(painter, "2", QPointF(0.12, 0), 0.46, 0.3, ink)
        elif bonus == Bonus.COPY:
            plate(painter, QRectF(-0.19, -0.19, 0.26, 0.26), 0.04, None, ink, 0.05)
            plate(painter, QRectF(-0.1, -0.1, 0.33, 0.33), 0.06, ink, ground, 0.045)
        else:
            arc, ring = QPainterPath(), QRectF(-0.19, -0.18, 0.38, 0.38)
            arc.arcMoveTo(ring, 50)
            arc.arcTo(ring, 50, 285)
            draw(painter, arc, None, ink, 0.07)
            draw(painter, strokes((0.21, -0.22, 0.22, -0.03, 0.03, -0.05, 0.21, -0.22)), ink, ink, 0.02)


def paint_start(painter: QPainter, centre: QPointF, size: float, style: Style = SCREEN) -> None:
    with frame(painter, centre + QPointF(0, 0.03 * size), size):
        draw(painter, star(0.35, 0.165), None, style.ink, 0.05)


def paint_star(painter: QPainter, value: int, centre: QPointF, size: float, style: Style = SCREEN) -> None:
    with frame(painter, centre + QPointF(0, 0.04 * size), size):
        draw(painter, star(0.47, 0.3), style.star, _STAR_EDGE if style.solid else style.ink, 0.04)
        write_centred(painter, str(value), QPointF(0, 0), 0.44, 0.5, style.ink)


def paint_lock(
    painter: QPainter,
    shape: str,
    centre: QPointF,
    size: float,
    style: Style = SCREEN,
    *,
    opened: bool = False,
) -> None:
    """`shape` is the `key_name` that it shares with its key."""
    ground, ink = (style.ink, WHITE) if style.solid and not opened else (WHITE, style.ink)
    with frame(painter, centre, size):
        left = 0.08 if opened else -0.15
        shackle = strokes((left, -0.1, left, -0.2))
        shackle.arcTo(QRectF(left, -0.35, 0.3, 0.3), 180, -180)
        shackle.lineTo(left + 0.3, -0.19 if opened else -0.1)
        draw(painter, shackle, None, style.ink, 0.07)
        plate(painter, QRectF(-0.28, -0.13, 0.56, 0.47), 0.07, ground, style.ink, 0.04)
        write_centred(painter, shape, QPointF(0, 0.11), 0.36, 0.46, ink)


def paint_key(painter: QPainter, shape: str, centre: QPointF, size: float, style: Style = SCREEN) -> None:
    ground, ink = (style.ink, WHITE) if style.solid else (WHITE, style.ink)
    with frame(painter, centre, size):
        blade = strokes((0, 0, 0.31, 0.31), (0.31, 0.31, 0.22, 0.39), (0.2, 0.2, 0.11, 0.28))
        draw(painter, blade, None, style.ink, 0.085)
        draw(painter, circle(-0.1, -0.1, 0.27), ground, style.ink, 0.04)
        # A triangle looks centred only when it stands towards its tip.
        lift = {"▲": -0.03, "▼": 0.04, "♥": 0.02}.get(shape, 0)
        write_centred(painter, shape, QPointF(-0.1, lift - 0.1), 0.34, 0.42, ink)


def paint_badge(
    painter: QPainter, panel: int, centre: QPointF, size: float, style: Style = SCREEN, text: str = ""
) -> None:
    """A panel's letter on its colour, or other `text`."""
    colours = style.panels[panel]
    with frame(painter, centre, size):
        shape = rounded(QRectF(-0.48, -0.48, 0.96, 0.96), 0.26)
        draw(painter, shape, colours.bright if style.solid else WHITE, None if style.solid else style.ink)
        write_centred(painter, text or LETTERS[panel], QPointF(0, 0), 0.68, 0.82, style.ink)


def paint_points(
    painter: QPainter, panel: int, points: int, centre: QPointF, size: float, style: Style, scored: bool
) -> None:
    """A circle of C or E. Once scored it is filled, and crossed out around its number."""
    colours = style.panels[panel]
    with frame(painter, centre, size):
        draw(painter, circle(0, 0, 0.39), colours.bright if scored else WHITE, colours.deep, 0.05)
        if scored:
            arms = [(0.25 * x, 0.25 * y, 0.39 * x, 0.39 * y) for x in (-1, 1) for y in (-1, 1)]
            draw(painter, strokes(*arms), None, style.ink, 0.075)
        write_centred(painter, str(points), QPointF(0, 0), 0.42, 0.62, style.ink)


def paint_hatched(painter: QPainter, centre: QPointF, size: float, style: Style = SCREEN) -> None:
    """A cell of a highlighted figure, for legends."""
    with frame(painter, centre - QPointF(0.36, 0.36) * size, 0.72 * size):
        if style.solid:
            draw(painter, hatching(SINGLE), None, style.soft_ink, 0.04)
        paint_highlight_edge(painter, outline(SINGLE, 0, 0.14), style.ink, 0.06, style)


def paint_highlight_edge(
    painter: QPainter, edge: QPainterPath, colour: str, width: float, style: Style
) -> None:
    """On paper it is dashed, since an unbroken ring is how a player draws a figure."""
    if style.shaded:
        draw(painter, edge, None, colour, width)
    else:
        dashed(painter, edge, colour, width)
