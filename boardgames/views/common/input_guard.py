"""One gesture is one act: a double click, a held key or a hurried second press acts only once.

Each of our controls, tables, pages and dialogs is `Guarded`, and judges the presses that reach it. Qt's own
dialogs and lists are left alone. Only a repeat is held back: another key, or a click somewhere else, passes.
"""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QShowEvent

from boardgames.views.common.keys import CONFIRM, MOVING, is_shortcut

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtWidgets import QAbstractScrollArea, QWidget
else:
    QAbstractScrollArea = QWidget = object  # A widget can have only one of Qt's classes as a base.

_PRESS_MS = 100  # A button acts on its release, so a longer press counts from this long before its end.
_SLIP = 20  # Pixels that a hand may slip between two clicks without meaning to.
_PRESSES = (QKeyEvent, QMouseEvent)
_REPEATING_SHORTCUTS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class Pauses(NamedTuple):
    """A press that comes sooner than this is a repeat."""

    repeat_ms: int = 200  # Nobody sees what one press did, and means the next, in less.
    new_scene_ms: int = 450  # The same, once the first press has brought up something else.
    appearing_seconds: float = 0.3


pauses = Pauses()


class Stage(NamedTuple):
    scene: object = None  # Changes when something else is on offer, such as another player's turn.
    step: object = None  # On a table, changes with every move.


class Guarded(QWidget):
    """Stands before the Qt class among a widget's bases. The widget's handlers never see a repeat."""

    slip = _SLIP  # Less, where small things to click lie side by side.
    appeared = float("-inf")

    def stage(self) -> Stage:
        return Stage()

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        """Whether this press is meant to be made again and again here. `moved`: the last one made a move."""
        return False

    def note_appearance(self) -> None:
        """What has only just come under the pointer or the keys can't be what a repeat was meant for."""
        self.appeared = time.monotonic()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QShowEvent):
            self.note_appearance()
        elif isinstance(event, _PRESSES):
            return _presses.deliver(self, event, super().event)
        return super().event(event)


class GuardedView(Guarded, QAbstractScrollArea):
    """For a list or a table, whose clicks arrive by another way than its keys."""

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, _PRESSES):
            return _presses.deliver(self, event, super().viewportEvent)
        return super().viewportEvent(event)


class GuardedList(GuardedView):
    """For a list whose rows open something. A double click counts if both of its clicks were on the list."""

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        return isinstance(event, QMouseEvent) or event.text().isalpha()


def note_outside_press() -> None:
    """One of Qt's dialogs or lists has just closed, perhaps by an Enter that is about to come again."""
    _presses.outside = time.monotonic()


class _Press(NamedTuple):
    what: object  # The key, or the button.
    target: Guarded
    stage: Stage
    time: int  # The system's own, so a busy window judges a press by when it was made.
    latest: int  # Of its repeats.
    spot: QPointF


class _Presses:
    def __init__(self) -> None:
        self.outside = float("-inf")
        self._last: _Press | None = None  # The last press that acted.
        self._judged: tuple[object, bool] = None, False
        self._drag_from: QMouseEvent | None = None
        self._dropping = False

    def deliver(
        self, target: Guarded, event: QKeyEvent | QMouseEvent, handle: Callable[[QEvent], bool]
    ) -> bool:
        if event.timestamp():  # A press without a time was made by a program, and not by a hand.
            if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
                self._start_drag(event, handle)
            elif self._holds_back(target, event):
                event.accept()
                return True
        return handle(event)

    def _holds_back(self, target: Guarded, event: QKeyEvent | QMouseEvent) -> bool:
        what, when, last = _what(event), event.timestamp(), self._last
        spot = event.globalPosition() if isinstance(event, QMouseEvent) else QPointF()
        if what is None:
            return False
        if event.type() in (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease):
            if isinstance(event, QMouseEvent) and self._dropping:
                self._dropping, self._drag_from = False, None
                return True
            if last and last.what == what:
                latest = max(last.latest, when - _PRESS_MS)
                self._last = last._replace(latest=latest)
                if isinstance(event, QMouseEvent):
                    self._last = self._last._replace(time=latest, spot=spot)
            return False
        # One press comes as a possible shortcut, then as itself, and to each parent that is asked in turn.
        if self._judged[0] != (what, when):
            press = _Press(what, target, target.stage(), when, when, spot)
            repeat = self._is_repeat(press, event)
            self._judged = (what, when), repeat
            if isinstance(event, QMouseEvent):
                unchanged = last and (last.target, last.stage) == (target, press.stage)
                self._dropping, self._drag_from = repeat, event.clone() if repeat and unchanged else None
            self._last = last._replace(latest=when) if repeat and last and last.what == what else press
        return self._judged[1]

    def _is_repeat(self, press: _Press, event: QKeyEvent | QMouseEvent) -> bool:
        target, now = press.target, time.monotonic()
        last = self._last if self._last and self._last.what == press.what else None
        same = last is not None and last.target is target and last.stage.scene == press.stage.scene
        if last and same and target.takes_repeat(event, last.stage.step != press.stage.step):
            return False
        if isinstance(event, QKeyEvent):
            ends = event.key() in (*CONFIRM, Qt.Key.Key_Escape)
            if event.key() in MOVING or any(map(event.matches, _REPEATING_SHORTCUTS)):
                return False
            if event.isAutoRepeat() or (ends and now - self.outside < pauses.appearing_seconds):
                return True
            pause = pauses.repeat_ms if same else pauses.new_scene_ms
        else:
            pause = QGuiApplication.styleHints().mouseDoubleClickInterval()
            slip = target.slip if same else _SLIP
            elsewhere = last is not None and (press.spot - last.spot).manhattanLength() > slip
            # Its first click may have been on something of Qt's. If it was ours, we know better than Qt,
            # which overlooks a move that a turn of the wheel has followed.
            first_was_ours = last is not None and press.time - last.time < pause
            if event.type() == QEvent.Type.MouseButtonDblClick and not (first_was_ours and elsewhere):
                return True
            if elsewhere:
                return False
        if last is None:
            return False
        hurried = 0 <= press.time - last.time < pause or 0 <= press.time - last.latest < pauses.repeat_ms
        return hurried or (not same and now - target.appeared < pauses.appearing_seconds)

    def _start_drag(self, move: QMouseEvent, handle: Callable[[QEvent], bool]) -> None:
        """A card that is clicked, and at once dragged, gets the press after all."""
        press = self._drag_from
        if press and (move.globalPosition() - press.globalPosition()).manhattanLength() > _SLIP:
            self._drag_from, self._dropping = None, False
            if move.buttons() & press.button():
                handle(press)


def _what(event: QKeyEvent | QMouseEvent) -> object:
    """None for what is no act: a modifier, or another button than the left."""
    if isinstance(event, QMouseEvent):
        return event.button() if event.button() == Qt.MouseButton.LeftButton else None
    if Qt.Key.Key_Shift <= event.key() <= Qt.Key.Key_ScrollLock or event.key() == Qt.Key.Key_AltGr:
        return None
    return Qt.Key.Key_Return if event.key() in CONFIRM else event.key(), is_shortcut(event)


_presses = _Presses()
