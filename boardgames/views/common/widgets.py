"""Small widgets in the app's style. All of them show their text as it is, never as markup."""

from __future__ import annotations

import sys
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QDateTime, QObject, QRect, QRectF, QSignalBlocker, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QFrame,
    QLabel,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import icon as line_icon
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.input_guard import Guarded, Stage, note_outside_press
from boardgames.views.common.keys import CONFIRM
from boardgames.views.common.layouts import hbox, vbox

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

B = TypeVar("B", bound="Button")


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """The roles are title, heading, strong, muted and error."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    return widget


def button(text: str, action: Callable[[], object] | None = None, icon: str = "", role: str = "") -> Button:
    """The roles are primary and quiet."""
    widget = Button((" " if icon and text else "") + text.replace("&", "&&"))
    widget.setProperty("role", role)
    widget.setAccessibleName(text)
    if icon:
        widget.setIcon(line_icon(icon, theme.INK if role == "primary" else theme.TEXT))
        widget.setIconSize(QSize(20, 20))
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def icon_button(icon: str, name: str, action: Callable[[], object], role: str = "") -> Button:
    widget = button("", action, icon, role)
    widget.setAccessibleName(name)
    widget.setToolTip(plain_tip(name))
    return widget


def dot_icon(colour: str, ticked_when_on: bool = False) -> QIcon:
    """A person's colour, for a list or a button."""

    def paint(painter: QPainter, ticked: bool) -> None:
        plate(painter, QRectF(2, 2, 28, 28), 14, colour)
        if ticked:
            paint_icon(painter, "check", QRectF(6, 6, 20, 20), theme.INK)

    icon = QIcon()
    for state, ticked in ((QIcon.State.Off, False), (QIcon.State.On, ticked_when_on)):
        picture = rendered(QSizeF(32, 32), 3, partial(paint, ticked=ticked))
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(picture, mode, state)
    return icon


def card() -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    return frame


def scrolled(content: QWidget) -> QScrollArea:
    """For what may be taller than a small screen. The bar shows only when it is needed."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def check_box(text: str, checked: bool) -> QCheckBox:
    box = CheckBox(text)
    box.setChecked(checked)
    return box


def combo(name: str, choices: Mapping[Any, str], value: object = None, letters: int = 0) -> QComboBox:
    """The keys of `choices` are the items' data. With `letters`, a long item doesn't widen it."""
    box = ComboBox(minimumContentsLength=letters)
    box.setAccessibleName(name)
    if letters:
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    refill(box, choices, value)
    return box


def refill(box: QComboBox, choices: Mapping[Any, str], value: object = None) -> None:
    """Without a signal."""
    with QSignalBlocker(box):
        box.clear()
        for key, text in choices.items():
            box.addItem(text, key)
        box.setCurrentIndex(max(0, box.findData(value)))


def local_time(moment: str) -> QDateTime:
    """Of a stored date."""
    return QDateTime.fromString(moment, Qt.DateFormat.ISODate).toLocalTime()


def plain_tip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so one that may hold a name must be escaped."""
    wrapping = "pre-wrap" if max(map(len, text.split("\n"))) > 60 else "pre"
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return f'<p style="white-space:{wrapping}">{escaped}</p>' if text else ""


def screen_room(widget: QWidget) -> QRect:
    """Where windows may lie. Never keep the screen itself: PySide ends it with the last widget that asked."""
    return widget.screen().availableGeometry()


def fit_to_screen(window: QWidget) -> None:
    """Shrinks a window that is about to be shown, leaving room for its frame and title bar."""
    if window.testAttribute(Qt.WidgetAttribute.WA_Resized):  # Qt fits the others itself.
        window.resize(window.size().boundedTo(screen_room(window).size() - QSize(10, 32)))


