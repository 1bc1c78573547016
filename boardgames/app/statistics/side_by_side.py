"""A card that sets two people's figures beside each other, the better of each two in bold."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy

from boardgames.app.statistics.records import Figure
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, vbox
from boardgames.views.common.widgets import ElidedLabel, label, plain_tip

Row = tuple[Figure, Figure]


def difference(row: Row) -> float:
    """From 0 to 1, so that figures of any size compare."""
    first, second = (figure.merit for figure in row)
    if first is None or second is None or first == second:
        return 0
    return abs(first - second) / (abs(first) + abs(second))


class SideBySide(QFrame):
    def __init__(self, title: str, shows_notes: bool = False) -> None:
        """Unless it `shows_notes` under the figures, they are tooltips."""
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.rows: list[Row] = []
        self._shows_notes = shows_notes
        self._title, self._cells = title, list[QLabel]()
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(0)
        for column, share in enumerate((4, 3, 3)):
            self._grid.setColumnStretch(column, share)
        self.footnote = label(role="muted", wrap=True)
        vbox(self._grid, STRETCH, self.footnote, on=self, margins=(16, 12, 16, 12), gap=6)

    def show_rows(self, names: Sequence[str], colours: Sequence[str], rows: Sequence[Row], note: str) -> None:
        while self._cells:
            self._cells[-1].hide()
            self._cells.pop().deleteLater()
        for line in range(self._grid.rowCount()):
            self._grid.setRowMinimumHeight(line, 0)
        self.rows = list(rows)
        self._put(0, 0, self._title, "strong")
        for side, (name, colour) in enumerate(zip(names, colours, strict=True)):
            self._put(0, side + 1, name, "strong").setStyleSheet(f"color: {colour};")
        for number, row in enumerate(rows):
            line = 2 * number + 1
            self._put(line, 0, row[0].title, "muted").setToolTip(plain_tip(row[0].title))
            self._grid.setRowMinimumHeight(line, 26)
            for side, figure in enumerate(row):
                is_better = difference(row) and (figure.merit or 0) > (row[1 - side].merit or 0)
                cell = self._put(line, side + 1, figure.value, "strong" if is_better else "")
                cell.setStyleSheet(f"color: {colours[side] if is_better else theme.TEXT};")
                cell.setToolTip(plain_tip(figure.note))
                cell.setAccessibleName(f"{figure.title}, {names[side]}: {figure.value}. {figure.note}")
                if self._shows_notes and figure.note:
                    self._put(line + 1, side + 1, figure.note, "muted").setStyleSheet("font-size: 12px;")
        self.footnote.setText(note)
        self.footnote.setVisible(bool(note))

    def _put(self, line: int, column: int, text: str, role: str) -> QLabel:
        cell = ElidedLabel(text, role)
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        cell.setAlignment(Qt.AlignmentFlag.AlignRight if column else Qt.AlignmentFlag.AlignLeft)
        self._cells.append(cell)
        self._grid.addWidget(cell, line, column, Qt.AlignmentFlag.AlignBottom)
        return cell
