"""Line icons, drawn on a grid of 24."""

from __future__ import annotations

from functools import cache, partial

from PySide6.QtCore import QByteArray, QRectF, QSizeF
from PySide6.QtGui import QGuiApplication, QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from boardgames.views.common import theme
from boardgames.views.common.art import rendered

_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0"
_PATHS = {
    "back": "M19 12H5M11 6l-6 6 6 6",
    "calendar": "M4 5.5h16v15H4zM4 10.5h16M8.5 3v4.5M15.5 3v4.5M8.5 15.5l2.5 2 4.5-4",
    "cards": "M9 4h10v14H9zM5 8v13h10",
    "chart": "M4 4v16h16M8 15l4-5 3 3 5-7",
    "check": "M5 12.5l4.5 4.5L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "coach": "M2 9.5L12 5l10 4.5L12 14zM6 11.5V16q6 5 12 0v-4.5M22 9.5V15",
    "dice": "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z"
    "M8.3 8.5h.4M11.8 12h.4M15.3 15.5h.4M15.3 8.5h.4M8.3 15.5h.4",
    "down": "M6 9l6 6 6-6",
    "edit": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "eraser": "M9 20l-5.5-5.5L14 4l7 7-9 9M9 20h11M8 10l7 7",
    "export": "M12 15V4M8 8l4-4 4 4M5 14v6h14v-6",
    "eye": "M2.5 12Q7 5.5 12 5.5T21.5 12Q17 18.5 12 18.5T2.5 12zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "first": "M7 6v12M17 6l-6 6 6 6",
    "flip": "M12 3v3M12 10.5v3M12 18v3M8.5 7L3 17h5.5zM15.5 7L21 17h-5.5z",
    "help": _RING + "M9.4 9.5a2.7 2.7 0 1 1 3.8 2.4q-1.2.6-1.2 1.8M12 16.9v.1",
    "hint": "M9.5 18h5M10.5 21h3M9.3 15q0-1.3-1.3-2.6a5.6 5.6 0 1 1 8 0q-1.3 1.3-1.3 2.6z",
    "history": _RING + "M12 7v5l3.5 2",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h4.5v-5h3v5H18V10",
    "import": "M12 4v11M8 11l4 4 4-4M5 14v6h14v-6",
    "last": "M17 6v12M7 6l6 6-6 6",
    "learn": "M12 7Q8 4 3 5v13q5-1 9 2q4-3 9-2V5q-5-1-9 2zM12 7v13",
    "list": "M9 6h11M9 12h11M9 18h11M4.3 6h.4M4.3 12h.4M4.3 18h.4",
    "next": "M9 6l6 6-6 6",
    "open": "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
    "pencil": "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5",
    "people": "M5.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2.5 20q.5-6 6.5-6t6.5 6"
    "M15.5 4.8a3.5 3.5 0 0 1 0 6.4M18 14.6q3.2 1.3 3.5 5.4",
    "phone": "M9 2.5h6a2.5 2.5 0 0 1 2.5 2.5v14a2.5 2.5 0 0 1-2.5 2.5H9A2.5 2.5 0 0 1 6.5 19V5"
    "A2.5 2.5 0 0 1 9 2.5zM11 18h2",
    "play": "M8 5l11 7-11 7z",
    "plus": "M12 5v14M5 12h14",
    "previous": "M15 6l-6 6 6 6",
    "print": "M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 14h10v6.5H7z",
    "redo": "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    "review": "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3L20.5 20.5",
    "save": "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
    "scales": "M12 4v16M8 20h8M5.5 7h13M5.5 7l-3 7a3 2.5 0 0 0 6 0zM18.5 7l-3 7a3 2.5 0 0 0 6 0z",
    "screen": "M3 4.5h18V16H3zM12 16v4M8 20h8",
    "settings": "M4 7h9M19 7h1M4 17h1M11 17h9"
    "M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "sheet": "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
    "take_back": "M11 6l-7 6 7 6zM20 6l-7 6 7 6z",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "trophy": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5M17 6h3.5q0 5-4 5M12 14v6M8 20h8",
    "turn": "M19.5 13a7.6 7.6 0 1 1-2.3-6.3L20 9.3M20 4v5.3h-5.3",
    "undo": "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "up": "M6 15l6-6 6 6",
    "warning": "M12 4L2.5 20h19zM12 10v4.5M12 17.3v.1",
}


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    drawing = (
        f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" fill="none" stroke="{colour}" stroke-width="1.9"'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return QSvgRenderer(QByteArray(drawing.encode()))


def paint_icon(painter: QPainter, name: str, box: QRectF, colour: str = theme.TEXT) -> None:
    _renderer(name, colour).render(painter, box)


@cache
def icon(name: str, colour: str = theme.TEXT) -> QIcon:
    result = QIcon()
    box = QRectF(0, 0, 20, 20)
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()} or {1}:
        for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, theme.DISABLED)):
            paint = partial(paint_icon, name=name, box=box, colour=ink)
            result.addPixmap(rendered(QSizeF(20, 20), ratio, paint), mode)
    return result
