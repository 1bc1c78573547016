"""A score that counts up to its value."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve

from boardgames.views.pletrix.stage import Stage


class Counter:
    def __init__(self, stage: Stage, display: Callable[[int], None]) -> None:
        self._stage = stage
        self._display = display
        self._owner: int | None = None
        self._target = self._shown = 0

    def show(self, value: int, owner: int) -> None:
        """It jumps instead when the score is now another seat's."""
        if (value, owner) == (self._target, self._owner):
            self._display(self._shown)
            return
        start, duration = self._shown, 450 if owner == self._owner else 0
        self._target, self._owner = value, owner

        def step(progress: float) -> None:
            self._shown = round(start + (value - start) * progress)
            self._display(self._shown)

        self._stage.animate(self, duration, step, QEasingCurve.Type.OutQuad)
