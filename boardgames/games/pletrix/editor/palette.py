"""The two columns left of the canvas: the panels and the dice, and the tools."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QVBoxLayout, QWidget

from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.painting import paint_tool
from boardgames.games.pletrix.editor.tools import Place, Tool
from boardgames.games.pletrix.editor.wording import DICE_KEY, TOOL_WORDS, place_name
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.panel import paint_panel
from boardgames.games.pletrix.views.sheet.shapes import bounds
from boardgames.games.pletrix.views.sheet.style import INK, NO_PANEL, SCREEN, SCREEN_PAPER
from boardgames.language import tr, trn
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.boxes import columns, cut_left, grown, rows, square
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, vbox
from boardgames.views.common.widgets import button, plain_tip

PLACES = (*map(Place, range(len(LETTERS))), Place(None, dice=True))
_ICON = 22


class PlaceTab(Guarded, QAbstractButton):
    """A small picture of a panel or the die, with a tick once it has no problem."""

    def __init__(self, model: EditorModel, place: Place) -> None:
        super().__init__()
        self._model, self._place = model, place
        self._name = tr("editor|Dice") if place.dice else place_name(place)
        self.setCheckable(True)
        self.setMinimumSize(84, 44)
        self.setMaximumHeight(110)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip(
            plain_tip(f"{self._name} ({DICE_KEY if place.panel is None else LETTERS[place.panel]})")
        )
        self._problems = 0

    def sizeHint(self) -> QSize:
        return QSize(112, 70)

    def holds(self, place: Place) -> bool:
        return place.dice if self._place.dice else place == self._place

    def refresh(self) -> None:
        model = self._model
        self._problems = sum(self.holds(model.place_of(each)) for each in model.document.problems)
        count = trn("{count} thing to check", "{count} things to check", self._problems)
        self.setAccessibleName(f"{self._name}, {count}" if self._problems else self._name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, index = grown(QRectF(self.rect()), -1), self._place.panel
        ground = theme.HOVER if self.underMouse() else theme.RAISED if self.isChecked() else theme.PANEL
        edge = theme.FOCUS if self.hasFocus() else theme.GOLD if self.isChecked() else None
        with QPainter(self) as painter, frame(painter, QPointF()):
            plate(painter, box, 10, ground, edge, 2)
            room = grown(box, -5)
            marks = cut_left(room, 20, 4)
            above, below = (marks.center() + QPointF(0, step) for step in (-9, 10))
            if index is None:
                plate(painter, square(above, 18), 5, NO_PANEL.bright)
                paint_icon(painter, "dice", square(above, 18), INK)
                self._paint_faces(painter, room)
            else:
                paint_badge(painter, index, above, 19, SCREEN.of(self._model.sheet))
                self._paint_panel(painter, room, index)
            name, colour = ("warning", theme.MUTED) if self._problems else ("check", theme.GOOD)
            paint_icon(painter, name, square(below, 15), colour)

    def _paint_faces(self, painter: QPainter, room: QRectF) -> None:
        side = min(room.width() / 3, room.height() / 2)
        room = QRectF(room.center() - QPointF(1.5, 1) * side, QSizeF(3, 2) * side)
        places = [place for row in rows(room, 2) for place in columns(row, 3)]
        for place, figure in zip(places, self._model.sheet.die, strict=True):
            if figure:
                paint_die(painter, figure, grown(place, -1), None)
            else:
                plate(painter, grown(place, -1), side / 5, None, theme.DISABLED)

    def _paint_panel(self, painter: QPainter, room: QRectF, index: int) -> None:
        sheet = self._model.sheet
        if not (panel := sheet.panels[index]).cells:
            plate(painter, grown(room, -4), 6, None, theme.DISABLED, 1.5, dash=True)
            return
        span = QSizeF(bounds(panel.cells).size())
        cell = min(room.width() / span.width(), room.height() / span.height(), 9)
        corner = room.center() - QPointF(span.width(), span.height()) * cell / 2
        paint_panel(painter, PanelBox(panel, corner, cell, 0), Board(sheet))


class Palette:
    """Each column is one stop for Tab, and the arrow keys move within it."""

    def __init__(self, model: EditorModel) -> None:
        self._model = model
        self.tabs = [PlaceTab(model, place) for place in PLACES]
        self.tools = {tool: button(str(words.name), role="tool") for tool, words in TOOL_WORDS.items()}
        self.tab_column, self.tool_column = _column(self.tabs, 4), _column(list(self.tools.values()), 2)
        for tab, place in zip(self.tabs, PLACES, strict=True):
            tab.toggled.connect(partial(self._open, tab, place))
        for tool, each in self.tools.items():
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            each.setMaximumHeight(38)
            each.setIcon(_tool_icon(tool, each.devicePixelRatioF()))
            each.setIconSize(QSize(_ICON + 4, _ICON))
            each.setToolTip(plain_tip(f"{TOOL_WORDS[tool].name} ({TOOL_WORDS[tool].key})"))
            each.toggled.connect(partial(self._choose, tool))
        # As wide as the longest name, so that the canvas stays put from panel to panel.
        self.tool_column.ensurePolished()
        self.tool_column.setFixedWidth(max(each.sizeHint().width() for each in self.tools.values()))
        self.refresh()

    def put_under_tabs(self, widget: QWidget) -> None:
        layout = self.tab_column.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertWidget(len(self.tabs), widget)

    def put_under_tools(self, widget: QWidget) -> None:
        layout = self.tool_column.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertWidget(len(self.tools), widget)

    def refresh(self) -> None:
        for tab in self.tabs:
            tab.refresh()
            if tab.holds(self._model.place):
                tab.setChecked(True)
        offered = self._model.place.tools
        self.tools[self._model.tool].setChecked(True)
        for tool, each in self.tools.items():
            # C has no Cells tool, but keeps its place so that the others stay where they are.
            each.setVisible(tool in offered or tool == Tool.CELLS)
            each.setEnabled(tool in offered)
        choices: list[QAbstractButton] = [*self.tabs, *self.tools.values()]
        for choice in choices:  # A click leaves the focus on the canvas.
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus if choice.isChecked() else Qt.FocusPolicy.NoFocus)

    def _open(self, tab: PlaceTab, place: Place, checked: bool) -> None:
        if checked and not tab.holds(self._model.place):
            self._model.go_to(place)

    def _choose(self, tool: Tool, checked: bool) -> None:
        if checked:
            self._model.choose(tool)


def _column(buttons: Sequence[QAbstractButton], gap: int) -> QWidget:
    column = QWidget()
    group = QButtonGroup(column)
    for each in buttons:
        group.addButton(each)
    vbox(*((each, 1) for each in buttons), STRETCH, on=column, gap=gap)
    return column


def _tool_icon(tool: Tool, ratio: float) -> QIcon:
    def paint(painter: QPainter) -> None:
        tile = QRectF(0, 0, _ICON, _ICON)
        plate(painter, tile, 5, SCREEN_PAPER)
        paint_tool(painter, tool, tile.center(), _ICON * 1.05)

    return QIcon(rendered(QSizeF(_ICON + 4, _ICON), ratio, paint))
