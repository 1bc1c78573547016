from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from boardgames.views.common import keys


@pytest.mark.parametrize(
    ("system", "typed", "number", "meant"),
    [
        ("linux", "К", 27, "R"),  # Russian.
        ("linux", "Ф", 38, "A"),
        ("linux", "Χ", 53, "X"),  # Greek.
        ("linux", "É", 11, "2"),  # French.
        ("linux", "&", 10, "1"),
        ("linux", "P", 27, "P"),  # Dvorak's letters are its own, and so is its comma.
        ("linux", ",", 25, ","),
        ("linux", "ㅇ", 0, "D"),
        ("win32", "В", 32, "D"),
        ("win32", "Ь", 50, "M"),
        ("darwin", "ㄱ", 15, "R"),
        ("darwin", "ㄲ", 0, "R"),
        ("darwin", "Ф", 0, "A"),
        ("darwin", "О", 38, "J"),
        ("darwin", "Т", 45, "N"),
        ("darwin", "З", 35, "P"),
    ],
)
def test_a_key_without_a_latin_letter_is_known_by_its_place(monkeypatch, system, typed, number, meant):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=system, maxunicode=0x10FFFF))
    event = QKeyEvent(
        QEvent.Type.KeyPress, ord(typed), Qt.KeyboardModifier.NoModifier, number, number, 0, typed
    )
    assert chr(keys.latin_key(event)) == meant


def test_other_keys_stay_themselves():
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier.NoModifier, 27, 0, 0)
    assert keys.latin_key(event) == Qt.Key.Key_Escape


def test_a_menus_key_works_while_qt_takes_the_window_for_inactive(window, qtbot):
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    window.navigator.show_people()
    QTest.keyClick(window.page, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert not window.isActiveWindow() and window.page.accessibleName() == "Home"


def test_a_menus_letter_works_under_a_korean_layout(window):
    window.actions_by_name["mute"].setEnabled(True)
    jamo = QKeyEvent(QEvent.Type.KeyPress, ord("ㅡ"), Qt.KeyboardModifier.NoModifier, "ㅡ")
    QApplication.sendEvent(window.windowHandle(), jamo)
    assert window.actions_by_name["mute"].isChecked()
