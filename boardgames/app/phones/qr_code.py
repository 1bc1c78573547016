"""Paints a link as a QR code."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from boardgames.views.common.boxes import around
from boardgames.views.common.drawing import plate

QUIET_ZONE = 4  # In modules, as the standard asks.


def paint_qr_code(painter: QPainter, box: QRectF, link: str) -> None:
    """Black on white, and every module the same whole number of physical pixels, for a poor camera."""
    import segno

    rows = segno.make_qr(link, error="L", mask=0).matrix
    size, ratio = len(rows), painter.device().devicePixelRatioF()
    pixels = bytes(0 if dark else 255 for row in rows for dark in row)
    module = max(1, int(box.width() * ratio) // (size + 2 * QUIET_ZONE)) / ratio
    code = around(box.center(), size * module, size * module)
    code.moveTo(round(code.left() * ratio) / ratio, round(code.top() * ratio) / ratio)
    spare = (box.width() - code.width()) / 2 - QUIET_ZONE * module
    plate(painter, box, min(10, 3 * spare), "white")  # A rounder corner would cut into the quiet zone.
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.drawImage(code, QImage(pixels, size, size, size, QImage.Format.Format_Grayscale8))
