"""Real buttons that grow with the table, so they take the focus and a screen reader finds them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.boxes import grown
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.input_guard import Stage
from boardgames.views.common.lettering import text_width, write_bold
from boardgames.views.common.table_view import Request, TableView
from boardgames.views.common.widgets import Button, plain_tip

_ICON, _GAP, _PADDING, _SMALLEST = 20, 7, 8, 13


class _OnTable(Button):
    def __init__(self, table: TableView[Any], action: Callable[[], object]) -> None:
        super().__init__("", table.viewport())  # Qt shows a screen reader no other child of a view.
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._table = table
        # A click must leave the keys with the table.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: action())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter:  # Qt doesn't count a move onto a child as leaving the scene.
            self._table.viewportEvent(QEvent(QEvent.Type.Leave))
        return super().event(event)

    def stage(self) -> Stage:
        scene, step = self._table.stage()
        return Stage((self.text(), scene), step)

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        return super().takes_repeat(event, moved) or self._table.takes_repeat(event, moved)


class TableButton(_OnTable):
    """Place it with `TableView.pin`. Where the text doesn't fit it shrinks, then gives way to the icon."""

    def __init__(
        self,
        table: TableView[Any],
        text: str,
        action: Callable[[], object],
        icon: str = "",
        tip: str = "",
        primary: bool = False,
    ) -> None:
        super().__init__(table, action)
        self._icon = icon
        self.primary = primary
        self._why_not = ""
        self._pressed_grey = False  # A click that counts may itself grey the button.
        self.set_caption(text, tip)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_caption(self, text: str, tip: str = "") -> None:
        self._caption, self._tip = text, tip or text
        self.setText(text.replace("&", "&&"))
        self.setToolTip(plain_tip(self._why_not or self._tip))
        if (name := text or tip) != self.accessibleName():
            self.setAccessibleName(name)

    def explain(self, why_not: str) -> None:
        """Why it is greyed, which it says when pointed at or clicked. Empty while it can be used."""
        self._why_not = why_not
        self.setToolTip(plain_tip(why_not or self._tip))
        self.setAccessibleDescription(why_not)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_grey = not self.isEnabled()
        # On release, because Qt hides a tooltip at every press and release.
        elif event.type() == QEvent.Type.MouseButtonRelease and self._pressed_grey and self._why_not:
            QToolTip.showText(self.mapToGlobal(self.rect().center()), self.toolTip(), self)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = self._table.zoom
        box = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        fill, ink = self._colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            outline = "white" if self.primary else theme.FOCUS
            plate(painter, grown(box, -1.5), 9, fill, outline if self.hasFocus() else None, 3)
            self._paint_caption(painter, box, ink)

    def _colours(self) -> tuple[str, str]:
        lit = self.underMouse() and not self.isDown()
        if not self.isEnabled():
            return "#222c3f", theme.DISABLED
        if self.primary or self.isChecked():
            return theme.GOLD_HOVER if lit else theme.GOLD, theme.INK
        return theme.HOVER if lit else theme.RAISED, theme.TEXT

    def _paint_caption(self, painter: QPainter, box: QRectF, ink: str) -> None:
        lead = _ICON + _GAP if self._icon else 0
        room = box.width() - 2 * _PADDING - lead
        size = 18 if box.height() >= 46 else 16
        size = max(_SMALLEST, min(size, int(room / max(1e-6, text_width(self._caption, 1, bold=True)))))
        width = text_width(self._caption, size, bold=True)
        icon_only = bool(self._icon) and (width > room or not self._caption)
        left = (box.width() - (_ICON if icon_only else lead + min(width, room))) / 2
        if self._icon:
            paint_icon(painter, self._icon, QRectF(left, (box.height() - _ICON) / 2, _ICON, _ICON), ink)
        if not icon_only:
            line = QRectF(left + lead, 0, room, box.height())
            write_bold(painter, self._caption, line, size, ink, smallest=size)


def request_button(table: TableView[Any], text: str, what: Request, icon: str, tip: str = "") -> TableButton:
    """The first thing to do after a game is to play another."""
    return TableButton(table, text, lambda: table.requested.emit(what), icon, tip, what == Request.REMATCH)


class CommonButtons:
    """Those that every table has."""

    def __init__(self, table: TableView[Any]) -> None:
        model: GameModel[Any] = table.model
        self._common = model
        self.hint = TableButton(table, tr("Hint"), self._press_hint, "hint")
        self._requested = table.requested
        self.undo = TableButton(table, tr("Undo"), model.undo, "undo")
        tip = tr("Undoes your last turn, and marks the game as assisted")
        self.take_back = TableButton(table, tr("Take Back"), model.take_back, "take_back", tip)
        self.moves = request_button(table, tr("Moves"), Request.MOVES, "list")
        self.help = request_button(table, tr("Help"), Request.HELP, "help")
        self.home = request_button(table, tr("Home"), Request.HOME, "home")

    def show_hint_button(self) -> None:
        if self._common.hint:
            self.hint.set_caption(tr("Play It"), tr("Makes the move that the hint shows"))
        elif self._common.hints_are_off:
            self.hint.set_caption(tr("Hints…"), tr("Chooses who has hints or the coach"))
        else:
            self.hint.set_caption(tr("Hint"), tr("Shows Expert's move, and marks your result as assisted"))
        self.hint.primary = self._common.hint is not None
        self.hint.update()

    @property
    def hint_is_usable(self) -> bool:
        return self._common.can_hint or self._common.hints_are_off

    def _press_hint(self) -> None:
        if self._common.hints_are_off:
            self._requested.emit(Request.ASSISTANCE)
        else:
            self._common.ask_hint()


class Hotspot(_OnTable):
    """A clear button over something in the scene, which gives it a name, a tooltip and the keyboard focus.

    It acts as soon as it is pressed, so that the same press can go on to drag a figure.
    """

    def __init__(self, table: TableView[Any], action: Callable[[], object]) -> None:
        super().__init__(table, action)
        self.pressed_at = 0.0  # From 0 at its left edge to 1 at its right.
        self.clicked.connect(table.setFocus)

    pointed = Signal(bool)
    right_clicked = Signal()
    dragged = Signal(QPointF)  # In the scene.
    dropped = Signal(QPointF)

    def place(self, box: QRectF, name: str, tip: str = "", usable: bool = True) -> None:
        """One that isn't usable still takes clicks, so that the table can say why not."""
        self._table.pin(self, box)
        if name != self.accessibleName():
            self.setAccessibleName(name)
        self.setToolTip(plain_tip(tip))
        self.setCursor(Qt.CursorShape.PointingHandCursor if usable else Qt.CursorShape.ArrowCursor)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                zoom = self._table.zoom
                plate(
                    painter, grown(QRectF(self.rect()), -1.5 * zoom), 10 * zoom, None, theme.FOCUS, 3 * zoom
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed_at = event.position().x() / self.width()
            self.click()
            self.pressed_at = 0.0
        elif event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self._in_scene(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.dropped.emit(self._in_scene(event))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit(False)

    def _in_scene(self, event: QMouseEvent) -> QPointF:
        return self.mapToParent(event.position()) / self._table.zoom
