"""What a game may add to its Learn page."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from collections.abc import Callable

    from boardgames.engine.record import Player
    from boardgames.household.history import History


class NextStep(NamedTuple):
    """The one thing that the page proposes."""

    title: str
    words: str
    caption: str  # Of its button.
    go: Callable[[], object]


class GamePart(QWidget):
    """A tab beside the course. It gets about 560 by 280 on a small screen, and scrolls if it needs more."""

    title: str

    def refresh(self, person: Player, history: History | None) -> None:
        """Called at first, and whenever either has changed. The history is None while it is being read."""
        raise NotImplementedError

    def next_step(self) -> NextStep | None:
        """Asked after `refresh`. Until a lesson is finished, it counts and opens the page on this tab."""
        return None
