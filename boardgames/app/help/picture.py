"""What a game draws for an image in its rules."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

WIDTH = 600  # The most that fits beside the contents.

Picture = tuple[QSizeF, Callable[[QPainter], None]]
