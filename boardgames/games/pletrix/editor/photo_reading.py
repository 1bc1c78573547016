"""Reads a photo in the worker process, where a huge or damaged one can't hold up or harm the window."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from boardgames.ai.requests import Request
from boardgames.language import Text

MOST_MEGAPIXELS = 120
LONGEST_SIDE = 2560  # On a photo of a whole page, a cell is still about 60 pixels wide.
# Only these are bundled, so only these are read, whatever other plugins Qt has here.
_SIGNATURES = {b"\xff\xd8\xff": b"jpeg", b"\x89PNG": b"png"}
_HEIF_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_BYTES_PER_PIXEL = 8  # At most, in a scan with 16 bits to a colour.
_FORMAT = QImage.Format.Format_RGB888
DAMAGED = Text("It is damaged. Copy it from the phone or the scanner again.")


class Pixels(NamedTuple):
    width: int
    height: int
    data: bytes

    def image(self) -> QImage:
        image = QImage(self.data, self.width, self.height, len(self.data) // self.height, _FORMAT)
        return image.convertToFormat(QImage.Format.Format_RGB32)


@dataclass(frozen=True)
class PhotoRequest(Request[Pixels | Text]):
    path: Path

    def answers(self) -> Iterable[Pixels | Text]:
        return [read_photo(self.path)]


def read_photo(path: Path) -> Pixels | Text:
    """Upright and scaled down, or else why not, and what to do."""
    try:
        with path.open("rb") as file:
            start = file.read(16)
    except OSError:
        return Text("The file can't be opened. Copy it to this computer first.")
    kind = next((kind for signature, kind in _SIGNATURES.items() if start.startswith(signature)), None)
    if kind is None and start[4:].startswith(_HEIF_BRANDS):
        return Text("It is a HEIC photo. Export it as JPEG, or take a screenshot of it and choose that.")
    if kind is None:
        return Text("It isn't a JPEG or PNG picture. Save it as one, or take a screenshot of it.")
    reader = QImageReader(str(path), kind)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        return Text("It has more than {most} megapixels. Choose a smaller copy.", most=MOST_MEGAPIXELS)
    if max(size.width(), size.height()) > LONGEST_SIDE:
        smaller = size.scaled(LONGEST_SIDE, LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(smaller.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * _BYTES_PER_PIXEL)  # In megabytes.
    image = reader.read()
    if image.isNull():
        return DAMAGED
    image.setDevicePixelRatio(1)  # Qt takes "@2x" in a file's name for a scale.
    on_white = QImage(image.size(), _FORMAT)
    on_white.fill(Qt.GlobalColor.white)
    with QPainter(on_white) as painter:
        painter.drawImage(0, 0, image)
    return Pixels(on_white.width(), on_white.height(), bytes(on_white.constBits()))
