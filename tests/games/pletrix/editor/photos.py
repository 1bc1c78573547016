"""Photos as a phone writes them."""

import struct

from PySide6.QtCore import QBuffer


def phone_jpeg(image, orientation=1):
    """With the Exif tag that says how to turn it: 6 is a quarter turn to the right."""
    buffer = QBuffer()
    image.save(buffer, "jpeg", 88)
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + buffer.data().data()[2:]
