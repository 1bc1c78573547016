"""Keeps a picture from one launch to the next, because rendering the covers would delay the first paint."""

from __future__ import annotations

import zlib
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from boardgames.storage.atomic import write_atomically

if TYPE_CHECKING:
    from pathlib import Path

_FORMAT = QImage.Format.Format_RGB32


def load_picture(path: Path, key: str, width: int, height: int) -> QImage | None:
    """None unless the file holds exactly the picture that was kept under this key."""
    with suppress(OSError):
        data = memoryview(path.read_bytes())
        if data[:4] == _seal(key, data[4:]) and len(data) == 4 + 4 * width * height:
            return QImage(data[4:], width, height, _FORMAT).copy()
    return None


def keep_picture(path: Path, key: str, picture: QImage) -> None:
    opaque = picture.convertToFormat(_FORMAT)
    pixels = bytes(opaque.constBits())
    with suppress(OSError):  # It can be rendered again.
        write_atomically(path, _seal(key, pixels) + pixels)


def _seal(key: str, pixels: bytes | memoryview) -> bytes:
    return zlib.crc32(pixels, zlib.crc32(key.encode())).to_bytes(4)
