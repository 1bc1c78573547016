"""Rows and columns of widgets, each written as one call."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

STRETCH = None
# A pair gives a widget or a layout its share of the spare room, and a number is a fixed gap.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margins = tuple[int, int, int, int]
L = TypeVar("L", bound=QBoxLayout)


def pack(layout: L, *parts: Part, gap: int | None = None, margins: Margins | None = None) -> L:
    """Adds to a row or a column."""
    if gap is not None:
        layout.setSpacing(gap)
    if margins is not None:
        layout.setContentsMargins(*margins)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QWidget):
            layout.addWidget(item, share)
        else:
            layout.addLayout(item, share)
    return layout


def hbox(
    *parts: Part, on: QWidget | None = None, gap: int | None = None, margins: Margins = (0, 0, 0, 0)
) -> QHBoxLayout:
    return pack(QHBoxLayout(on) if on else QHBoxLayout(), *parts, gap=gap, margins=margins)


def vbox(
    *parts: Part, on: QWidget | None = None, gap: int | None = None, margins: Margins = (0, 0, 0, 0)
) -> QVBoxLayout:
    return pack(QVBoxLayout(on) if on else QVBoxLayout(), *parts, gap=gap, margins=margins)
