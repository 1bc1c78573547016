"""Whatever the menus lead to fits a 1366×768 screen at 150%."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QScrollArea,
)

from boardgames.engine.record import read_record
from boardgames.household.people import person_of
from tests.storage.samples import EXAMPLES, JUN, MINA, game, store

SCREEN = QRect(0, 0, 910, 492)  # Without the task bar.
ROOM = QSize(900, 460)  # Without the frame.
NOT_SCREENS = ("quit", "open", "save", "back_up", "full_screen", "code", "undo", "take_back", "hint")


def is_scrolled(widget):
    while widget := widget.parentWidget():
        if isinstance(widget, QScrollArea):
            return True
    return False


def misfits(top):
    """The buttons that are cut off or squeezed, and the layout if it needs more room."""
    if not isinstance(top, QDialog):
        top.resize(ROOM)
    for _ in range(3):
        QApplication.processEvents()
    inner = top if isinstance(top, QDialog) else top.page
    needs = inner.layout().minimumSize() if inner.layout() else inner.size()
    needs = needs.expandedTo(inner.size())
    room = ROOM if inner is top else top.centralWidget().size()
    found = [f"needs {needs.toTuple()}"] if needs.boundedTo(room) != needs else []
    for button in inner.findChildren(QAbstractButton):
        box = QRect(
            button.mapTo(inner.window(), QPoint()) if button.window() is top else QPoint(), button.size()
        )
        if (
            button.isVisible()
            and button.window() is top
            and not is_scrolled(button)
            and not top.rect().contains(box)
        ):
            found.append(button.text() or button.accessibleName())
    return found


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_page_and_dialog_fits(window, language, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: SCREEN)
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN.size())
    window.context.settings.set("language", language)
    window.follow_settings()
    for moves in (None, 5):
        store(window.context.library, game(moves))
    found = {}

    def look(name):
        dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
        found[name] = misfits(dialogs[-1] if dialogs else window)
        for dialog in dialogs:
            dialog.reject()

    for name, action in window.actions_by_name.items():
        window.navigator.go_home()
        if action.isEnabled() and name not in NOT_SCREENS:
            action.trigger()
            look(name)
    for example in ("lost-cities-03", "pletrix-05"):
        window.navigator.play(read_record(EXAMPLES / f"{example}.boardgame"))
        look(f"{example} end")
        for name in ("new", "print", "moves", "review"):
            window.actions_by_name[name].trigger()
            look(f"{example} {name}")
    window.navigator.show_lesson("lost-cities", "wagers")
    look("lesson")
    window.navigator.show_puzzles("pletrix")
    look("puzzle")
    store(window.context.library, game(players=(MINA, JUN)))
    window.navigator.show_pair([person_of(MINA), person_of(JUN)])
    look("pair")
    window.navigator.keep_score("pletrix")
    window.page.notebook_button.click()
    look("notebook")
    assert window.size() == ROOM
    assert {name: faults for name, faults in found.items() if faults} == {}
