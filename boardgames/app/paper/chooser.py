"""A game's own row in the print dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from boardgames.views.paper.job import Subject


class BlankChooser(QWidget):
    """Chooses which of a game's blanks to print."""

    changed = Signal()
    caption: str

    def blank(self) -> Subject:
        raise NotImplementedError

    def keep(self) -> None:
        """Its blank has been printed or saved."""
