"""Matches each panel's colour to the dice of a box. Every choice changes the draft at once."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from boardgames.games.pletrix.editor.document import SheetDocument
from boardgames.games.pletrix.engine.colour_names import NAMED, read_colour
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.host.colours import shades_of
from boardgames.games.pletrix.views.sheet.figures import paint_die
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import SCREEN
from boardgames.language import Text, tr
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.boxes import cut_left, grown
from boardgames.views.common.drawing import plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.layouts import hbox, pack
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Button, Dialog, Painted, StatusLine, button, label, plain_tip

_SWATCH = 30


class ColoursDialog(Dialog):
    def __init__(self, parent: QWidget, document: SheetDocument) -> None:
        super().__init__(parent, tr("Panel Colours"))
        self._document = document
        self.rows = [_Row(document, panel) for panel in range(len(LETTERS))]
        self.status = StatusLine()
        about = tr("Give each panel the colour of its dice in your box. The screen, phones and paper follow.")
        done = button(tr("Done"), self.accept, role="primary")
        done.setDefault(True)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        pack(self.body, label(about, "muted", wrap=True), *self.rows, hbox((self.status, 1), done))
        for row in self.rows:
            row.field.textEdited.connect(self.status.clear)
        done.setFocus()

    def accept(self) -> None:
        for row in self.rows:
            if row.field.text().strip() and not read_colour(row.field.text()):
                self.status.refuse(tr("Write a colour such as “red” or “#d92b2b”."))
                row.field.setFocus()
                row.field.selectAll()
                return
        super().accept()


class _Row(QWidget):
    def __init__(self, document: SheetDocument, panel: int) -> None:
        super().__init__()
        self._document, self._panel = document, panel
        self._name = tr("Panel {panel}", panel=LETTERS[panel])
        self._sample = Painted(self._paint_sample)
        self._sample.setFixedSize(72, 38)
        self._group = QButtonGroup(self)
        names = [(None, Text("colour|Usual")), *NAMED.items()]
        self.swatches = {colour: self._swatch(colour, str(name)) for colour, name in names}
        self.field = TextField(placeholderText="#rrggbb", maxLength=20)
        self.field.setAccessibleName(f"{self._name}: {tr('colour|Any other')}")
        self.field.setToolTip(plain_tip(tr("colour|Any other")))
        self.field.setFixedWidth(104)
        self.field.setText(document.sheet.colours[panel] or "")
        self.field.textEdited.connect(self._take_typed)
        usual, *named = self.swatches.values()
        hbox(self._sample, 10, usual, 10, *named, 10, self.field, on=self, gap=2)
        self._show()

    def _swatch(self, colour: str | None, name: str) -> Button:
        swatch = button(
            "" if colour else name, partial(self._pick, colour), role="quiet" if colour else "segment"
        )
        swatch.setCheckable(True)
        swatch.setAccessibleName(f"{self._name}: {name}")
        self._group.addButton(swatch)
        if colour:
            swatch.setToolTip(plain_tip(name))
            swatch.setStyleSheet("padding: 0; min-width: 0;")
            swatch.setFixedSize(_SWATCH + 8, _SWATCH + 8)
            swatch.setIcon(_swatch_icon(colour))
            swatch.setIconSize(QSize(_SWATCH, _SWATCH))
        return swatch

    def _pick(self, colour: str | None) -> None:
        self.field.setText(colour or "")
        self._set(colour)

    def _take_typed(self, text: str) -> None:
        if (colour := read_colour(text)) or not text.strip():
            self._set(colour)

    def _set(self, colour: str | None) -> None:
        sheet, panel = self._document.sheet, self._panel
        colours = (*sheet.colours[:panel], colour, *sheet.colours[panel + 1 :])
        self._document.change(replace(sheet, colours=colours), run=self)
        self._show()

    def _show(self) -> None:
        """The row of swatches is one stop for Tab, and the arrow keys move within it."""
        chosen = self._document.sheet.colours[self._panel]
        stop = chosen if chosen in self.swatches else None
        self._group.setExclusive(False)  # A typed colour is none of them.
        for colour, swatch in self.swatches.items():
            swatch.setChecked(colour == chosen)
            swatch.setFocusPolicy(Qt.FocusPolicy.StrongFocus if colour == stop else Qt.FocusPolicy.ClickFocus)
        self._group.setExclusive(True)
        self._sample.redraw()

    def _paint_sample(self, painter: QPainter, box: QRectF) -> None:
        style, room = SCREEN.of(self._document.sheet), QRectF(box)
        paint_badge(painter, self._panel, cut_left(room, 28, 6).center(), 26, style)
        paint_die(painter, orbit().die[3], room, self._panel, style)


def _swatch_icon(colour: str) -> QIcon:
    def paint(painter: QPainter, ticked: bool) -> None:
        box = QRectF(0, 0, _SWATCH, _SWATCH)
        plate(painter, grown(box, -1), 8, colour, theme.DISABLED, 1)
        if ticked:
            paint_icon(painter, "check", grown(box, -4), shades_of(colour).on_die)

    icon = QIcon()
    for state in (QIcon.State.Off, QIcon.State.On):
        picture = rendered(QSizeF(_SWATCH, _SWATCH), 3, partial(paint, ticked=state is QIcon.State.On))
        icon.addPixmap(picture, QIcon.Mode.Normal, state)
    return icon
