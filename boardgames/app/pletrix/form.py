"""Pletrix's part of New Game: the seats and the sheet."""

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from boardgames.app.contract import AppContext, Setup, SetupForm
from boardgames.app.pletrix.sheets.chooser import SheetChooser
from boardgames.app.seat_editor import SeatEditor
from boardgames.engine.pletrix.rounds import MAX_SEATS
from boardgames.engine.pletrix.rules import start
from boardgames.engine.pletrix.sheet_file import orbit, sheet_to_json
from boardgames.engine.record import Player
from boardgames.language import tr
from boardgames.models.names import COMPUTER
from boardgames.views.common.widgets import Segments, label


class PletrixForm(SetupForm):
    def __init__(self, context: AppContext, setup: Setup) -> None:
        super().__init__()
        counts: dict[object, str] = {count: str(count) for count in range(1, MAX_SEATS + 1)}
        self.count = Segments(tr("Players"), counts, len(setup.players))
        self.chooser = SheetChooser(context, start(1, setup.options).sheet)
        level = next((player.level for player in reversed(setup.players) if player.level), "casual")
        players = (*setup.players, *[Player(COMPUTER, level)] * MAX_SEATS)[:MAX_SEATS]
        self.seats = [
            SeatEditor(seat, player, context.settings.people()) for seat, player in enumerate(players)
        ]
        self._numbers = [label(str(seat + 1), "muted") for seat in range(MAX_SEATS)]
        self._note = label("", "muted", wrap=True)

        top = QHBoxLayout()
        top.setSpacing(10)
        top.addWidget(label(tr("Players"), "strong"))
        top.addWidget(self.count)
        top.addSpacing(14)
        top.addWidget(label(tr("Sheet"), "strong"))
        top.addWidget(self.chooser, 1)
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        for seat, (number, editor) in enumerate(zip(self._numbers, self.seats, strict=True)):
            column, row = divmod(seat, 3)
            grid.addWidget(number, row, 3 * column)
            grid.addWidget(editor, row, 3 * column + 1)
            grid.setColumnStretch(3 * column + 1, 1)
            for widget in (number, editor):  # So that the dialog keeps its size.
                policy = widget.sizePolicy()
                policy.setRetainSizeWhenHidden(True)
                widget.setSizePolicy(policy)
        grid.setColumnMinimumWidth(2, 8)
        body = QVBoxLayout(self)
        body.setContentsMargins(0, 0, 0, 0)
        body.setSpacing(14)
        body.addLayout(top)
        body.addLayout(grid)
        body.addWidget(self._note)
        body.addStretch()
        self.count.changed.connect(self._show_seats)
        self._show_seats()

    def setup(self) -> Setup:
        sheet = self.chooser.sheet()
        players = tuple(editor.player() for editor in self.seats if not editor.isHidden())
        return Setup(players, {} if sheet == orbit() else {"sheet": sheet_to_json(sheet)})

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
