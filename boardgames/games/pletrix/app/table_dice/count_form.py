"""Asks for the scores on each paper sheet, typed or worked out from marked cells, and adds them up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from boardgames.app.window.dialogs import show_dialog
from boardgames.engine.game import GameError
from boardgames.games.pletrix.app.table_dice.marking_dialog import MarkingDialog
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet import LETTERS, Panel
from boardgames.games.pletrix.host.counting import score_of
from boardgames.games.pletrix.host.signs import reminder
from boardgames.games.pletrix.models.table_dice import TableDice
from boardgames.games.pletrix.views.sheet.icons import paint_badge
from boardgames.games.pletrix.views.sheet.style import SCREEN
from boardgames.games.pletrix.views.table_dice.marking import paint_on_paper
from boardgames.games.pletrix.views.table_dice.seat_button import SeatButton
from boardgames.host.names import head_start_words, points
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_bottom, cut_left
from boardgames.views.common.input_guard import Guarded
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.lettering import paragraph
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Painted, StatusLine, button, card, icon_button, label

_HEAD_START, _TOTAL = len(LETTERS) + 1, len(LETTERS) + 2  # Columns.


class PanelHead(Guarded, Painted):
    """The picture above a column. The buttons below it do the same for the keyboard."""

    clicked = Signal()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()


class SeatRow:
    def __init__(self, grid: QGridLayout, row: int, mark: Callable[[int], None]) -> None:
        self.seat, self.total = SeatButton(), label(role="title")
        self.head_start = label(role="strong")
        self.head_start.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.fields = [TextField(maxLength=80) for _ in LETTERS]
        tip = tr("Mark the empty cells")
        self.markers = [
            icon_button("sheet", tip, partial(mark, panel), "segment") for panel in range(len(LETTERS))
        ]
        self.total.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        grid.addWidget(self.seat, row, 0)
        for column, (field, marker) in enumerate(zip(self.fields, self.markers, strict=True), 1):
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
            field.setPlaceholderText(tr("count|Score"))
            grid.addLayout(hbox((field, 1), marker, gap=5), row, column)
        grid.addWidget(self.head_start, row, _HEAD_START)
        grid.addWidget(self.total, row, _TOTAL)

    def set_visible(self, visible: bool) -> None:
        for widget in (self.seat, self.total, *self.fields, *self.markers):
            widget.setVisible(visible)


class CountForm(QWidget):
    done = Signal()

    def __init__(self, keeper: ScoreKeeper, dice: TableDice) -> None:
        super().__init__()
        self._keeper, self._dice = keeper, dice
        self._keeps_text = False
        self._marked: dict[tuple[int, Panel], int] = {}  # The filled cells, by seat and panel.
        table = card()
        grid = QGridLayout(table)
        grid.setContentsMargins(14, 14, 18, 12)
        grid.setHorizontalSpacing(12)
        self.heads = [PanelHead(partial(self._paint_head, panel)) for panel in range(len(LETTERS))]
        for column, head in enumerate(self.heads, 1):
            head.setCursor(Qt.CursorShape.PointingHandCursor)
            head.clicked.connect(partial(self._mark_next, column - 1))
            grid.addWidget(head, 0, column)
            grid.setColumnStretch(column, 1)
        bottom = Qt.AlignmentFlag.AlignBottom
        grid.addWidget(label(tr("Player and errors"), "muted"), 0, 0, bottom)
        grid.addWidget(label(tr("pletrix|Total"), "muted"), 0, _TOTAL, bottom | Qt.AlignmentFlag.AlignRight)
        self._head_start = label(tr("Head start"), "muted")
        grid.addWidget(self._head_start, 0, _HEAD_START, bottom)
        grid.setColumnStretch(0, 1)
        grid.setColumnMinimumWidth(_TOTAL, 56)
        self.rows = [SeatRow(grid, seat + 1, partial(self._mark_cells, seat)) for seat in range(MAX_SEATS)]
        for seat, row in enumerate(self.rows):
            row.seat.marked.connect(partial(self._mark_errors, seat))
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
        self._head_start.setVisible(any(given := keeper.scored.head_start))
        self._table.setMaximumHeight(280 + 52 * dice.seats)
        for seat, row in enumerate(self.rows):
            row.set_visible(seat < dice.seats)
            row.head_start.setVisible(seat < dice.seats and any(given))
        for seat, (row, scores) in enumerate(zip(self.rows, dice.scores(), strict=False)):
            row.seat.show_seat(keeper.names[seat], keeper.colours[seat], dice.errors[seat])
            row.head_start.setText(f"+{given[seat]}" if given[seat] else "")
            row.head_start.setAccessibleName(head_start_words(given[seat]))
            row.total.setText(points(given[seat] + sum(int(score or 0) for score in scores)))
            for panel, (field, marker, score) in enumerate(zip(row.fields, row.markers, scores, strict=True)):
                whose = f"{keeper.names[seat]}, {LETTERS[panel]}"
                field.setAccessibleName(f"{whose}: {tr('count|Score')}")
                marker.setAccessibleName(f"{whose}: {tr('Mark the empty cells')}")
                if not self._keeps_text:
                    field.setText("" if score is None else points(int(score)))
                wrong = field.text().strip() and self._problem(seat, panel)
                field.setStyleSheet(f"color: {theme.BAD}; border: 2px dashed {theme.BAD};" if wrong else "")
        if not self._keeps_text:
            for head in self.heads:
                head.redraw()
        self.status.say(
            tr("Type the score in each box of the paper, or click a panel to mark its empty cells.")
        )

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

    def _mark_errors(self, seat: int, errors: int) -> None:
        self._keeps_text = True
        self._dice.mark_errors(seat, errors)
        self._keeps_text = False

    def _mark_next(self, panel: int) -> None:
        """For the first player who has no score there yet."""
        waiting = (seat for seat, scores in enumerate(self._dice.scores()) if scores[panel] is None)
        self._mark_cells(next(waiting, 0), panel)

    def _mark_cells(self, seat: int, index: int) -> None:
        """It starts from the last marks, unless another score has been typed since."""
        sheet = self._dice.sheet
        panel = sheet.panels[index]
        filled = self._marked.get((seat, panel), panel.cells)
        if panel_score(panel, filled) != self._dice.scores()[seat][index]:
            filled = panel.cells
        dialog = MarkingDialog(self, self._keeper.names[seat], sheet, panel, filled)
        dialog.accepted.connect(lambda: self._enter_marks(seat, panel, dialog.picture.filled))
        show_dialog(dialog)

    def _enter_marks(self, seat: int, panel: Panel, filled: int) -> None:
        self._marked[seat, panel] = filled
        field = self.rows[seat].fields[panel.index]
        field.setText(points(panel_score(panel, filled)))
        self._keeper.stop_typing()
        self._type(seat, panel.index, field.text())
        self._keeper.stop_typing()
        field.setFocus()
        field.selectAll()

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
        paint_badge(painter, index, cut_left(words, 24, 7).center(), 24, SCREEN.of(sheet))
        paragraph(painter, reminder(sheet.panels[index]), words, 14, theme.TEXT, bold=True)
        if room.height() >= 70:  # Six players in a low window leave no room for the picture.
            paint_on_paper(painter, room, sheet.panels[index], Board(sheet), 7)
