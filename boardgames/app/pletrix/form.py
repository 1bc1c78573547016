"""Pletrix's part of New Game: the seats and the sheet."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.games import SetupForm
from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.pletrix.sheets.chooser import SheetChooser
from boardgames.engine.levels import FIRST_LEVEL
from boardgames.engine.pletrix.board import Board
from boardgames.engine.pletrix.rounds import MAX_SEATS
from boardgames.engine.pletrix.rules import start
from boardgames.engine.pletrix.sheet_file import orbit, sheet_to_json
from boardgames.engine.record import Player
from boardgames.host.hosted_game import Setup
from boardgames.host.names import COMPUTER
from boardgames.language import tr
from boardgames.views.common.drawing import rounded
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import Painted, Segments, card, label
from boardgames.views.pletrix.miniature import paint_thumbnail


class PletrixForm(SetupForm):
    def __init__(self, context: AppContext, setup: Setup) -> None:
        super().__init__()
        counts: dict[object, str] = {count: str(count) for count in range(1, MAX_SEATS + 1)}
        self.count = Segments(tr("Players"), counts, len(setup.players))
        self.chooser = SheetChooser(context, start(1, setup.options).sheet)
        level = next((player.level for player in reversed(setup.players) if player.level), FIRST_LEVEL)
        players = (*setup.players, *[Player(COMPUTER, level)] * MAX_SEATS)[:MAX_SEATS]
        self.seats = [
            SeatEditor(seat, player, context.settings.people()) for seat, player in enumerate(players)
        ]
        self._numbers = [label(tr("Seat {number}", number=seat + 1), "muted") for seat in range(MAX_SEATS)]
        self._note = label("", "muted", wrap=True)
        self._preview = Painted(self._paint_sheet)
        self.chooser.changed.connect(self._preview.redraw)

        hbox((self._players_card(), 1), self._sheet_card(), on=self, gap=14)
        self.count.changed.connect(self._show_seats)
        self._show_seats()

    def setup(self) -> Setup:
        sheet = self.chooser.sheet()
        players = tuple(editor.player() for editor in self.seats if not editor.isHidden())
        return Setup(players, {} if sheet == orbit() else {"sheet": sheet_to_json(sheet)})

    def _players_card(self) -> QWidget:
        frame = card()
        frame.setMinimumWidth(480)
        grid = QGridLayout(frame)
        grid.setContentsMargins(16, 14, 16, 14)
        grid.setVerticalSpacing(5)
        grid.addWidget(label(tr("Players"), "muted"), 0, 0)
        grid.addWidget(self.count, 0, 1)
        grid.setRowMinimumHeight(1, 2)
        for row, widgets in enumerate(zip(self._numbers, self.seats, strict=True), 2):
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row, column)
                policy = widget.sizePolicy()
                policy.setRetainSizeWhenHidden(True)  # So that the dialog keeps its size.
                widget.setSizePolicy(policy)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 56)
        grid.setRowStretch(MAX_SEATS + 2, 1)
        return frame

    def _sheet_card(self) -> QWidget:
        frame = card()
        frame.setFixedWidth(340)
        vbox(self.chooser, (self._preview, 1), self._note, on=frame, margins=(16, 14, 16, 14), gap=10)
        return frame

    def _show_seats(self) -> None:
        count = self.count.value()
        assert isinstance(count, int)
        for seat in range(MAX_SEATS):
            self._numbers[seat].setVisible(seat < count)
            self.seats[seat].setVisible(seat < count)
        alone = tr("Alone, you play against your best score on this sheet.")
        self._note.setText(
            alone if count == 1 else tr("Seat 1 rolls first. Several people can share this screen.")
        )

    def _paint_sheet(self, painter: QPainter, box: QRectF) -> None:
        painter.setClipPath(rounded(box, 8))
        paint_thumbnail(painter, Board(self.chooser.sheet()), box)
