"""The one way in which anything moves."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

Step = Callable[[float], None]
Curve = QEasingCurve.Type


class Motion(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, startValue=0.0, endValue=1.0)
        self._step: Step | None = None
        self.valueChanged.connect(self._advance)
        self.finished.connect(self.finish)

    @property
    def running(self) -> bool:
        return self._step is not None

    def run(self, ms: int, step: Step, curve: Curve = Curve.Linear) -> None:
        """Calls `step` from 0 to exactly 1, after finishing the run before. With no time, only at 1."""
        self.finish()
        if ms:
            self.setDuration(ms)
            self.setEasingCurve(curve)
            self.start()
            self._step = step
        step(0.0 if ms else 1.0)

    def finish(self) -> None:
        step = self._step
        self.cancel()
        if step:
            step(1.0)

    def cancel(self) -> None:
        self._step = None
        self.stop()

    def _advance(self, value: float) -> None:
        if self._step and value != 1:
            self._step(value)