def announce(source: QObject, text: str) -> None:
    """Has a screen reader say the text."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # Slow to load, so not at launch.

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def repeatable(control: B) -> B:
    """Marks a button that is meant to be pressed again and again, such as one that turns a figure."""
    control.repeatable = True
    return control


class Button(Guarded, QPushButton):
    """Enter presses it when it has the focus, in a dialog or not."""

    repeatable = False

    def __init__(self, text: str = "", parent: QWidget | None = None) -> None:
        super().__init__(text, parent, autoDefault=False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def stage(self) -> Stage:
        return Stage(self.text())

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        return self.repeatable and (isinstance(event, QMouseEvent) or event.key() in CONFIRM)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)


class CheckBox(Guarded, QCheckBox):
    pass


class ComboBox(Guarded, QComboBox):
    _open = False

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        self.setAccessibleDescription("")

    def setAccessibleDescription(self, description: str) -> None:
        """On Linux, Qt gives a screen reader the chosen item in place of the name, so the name goes here."""
        name = self.accessibleName() if sys.platform == "linux" else ""
        super().setAccessibleDescription(f"{name}\n{description}".strip())

    def hidePopup(self) -> None:
        if self._open:
            note_outside_press()
        self._open = False
        super().hidePopup()

    def showPopup(self) -> None:
        self._open = True
        super().showPopup()


class Menu(Guarded, QMenu):
    pass


class Painted(QWidget):
    """Shows what `paint` draws in its box. The picture is kept until `redraw`, or a change of size."""

    def __init__(self, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._paint = paint
        self._kept: tuple[object, QPixmap] | None = None

    def redraw(self) -> None:
        self._kept = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        if self._kept is None or self._kept[0] != (box, ratio):
            self._kept = (box, ratio), rendered(box.size(), ratio, lambda painter: self._paint(painter, box))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._kept[1])


class ElidedLabel(QLabel):
    """One line that ends in an ellipsis when it is too long, and never widens its layout."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Segments(QWidget):
    """One choice among a few, as a row of buttons. The keys of `choices` are the values."""

    changed = Signal()

    def __init__(self, name: str, choices: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons: dict[object, QPushButton] = {}
        group = QButtonGroup(self)
        row = hbox(on=self, gap=4)
        for key, text in choices.items():
            self.buttons[key] = choice = button(text, role="segment")
            choice.setCheckable(True)
            choice.setAccessibleName(f"{name}: {text}")
            group.addButton(choice)
            row.addWidget(choice)
        self.set_value(value if value in choices else next(iter(choices)))
        group.buttonToggled.connect(self._toggled)

    def value(self) -> object:
        return next(key for key, choice in self.buttons.items() if choice.isChecked())

    def set_value(self, value: object) -> None:
        self.buttons[value].setChecked(True)

    def _toggled(self, _: object, checked: bool) -> None:
        if checked:
            self.changed.emit()


class GuardedDialog(Guarded, QDialog):
    pass


class Dialog(GuardedDialog):
    """A dialog with its title inside. Add to `header` (right of the title) and to `body`."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.header = hbox((label(title, "title"), 1))
        self.body = vbox(self.header, on=self, margins=(24, 18, 24, 18), gap=12)

    def setVisible(self, visible: bool) -> None:
        if visible:
            fit_to_screen(self)
        super().setVisible(visible)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """One that grows with its content mustn't push its buttons off the screen."""
        super().resizeEvent(event)
        if self.isVisible() and self.minimumSize() == self.maximumSize():
            room, frame = screen_room(self), self.frameGeometry()
            over = QSize(frame.right() - room.right(), frame.bottom() - room.bottom()).expandedTo(QSize(0, 0))
            if not over.isNull():
                self.move(max(room.x(), frame.x() - over.width()), max(room.y(), frame.y() - over.height()))


class StatusLine(QLabel):
    """A line that says what happened, or why it didn't."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        # A long path must not widen the dialog.
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def say(self, text: str) -> None:
        self._show(text, "muted")

    def instruct(self, text: str) -> None:
        self._show(text, "")

    def refuse(self, text: str) -> None:
        self._show(text, "error")

    def _show(self, text: str, role: str) -> None:
        self.setText(text)
        self.setProperty("role", role)
        self.style().unpolish(self)
        self.style().polish(self)
        announce(self, text)
