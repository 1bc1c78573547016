"""Keys as the tables and pages mean them, on any keyboard layout."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

CONFIRM = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
MOVING = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, *range(Qt.Key.Key_Home, Qt.Key.Key_PageDown + 1))

# What stands on each key of a US keyboard, by the key's number. X11 and Wayland add 8 to a PC's numbers.
_PC_KEYS = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM"
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
# The usual Korean layout. An input method may pass its letters on without the key's number.
_JAMO = dict(
    zip(
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        "QWERTYUIOPASDFGHJKLZXCVBNMQWERTOP",
        strict=True,
    )
)


def latin_key(event: QKeyEvent) -> int:
    """`event.key()`, or where the layout has no Latin letter or digit on that key, the US keyboard's."""
    key = event.key()
    if Qt.Key.Key_Escape <= key < Qt.Key.Key_unknown or key == Qt.Key.Key_Space:
        return key
    sign = chr(key) if 0 < key <= sys.maxunicode else event.text()[:1]
    if sign.isascii() and sign.isalnum():
        return key
    physical = _JAMO.get(sign) or _on_us_keyboard(event)
    # Punctuation stays itself, except where a French keyboard has it in place of the digits.
    if sign and sign.isascii() and (not physical.isdigit() or event.modifiers()):
        return key
    return ord(physical) if physical else key


def trigger_missed(actions: Iterable[QAction], event: QKeyEvent) -> bool:
    """For a menu's key that Qt has missed.

    The layout may have no such letter. Or, after clicks on a window that a dialog blocked, Qt may still
    take that window for inactive while the desktop already sends it the keys.
    """
    keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(latin_key(event))))
    for action in actions:
        if action.isEnabled() and keys in action.shortcuts() and not event.isAutoRepeat():
            action.trigger()
            return True
    return False


def is_shortcut(event: QKeyEvent) -> bool:
    """Whether Ctrl, Alt or Meta is held, which leaves the key to the menus."""
    keys = Qt.KeyboardModifier
    return bool(event.modifiers() & (keys.ControlModifier | keys.AltModifier | keys.MetaModifier))


def edits_text(event: QKeyEvent) -> bool:
    """As against a key that ends the typing, or one for the menus."""
    types = event.text() != "" and event.text().isprintable()  # Windows reports AltGr as Ctrl and Alt.
    return types or event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete, Qt.Key.Key_V)


def _on_us_keyboard(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        keys, number = _MAC_KEYS, event.nativeVirtualKey()
    else:
        keys, number = _PC_KEYS, event.nativeScanCode() - (0 if sys.platform == "win32" else 8)
    return keys[number].strip() if 0 <= number < len(keys) else ""
