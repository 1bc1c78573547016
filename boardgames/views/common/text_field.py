"""The one line of text that people type, which keeps the last Hangul syllable of a name.

That syllable is still being composed when Enter or a button is pressed. fcitx5 sends it only after the Enter
that ends it, and drops it on a click elsewhere.
"""

import time
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.keys import edits_text

_ECHO_SECONDS = 1.0


class TextField(Guarded, QLineEdit):
    _unfinished = ""
    # Entered here, so the input method's late copy is dropped, whichever field has the focus by then.
    _echo: ClassVar[tuple[str, float]] = "", 0.0

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        return isinstance(event, QMouseEvent) or edits_text(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        echo, until = TextField._echo
        is_echo = event.commitString() == echo and time.monotonic() < until
        if is_echo or event.preeditString():
            TextField._echo = "", 0.0
        if not is_echo:
            self._unfinished = event.preeditString()
            super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish_syllable()
        super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._finish_syllable()
        super().focusOutEvent(event)

    def _finish_syllable(self) -> None:
        if not (syllable := self._unfinished):
            return
        before = self.text()
        QGuiApplication.inputMethod().commit()
        if self.text() == before:
            event = QInputMethodEvent()
            event.setCommitString(syllable)
            self.inputMethodEvent(event)
        self._unfinished = ""
        TextField._echo = syllable, time.monotonic() + _ECHO_SECONDS
