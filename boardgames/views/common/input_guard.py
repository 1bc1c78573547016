"""One gesture is one act: a double click, a held key or a hurried second press acts only once.

The guard filters the input of every window before any widget sees it, so a page needs no code for it. It
holds back only a repeat of the press before: another key, or a click somewhere else, passes at any speed.
"""

import time
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTextEdit,
    QWidget,
)

from boardgames.views.common.composition import Composition
from boardgames.views.common.keys import CONFIRM, is_shortcut

W = TypeVar("W", bound=QWidget)
Key, Type = Qt.Key, QEvent.Type

HURRIED_MS = 200  # Nobody sees what one press did, and means the next, in less.
NEW_SCENE_MS = 450  # The same, once the first press has brought up something else.
_APPEARING_SECONDS = 0.3
_PRESS_MS = 100  # A button acts on its release, so a longer press counts from this long before its end.
_SAME_SPOT, _SLIP = 6, 20  # Pixels. A hand may slip this far between two clicks without meaning to.

_KEY_EVENTS = frozenset((Type.ShortcutOverride, Type.KeyPress, Type.KeyRelease))
_MOUSE_EVENTS = frozenset(
    (Type.MouseButtonPress, Type.MouseButtonDblClick, Type.MouseButtonRelease, Type.MouseMove)
)
_MOVING_KEYS = frozenset((Key.Key_Tab, Key.Key_Backtab, *range(Key.Key_Home, Key.Key_PageDown + 1)))
_MODIFIERS = frozenset((*range(Key.Key_Shift, Key.Key_ScrollLock + 1), Key.Key_AltGr))
_TEXT_FIELDS = (QLineEdit, QAbstractSpinBox, QPlainTextEdit, QTextEdit)


class Stage(NamedTuple):
    """What a widget that draws its own controls tells the guard, from a method `stage()`."""

    scene: object  # Changes when something else is on offer, such as another player's turn.
    step: object  # Changes with every act.


def repeatable(widget: W) -> W:
    """Marks a control that is meant to be pressed again and again, such as one that turns a figure."""
    widget.setProperty("repeatable", True)
    return widget


@cache
def input_guard() -> "InputGuard":
    """The first call starts it."""
    return InputGuard()


@dataclass
class _Press:
    what: object  # The key or the button.
    target: QWidget | None
    stage: Stage
    time: int  # The system's own, so a busy window judges a press by when it was made.
    last_repeat: int
    spot: QPointF | None = None


class InputGuard(QObject):
    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._last: _Press | None = None  # The last press that acted.
        self._judged: tuple[object, bool] | None = None  # A key comes first as a possible shortcut.
        self._held_back: QMouseEvent | None = None
        self._drag_may_follow = False
        self._confirmed_outside = -1e9
        self._composition = Composition(app)
        # A filter on the application would be called for every event of every object.
        app.focusWindowChanged.connect(self.watch_windows)

    def watch_windows(self) -> None:
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)

    def note_system_dialog(self) -> None:
        """One of the system's own has just closed, through a press that the guard couldn't see."""
        self._confirmed_outside = time.monotonic()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _KEY_EVENTS and isinstance(event, QKeyEvent):
            held_back = self._filter_key(event)
        elif kind in _MOUSE_EVENTS and isinstance(event, QMouseEvent) and isinstance(watched, QWindow):
            held_back = self._filter_mouse(watched, event)
        else:
            return False
        if held_back:
            event.accept()
        elif kind in (Type.ShortcutOverride, Type.KeyPress, Type.MouseButtonPress):
            self._composition.finish_before(event)
            QTimer.singleShot(0, self, self.watch_windows)  # It may open a menu, which takes no focus.
        return held_back

    def _filter_key(self, event: QKeyEvent) -> bool:
        what = (Key.Key_Return if event.key() in CONFIRM else event.key(), is_shortcut(event))
        if event.key() in _MODIFIERS:
            return False
        if event.type() == Type.KeyRelease:
            self._judged = None
            if not event.isAutoRepeat():
                self._note_release(what, event.timestamp())
            return False
        judged, self._judged = self._judged, None
        this = what, event.timestamp()
        if event.type() == Type.KeyPress and judged and judged[0] == this:
            return judged[1]
        target = QApplication.activePopupWidget() or QApplication.focusWidget()
        press = _Press(what, target, _stage_of(target), event.timestamp(), event.timestamp())
        held_back = self._settle(press, self._is_key_repeat(event, press))
        if event.type() == Type.ShortcutOverride:
            self._judged = this, held_back
        return held_back

    def _is_key_repeat(self, event: QKeyEvent, press: _Press) -> bool:
        key, held, target = event.key(), event.isAutoRepeat(), press.target
        standard = QKeySequence.StandardKey
        if key in _MOVING_KEYS or event.matches(standard.Undo) or event.matches(standard.Redo):
            return False
        ends = key in (*CONFIRM, Key.Key_Escape)
        if ends and time.monotonic() - self._confirmed_outside < _APPEARING_SECONDS:
            return True
        if not (last := self._last) or last.what != press.what:
            return held
        same = last.target is target and last.stage.scene == press.stage.scene
        typing = isinstance(target, _TEXT_FIELDS)
        if typing and (key == Key.Key_Space or not ends) and not _is_command(event):
            return held and not same
        if same and key != Key.Key_Escape and _is_repeatable(target):
            return False
        if same and not ends and not is_shortcut(event):
            # On a table, a key that has made no move only turns or chooses. Elsewhere, 55 may be typed.
            if press.stage.step is not None and last.stage.step == press.stage.step:
                return False
            if press.stage.step is None and (event.text().isdigit() or _is_search(target, event)):
                return held
        return held or _is_too_soon(last, press, HURRIED_MS if same or typing else NEW_SCENE_MS)

    def _filter_mouse(self, window: QWindow, event: QMouseEvent) -> bool:
        kind, spot, held_back = event.type(), event.globalPosition(), self._held_back
        if kind == Type.MouseButtonPress:
            if event.button() != Qt.MouseButton.LeftButton:
                return False
            target = _widget_at(window, spot)
            press = _Press(
                event.button(), target, _stage_of(target), event.timestamp(), event.timestamp(), spot
            )
            last = self._last
            self._drag_may_follow = bool(last and (last.target, last.stage) == (target, press.stage))
            repeat = self._settle(press, self._is_second_click(press))
            self._held_back = event.clone() if repeat else None
            return repeat
        if kind == Type.MouseButtonRelease and event.button() == Qt.MouseButton.LeftButton:
            self._held_back = None
            if not held_back:
                self._note_release(event.button(), event.timestamp(), spot)
            return held_back is not None
        if held_back and kind == Type.MouseMove and self._drag_may_follow:
            self._start_drag(window, held_back, event)
        return self._held_back is not None and kind == Type.MouseButtonDblClick

    def _start_drag(self, window: QWindow, press: QMouseEvent, move: QMouseEvent) -> None:
        """A card that is clicked, and at once dragged, gets the press after all."""
        far = (move.globalPosition() - press.globalPosition()).manhattanLength() > _SLIP
        if far and move.buttons() & Qt.MouseButton.LeftButton:
            self._held_back = self._last = None
            where = press.position(), press.globalPosition()
            again = QMouseEvent(press.type(), *where, press.button(), press.buttons(), press.modifiers())
            QApplication.sendEvent(window, again)

    def _is_second_click(self, press: _Press) -> bool:
        last, target = self._last, press.target
        if not (last and last.spot and press.spot):
            return False
        same = last.target is target and last.stage.scene == press.stage.scene
        near = (press.spot - last.spot).manhattanLength() <= (_SAME_SPOT if same else _SLIP)
        if isinstance(target, QPushButton) and (target.text() or not target.icon().isNull()):
            near = near or target.rect().contains(target.mapFromGlobal(last.spot).toPoint())
        if not near or (last.target is target and _takes_double_clicks(target)):
            return False
        return _is_too_soon(last, press, max(HURRIED_MS, QApplication.doubleClickInterval()))

    def _settle(self, press: _Press, is_repeat: bool) -> bool:
        if not is_repeat:
            self._last = press
        elif self._last:
            self._last.last_repeat = press.time
        return is_repeat

    def _note_release(self, what: object, when: int, spot: QPointF | None = None) -> None:
        if (last := self._last) and last.what == what:
            last.last_repeat = max(last.last_repeat, when - _PRESS_MS)
            if spot is not None:
                last.time, last.spot = last.last_repeat, spot


