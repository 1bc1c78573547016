"""Paints the notes of an end screen, the same for every game."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.host.end_note import EndNote
from boardgames.views.common import theme
from boardgames.views.common.boxes import square
from boardgames.views.common.drawing import faded, plate
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import text_width, write_bold

NOTES_ROW = 32
_SIZE, _AROUND_TEXT, _GAP = 15, 52, 8
_LONGEST_ROW = 820  # The narrowest end screen holds that much in slightly smaller letters.
_FULLEST_ROW = 900  # And that much in the smallest letters that are easy to read.


def _width(row: Sequence[EndNote]) -> float:
    return sum(text_width(note.text, _SIZE, True) + _AROUND_TEXT for note in row)


def _rows(notes: Sequence[EndNote]) -> list[Sequence[EndNote]]:
    """The notes come in the order of their importance. One that would crowd the others is left out."""
    kept = list(notes[:1])
    for note in notes[1:]:
        if all(len(row) == 1 or _width(row) <= _FULLEST_ROW for row in _split([*kept, note])):
            kept.append(note)
    return _split(kept)


def _split(notes: Sequence[EndNote]) -> list[Sequence[EndNote]]:
    """One row, or else two of about the same length."""
    if len(notes) < 2 or _width(notes) <= _LONGEST_ROW:
        return [notes] if notes else []
    split = min(range(1, len(notes)), key=lambda at: max(_width(notes[:at]), _width(notes[at:])))
    return [notes[:split], notes[split:]]


def notes_height(notes: Sequence[EndNote]) -> int:
    return NOTES_ROW * len(_rows(notes))


def paint_notes(painter: QPainter, box: QRectF, notes: Sequence[EndNote]) -> None:
    """In centred rows from the top of the box."""
    for row, shown in enumerate(_rows(notes)):
        widths = [text_width(note.text, _SIZE, True) for note in shown]
        fixed = len(shown) * (_AROUND_TEXT + _GAP) - _GAP
        squeeze = min(1.0, (box.width() - fixed) / sum(widths))
        left = box.center().x() - (fixed + squeeze * sum(widths)) / 2
        for note, width in zip(shown, widths, strict=True):
            chip = QRectF(left, box.top() + row * NOTES_ROW, width * squeeze + _AROUND_TEXT, NOTES_ROW - 4)
            plate(painter, chip, chip.height() / 2, faded(theme.NIGHT, 0.88), faded(theme.GOLD, 0.6))
            paint_icon(painter, note.icon, square(QPointF(left + 21, chip.center().y()), 18), theme.GOLD)
            write_bold(painter, note.text, chip.adjusted(37, 0, -14, 0), _SIZE, smallest=11)
            left = chip.right() + _GAP
