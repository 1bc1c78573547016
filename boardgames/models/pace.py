"""The speed of motion and of the computer's moves."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer

SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}


@dataclass
class Pace:
    """Shared by every table, and read afresh for each movement, so a new setting holds at once."""

    speed: str = "normal"

    def ms(self, at_normal_speed: int) -> int:
        """0 when motion is off."""
        return round(at_normal_speed * SPEEDS.get(self.speed, 1.0))


class PacedTimer(QObject):
    """The window's `Timer` for a host."""

    def __init__(self, pace: Pace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pace = pace
        self._then: Callable[[], None] = lambda: None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)

    def start(self, ms_at_normal_speed: int, then: Callable[[], None], paced: bool = True) -> None:
        self._then = then
        self._timer.start(self._pace.ms(ms_at_normal_speed) if paced else ms_at_normal_speed)

    def stop(self) -> None:
        self._timer.stop()

    def _fire(self) -> None:
        self._then()
