"""Derives every icon format, and the Windows installer's picture, from the one SVG."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SOURCE = Path(__file__).resolve().parents[2] / "resources" / "icon" / "boardgames.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
MACOS_MARGIN = 0.07  # The Dock's icons stand further from their edges.


def write_all(folder: Path) -> None:
    images = {size: png(size) for size in SIZES}
    for size, image in images.items():
        (folder / f"{size}.png").write_bytes(image)
    (folder / "boardgames.ico").write_bytes(ico(images))
    (folder / "boardgames.icns").write_bytes(icns())
    # Twice the size of the installer's side panel, to stay sharp on a dense screen.
    panel = drawn(328, 628, QRectF(54, 110, 220, 220), QColor("#141a26"))
    panel.convertToFormat(QImage.Format.Format_RGB888).save(str(folder / "installer.bmp"))


def drawn(width: int, height: int, place: QRectF, background: QColor) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(background)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter, place)
    return image


def png(size: int, margin: float = 0) -> bytes:
    inset = size * margin
    place = QRectF(inset, inset, size - 2 * inset, size - 2 * inset)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(drawn(size, size, place, QColor("transparent")))
    return bytes(buffer.data().data())


def ico(images: dict[int, bytes]) -> bytes:
    """Qt's own writer stores one size only."""
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    images = (chunk(kind, png(size, MACOS_MARGIN)) for kind, size in ICNS_SIZES.items())
    return chunk(b"icns", b"".join(images))


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