def _is_too_soon(last: _Press, press: _Press, ms: int) -> bool:
    if 0 <= press.time - last.time < ms or 0 <= press.time - last.last_repeat < HURRIED_MS:
        return True
    # What has only just slid under the pointer or taken the focus can't be what was meant.
    is_new = (press.target, press.stage.scene) != (last.target, last.stage.scene)
    appeared = press.target.property("appeared") if press.target and is_new else None
    return appeared is not None and time.monotonic() - appeared < _APPEARING_SECONDS


def _widget_at(window: QWindow, spot: QPointF) -> QWidget | None:
    """Without asking the desktop, which under Wayland doesn't tell."""
    top = QApplication.activePopupWidget() or QWidget.find(window.winId())
    return top and (top.childAt(top.mapFromGlobal(spot)) or top)


def _stage_of(widget: QWidget | None) -> Stage:
    caption = widget.text() if isinstance(widget, QAbstractButton) else None
    while widget is not None:
        if callable(stage := getattr(widget, "stage", None)):
            scene, step = stage()
            return Stage((caption, scene), step)
        widget = widget.parentWidget()
    return Stage(caption, None)


def _is_repeatable(widget: QWidget | None) -> bool:
    """So is a button of one sign or digit, as on a keypad."""
    if isinstance(widget, QAbstractButton):
        sign = widget.text().strip()
        if widget.autoRepeat() or (len(sign) == 1 and not sign.isalpha()):
            return True
    return bool(widget and widget.property("repeatable"))


def _takes_double_clicks(widget: QWidget | None) -> bool:
    kinds = (*_TEXT_FIELDS, QAbstractItemView, QAbstractSlider)
    # A scrolling widget gets its clicks through a child, its viewport.
    parent = widget.parentWidget() if widget and widget.objectName() == "qt_scrollarea_viewport" else None
    return any(isinstance(each, kinds) or _is_repeatable(each) for each in (widget, parent))


def _is_command(event: QKeyEvent) -> bool:
    """A key for the menus, as against one that edits text."""
    types = event.text() != "" and event.text().isprintable()  # Windows reports AltGr as Ctrl and Alt.
    edits = types or event.key() in (Key.Key_Backspace, Key.Key_Delete, Key.Key_V)
    return (is_shortcut(event) and not edits) or Key.Key_F1 <= event.key() <= Key.Key_F35


def _is_search(target: QWidget | None, event: QKeyEvent) -> bool:
    """Typing in a list goes to the item that starts so."""
    return isinstance(target, QAbstractItemView) and event.text().isalpha()
