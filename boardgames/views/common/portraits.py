"""The computer players' faces."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from boardgames.definition import Character
from boardgames.engine.record import Player
from boardgames.host.characters import Mood, character, portrait
from boardgames.host.timeline import Timeline
from boardgames.views.common import theme
from boardgames.views.common.art import cached, rendered
from boardgames.views.common.boxes import grown, square
from boardgames.views.common.drawing import circle, draw, plate

# Two computers of one level have the same face, in rings of different colours.
_RINGS = (theme.PAPER, "#ff6a5c", "#4fd0ff", "#7be06a", "#ffb03c", "#e08aff")


class Face(NamedTuple):
    character: Character
    mood: Mood = "calm"
    ring: str = _RINGS[0]


def face_of(game: str, players: Sequence[Player], seat: int, mood: Mood = "calm") -> Face | None:
    """None for a person."""
    found = character(game, players[seat].level)
    twins = sum(player.level == players[seat].level for player in players[:seat])
    return Face(found, mood, _RINGS[twins % len(_RINGS)]) if found else None


def seat_face(timeline: Timeline[Any], seat: int) -> Face | None:
    """As it looks in the present position."""
    is_computer = timeline.players[seat].level
    return face_of(timeline.game, timeline.players, seat, timeline.mood(seat)) if is_computer else None


def paint_face(painter: QPainter, box: QRectF, face: Face) -> None:
    ratio = painter.deviceTransform().m11()
    picture = cached(
        f"{face.character.key}{face[1:]}",
        box.size(),
        ratio,
        lambda inner: _paint(inner, box.width(), ratio, face),
    )
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def face_icon(face: Face) -> QIcon:
    box = QRectF(0, 0, 32, 32)
    return QIcon(rendered(box.size(), 2, lambda painter: paint_face(painter, box, face)))


def _paint(painter: QPainter, side: float, ratio: float, face: Face) -> None:
    box, edge = QRectF(0, 0, side, side), max(1.5, side / 32)
    art = rendered(
        QSizeF(side, side),
        ratio,
        lambda each: QSvgRenderer(portrait(face.character, face.mood)).render(each, box),
    )
    plate(painter, grown(box, -edge / 2), side / 2, theme.INK)  # A clip would have rough edges.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.drawPixmap(box, art, QRectF(art.rect()))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
    draw(painter, circle(side / 2, side / 2, (side - edge) / 2), None, face.ring, edge)
    if face.mood == "thinking":
        cloud = QRectF(side * 0.54, 0, side * 0.46, side * 0.24)
        plate(painter, cloud, side * 0.12, "#ffffff")
        for step in (-1, 0, 1):
            plate(
                painter, square(cloud.center() + QPointF(step * side * 0.12, 0), side * 0.08), side, theme.INK
            )
