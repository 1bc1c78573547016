"""The frames of the statistics page: a tile for one figure, and a card for one chart."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames.app.statistics.result_bars import COLOURS
from boardgames.language import tr
from boardgames.views.common.art import rendered
from boardgames.views.common.drawing import plate
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, card, label


class Tile(QFrame):
    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title = ElidedLabel(title, "muted")
        self.figure, self.note = ElidedLabel(role="title"), label(role="muted", wrap=True)
        self.note.setStyleSheet("font-size: 13px;")
        vbox(self.title, self.figure, self.note, STRETCH, on=self, margins=(16, 9, 10, 10), gap=0)

    def say(self, figure: str, note: str = "") -> None:
        self.figure.setText(figure)
        self.note.setText(note)
        self.setAccessibleName(f"{self.title.text()}: {figure}. {note}")


def chart_card(chart: QWidget, aside: QWidget | None = None) -> QFrame:
    """The chart under its name, with `aside` at the top right."""
    frame = card()
    heading = hbox(margins=(6, 0, 6, 0))
    heading.addStrut(26)
    heading.addWidget(label(chart.accessibleName(), "strong"))
    heading.addStretch()
    if aside:
        heading.addWidget(aside)
    vbox(heading, (chart, 1), on=frame, margins=(10, 8, 10, 8), gap=4)
    return frame


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        row, keys = hbox(on=self, gap=0), []
        names = tr("legend|Won"), tr("legend|With a head start"), tr("legend|Drawn"), tr("legend|Lost")
        for name, (colour, _) in zip(names, COLOURS, strict=True):
            keys.append(key := QWidget())
            hbox(8, _swatch(colour), label(name, "muted"), on=key, gap=4)
            row.addWidget(key)
        self.head_start = keys[1]


def _swatch(colour: str) -> QWidget:
    swatch = label()
    swatch.setPixmap(
        rendered(QSizeF(11, 11), 2, lambda painter: plate(painter, QRectF(0, 0, 11, 11), 3, colour))
    )
    return swatch
