"""Keeps the last Hangul syllable of a name, which is still being composed when Enter or a button is pressed.

fcitx5 sends that syllable only after the Enter that ends it, and drops it on a click elsewhere.
"""

import time

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

_ENDING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
_ECHO_SECONDS = 1.0


class Composition(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._unfinished = ""
        self._committed = ""  # Since `finish_before` asked.
        self._echo: tuple[str, float] | None = None  # Entered here, so the input method's copy is dropped.
        app.focusChanged.connect(self._follow)

    def finish_before(self, press: QEvent) -> None:
        field, text = QApplication.focusWidget(), self._unfinished
        if not (field and text and _leaves(field, press)):
            return
        self._committed = ""
        QApplication.inputMethod().commit()
        if not self._committed:
            event = QInputMethodEvent()
            event.setCommitString(text)
            QApplication.sendEvent(field, event)
        self._echo = text, time.monotonic() + _ECHO_SECONDS

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputMethodEvent):
            return False
        if self._echo and event.commitString() == self._echo[0] and time.monotonic() < self._echo[1]:
            self._echo = None
            return True
        self._unfinished = event.preeditString()
        self._committed = event.commitString() or self._committed
        if self._unfinished:
            self._echo = None
        return False

    def _follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        self._unfinished = ""
        if focused and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            focused.installEventFilter(self)


def _leaves(field: QWidget, press: QEvent) -> bool:
    if isinstance(press, QMouseEvent):
        return not field.rect().contains(field.mapFromGlobal(press.globalPosition()).toPoint())
    return isinstance(press, QKeyEvent) and press.key() in _ENDING_KEYS
