"""Pletrix's part of New Game: the seats and the sheet."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.plugin import SetupForm
from boardgames.engine.levels import FIRST_LEVEL
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.rules import sheet_of
from boardgames.games.pletrix.engine.sheet_file import options_for
from boardgames.games.pletrix.sheets.chooser import browse, keep_if_generated
from boardgames.games.pletrix.sheets.gallery import SheetGallery
from boardgames.games.pletrix.sheets.targets_line import TargetsLine
from boardgames.host.hosted_game import Setup
from boardgames.host.names import COMPUTER
from boardgames.language import tr
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import Segments, button, card, label, screen_room

_TALL_SCREEN = 700
_ONE_ROW, _TWO_ROWS = 176, 298  # Of cards, with a glimpse of the next row.


class PletrixForm(SetupForm):
    def __init__(self, context: AppContext, setup: Setup) -> None:
        super().__init__()
        counts: dict[object, str] = {count: str(count) for count in range(1, MAX_SEATS + 1)}
        self.count = Segments(tr("Players"), counts, len(setup.players))
        self._context = context
        level = next((player.level for player in reversed(setup.players) if player.level), FIRST_LEVEL)
        players = (*setup.players, *[Player(COMPUTER, level)] * MAX_SEATS)[:MAX_SEATS]
        self.seats = [
            SeatEditor("pletrix", seat, player, context.people.names()) for seat, player in enumerate(players)
        ]
        self._numbers = [label(tr("Seat {number}", number=seat + 1), "muted") for seat in range(MAX_SEATS)]
        self._note = label("", "muted", wrap=True)
        self.gallery = SheetGallery(context, sheet_of(setup.options))
        self.more_button = button(tr("sheet|More…"), self._browse, "sheet")
        self._targets, self._about = TargetsLine(self.gallery), label("", "muted", wrap=True)

        for widget in (*self._numbers, *self.seats, self._targets):
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)  # So that the dialog keeps its size.
            widget.setSizePolicy(policy)
        hbox((self._players_card(), 1), self._sheet_card(), on=self, gap=14)
        for signal in (self.count.changed, self.gallery.changed, *(seat.changed for seat in self.seats)):
            signal.connect(self._show_seats)
        for signal in (self.count.changed, self.gallery.changed):
            signal.connect(self.changed)
        self._show_seats()

    def setup(self) -> Setup:
        players = tuple(editor.player() for editor in self.seats if not editor.isHidden())
        return Setup(players, options_for(self.gallery.sheet()))

    def starting(self) -> None:
        keep_if_generated(self._context, self.gallery.sheet())

    def _browse(self) -> None:
        self.gallery.show_sheet(browse(self._context, self, self.gallery.sheet(), self.gallery.player))

    def _players_card(self) -> QWidget:
        frame = card()
        frame.setMinimumWidth(460)
        grid = QGridLayout(frame)
        grid.setContentsMargins(16, 10, 16, 10)
        grid.setVerticalSpacing(4)
        grid.addWidget(label(tr("Players"), "muted"), 0, 0)
        grid.addWidget(self.count, 0, 1)
        grid.setRowMinimumHeight(1, 2)
        for row, widgets in enumerate(zip(self._numbers, self.seats, strict=True), 2):
            for column, widget in enumerate(widgets):
                grid.addWidget(widget, row, column)
        grid.addWidget(
            self._note, MAX_SEATS, 0, 3, 2, Qt.AlignmentFlag.AlignBottom
        )  # Over the last two seats.
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 56)
        grid.setRowStretch(MAX_SEATS + 2, 1)
        return frame

    def _sheet_card(self) -> QWidget:
        frame = card()
        frame.setFixedWidth(372)
        self.gallery.setFixedHeight(_TWO_ROWS if screen_room(self).height() > _TALL_SCREEN else _ONE_ROW)
        self._about.setFixedHeight(2 * self._about.fontMetrics().lineSpacing() + 4)
        below = vbox(
            self._about, hbox((self._targets, 1), self.more_button, gap=6), gap=0, margins=(6, 0, 6, 0)
        )
        vbox((self.gallery, 1), below, on=frame, margins=(6, 6, 6, 8), gap=6)
        return frame

    def _show_seats(self) -> None:
        count = self.count.value()
        assert isinstance(count, int)
        for seat in range(MAX_SEATS):
            self._numbers[seat].setVisible(seat < count)
            self.seats[seat].setVisible(seat < count)
        people = [player for player in self.setup().players if not player.level]
        self.gallery.show_medals_of(people[0] if people else self.seats[0].player())
        self._targets.setVisible(count == 1)
        self._about.setText(self.gallery.chosen.about)
        alone = tr("Alone, you play for the sheet's medals and against your own best score.")
        self._note.setText(
            alone if count == 1 else tr("Seat 1 rolls first. Several people can share this screen.")
        )
        self._note.setVisible(count <= MAX_SEATS - 2)
