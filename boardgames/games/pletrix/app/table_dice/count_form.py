"""Asks for what is easy to count on each paper sheet, and adds it up."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host.counting import QUESTIONS, count_of, score_of
from boardgames.games.pletrix.models.table_dice import TableDice
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.games.pletrix.views.sheet.panel import paint_cells
from boardgames.games.pletrix.views.sheet.style import PANEL_COLOURS, SCREEN, SCREEN_PAPER
from boardgames.games.pletrix.views.table_dice.seat_button import SeatButton
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common import theme
from boardgames.views.common.boxes import around, cut_bottom, cut_left
from boardgames.views.common.drawing import frame, plate
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.lettering import paragraph
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Painted, StatusLine, button, card, label

_NO_HEADING = 0.001  # With none at all, a panel would be measured without its circles.


class SeatRow:
    def __init__(self, grid: QGridLayout, row: int) -> None:
        self.seat, self.total = SeatButton(), label(role="title")
        self.fields = [TextField(maxLength=80) for _ in LETTERS]
        self.scores = [label(role="heading") for _ in LETTERS]
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.seat, row, 0)
        for column, (field, score) in enumerate(zip(self.fields, self.scores, strict=True), 1):
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
            score.setFixedWidth(56)
            grid.addLayout(hbox((field, 1), score, gap=5), row, column)
        grid.addWidget(self.total, row, len(LETTERS) + 1)

    def set_visible(self, visible: bool) -> None:
        for widget in (self.seat, self.total, *self.fields, *self.scores):
            widget.setVisible(visible)


class CountForm(QWidget):
    done = Signal()

    def __init__(self, keeper: ScoreKeeper, dice: TableDice) -> None:
        super().__init__()
        self._keeper, self._dice = keeper, dice
        self._keeps_text = False
        table = card()
        grid = QGridLayout(table)
        grid.setContentsMargins(14, 14, 18, 12)
        grid.setHorizontalSpacing(12)
        self._heads = [Painted(partial(self._paint_head, panel)) for panel in range(len(LETTERS))]
        for column, head in enumerate(self._heads, 1):
            grid.addWidget(head, 0, column)
            grid.setColumnStretch(column, 1)
        bottom = Qt.AlignmentFlag.AlignBottom
        grid.addWidget(label(tr("Player and errors"), "muted"), 0, 0, bottom)
        grid.addWidget(
            label(tr("pletrix|Total"), "muted"), 0, len(LETTERS) + 1, bottom | Qt.AlignmentFlag.AlignRight
        )
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(len(LETTERS) + 1, 56)
        self.rows = [SeatRow(grid, seat + 1) for seat in range(MAX_SEATS)]
        for seat, row in enumerate(self.rows):
            row.seat.marked.connect(partial(self._mark, seat))
            for panel, field in enumerate(row.fields):
                field.textEdited.connect(partial(self._type, seat, panel))
                field.returnPressed.connect(partial(self._go_on, seat, panel))
                field.editingFinished.connect(keeper.stop_typing)
        self._table, self.status = table, StatusLine()
        self.done_button = button(tr("Show the Result"), self._finish, "trophy", "primary")
        self.done_button.setMinimumWidth(220)
        self.cancel_button = button(tr("Cancel"))
        foot = hbox((self.status, 1), self.cancel_button, self.done_button, gap=10)
        vbox(STRETCH, (table, 100), STRETCH, foot, on=self, gap=10)
        self.setFocusProxy(self.rows[0].fields[0])

    def refresh(self) -> None:
        dice, keeper = self._dice, self._keeper
        self.cancel_button.setVisible(keeper.correcting)
        self._table.setMaximumHeight(280 + 52 * dice.seats)
        for seat, row in enumerate(self.rows):
            row.set_visible(seat < dice.seats)
        for seat, (row, scores) in enumerate(zip(self.rows, dice.scores(), strict=False)):
            row.seat.show_seat(keeper.names[seat], keeper.colours[seat], dice.errors[seat])
            row.total.setText(points(sum(int(score or 0) for score in scores)))
            for panel, field, shown, score in zip(
                dice.sheet.panels, row.fields, row.scores, scores, strict=True
            ):
                field.setAccessibleName(f"{keeper.names[seat]}, {panel.letter}: {QUESTIONS[panel.index]}")
                if not self._keeps_text:
                    field.setText("" if score is None else str(count_of(panel, int(score))))
                wrong = self._problem(seat, panel.index)
                shown.setText(f"= {points(int(score or 0))}" if not wrong else "?" if field.text() else "")
                shown.setStyleSheet(f"color: {theme.BAD if wrong else PANEL_COLOURS[panel.index].bright};")
        if not self._keeps_text:
            for head in self._heads:
                head.redraw()
        self.status.say(tr("Count each sheet and type the numbers. Enter goes on to the next."))

    def _problem(self, seat: int, panel: int) -> str:
        text = self.rows[seat].fields[panel].text()
        try:
            score_of(self._dice.sheet.panels[panel], text)
        except GameError as error:
            missing = tr(
                "Panel {panel} of {name} isn't counted yet.",
                panel=LETTERS[panel],
                name=self._keeper.names[seat],
            )
            return str(error) if text.strip() else missing
        return ""

    def _type(self, seat: int, panel: int, text: str) -> None:
        self._keeps_text = True
        if not self._problem(seat, panel):
            self._dice.count(seat, panel, score_of(self._dice.sheet.panels[panel], text))
        elif text.strip() or self._keeper.scored.over:
            self._keeper.refuse((seat, panel))
        else:
            self._dice.count(seat, panel, None)
        self.refresh()
        self._keeps_text = False

    def _mark(self, seat: int, errors: int) -> None:
        self._keeps_text = True
        self._dice.mark_errors(seat, errors)
        self._keeps_text = False

    def _go_on(self, seat: int, panel: int) -> None:
        following, next_panel = divmod(seat * len(LETTERS) + panel + 1, len(LETTERS))
        if self._refuses(seat, panel):
            return
        if following == self._dice.seats:
            self._finish()
        else:
            self.rows[following].fields[next_panel].setFocus(Qt.FocusReason.TabFocusReason)

    def _finish(self) -> None:
        cells = ((seat, panel) for seat in range(self._dice.seats) for panel in range(len(LETTERS)))
        if not any(self._refuses(*cell) for cell in cells):
            self.done.emit()

    def _refuses(self, seat: int, panel: int) -> bool:
        if problem := self._problem(seat, panel):
            self.status.refuse(problem)
            self.rows[seat].fields[panel].setFocus()
            self.rows[seat].fields[panel].selectAll()
        return bool(problem)

    def _paint_head(self, index: int, painter: QPainter, box: QRectF) -> None:
        sheet, room = self._dice.sheet, QRectF(box)
        words = cut_bottom(room, 42, 4)
        paint_badge(painter, index, cut_left(words, 24, 7).center(), 24)
        paragraph(painter, str(QUESTIONS[index]), words, 14, theme.TEXT, bold=True)
        if room.height() < 70:  # Six players in a low window leave no room for the picture.
            return
        size = PanelBox(sheet.panels[index], QPointF(), 1, _NO_HEADING).extent.size()
        cell = min((room.width() - 14) / size.width(), (room.height() - 14) / size.height())
        corner = around(room.center(), size.width() * cell, size.height() * cell).topLeft()
        plate(painter, room, 10, SCREEN_PAPER)
        with frame(painter, PanelBox(sheet.panels[index], corner, cell, _NO_HEADING).origin, cell):
            paint_cells(painter, sheet.panels[index], Board(sheet), SCREEN)
