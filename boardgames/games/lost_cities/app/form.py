"""The Lost Cities part of New Game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from boardgames.app.new_game.seat_editor import SeatEditor
from boardgames.app.plugin import SetupForm
from boardgames.engine.levels import FIRST_LEVEL
from boardgames.engine.record import Player
from boardgames.games.lost_cities.engine.cards import SUITS
from boardgames.games.lost_cities.engine.knowledge import side_of
from boardgames.games.lost_cities.engine.rules import MAX_ROUNDS
from boardgames.games.lost_cities.host.hosted import LOTS
from boardgames.games.lost_cities.views.card_painter import paint_fan
from boardgames.host.hosted_game import Setup
from boardgames.host.names import COMPUTER, seat_names
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import Painted, Segments, button, card, check_box, combo, label, refill

AGAINST_COMPUTER, TWO_PEOPLE, TEAMS = "computer", "people", "teams"


class CitiesForm(SetupForm):
    def __init__(self, setup: Setup, people: list[str], companion_of: Callable[[str], str]) -> None:
        super().__init__()
        self._companion_of = companion_of
        options = setup.options
        self._level = next((player.level for player in setup.players if player.level), FIRST_LEVEL)
        players = [*setup.players, *[Player(COMPUTER, self._level)] * 4][:4]
        modes: dict[object, str] = {
            AGAINST_COMPUTER: tr("Against the computer"),
            TWO_PEOPLE: tr("Two people"),
            TEAMS: tr("Two against two"),
        }
        self.mode = Segments(tr("Players"), modes, _mode_of(setup.players))
        self.seats = [SeatEditor("lost-cities", seat, player, people) for seat, player in enumerate(players)]
        self._seat_labels = [label(role="muted") for _ in players]
        self._note = label(role="muted", wrap=True)
        self.together = button(tr("Us Against Two Computers"), self._team_up)
        self._fanned = ""
        self._fan = Painted(lambda painter, box: paint_fan(painter, box, self._fanned))
        self.rounds = combo(
            tr("Rounds"), {n: str(n) for n in range(1, MAX_ROUNDS + 1)}, options.get("rounds", 3)
        )
        self.first = combo(tr("Who starts"), {}, letters=10)
        self.sixth_suit = check_box(tr("Sixth suit"), options.get("suits") == 6)
        self.counting = check_box(tr("Allow counting"), options.get("counting") is True)
        self.open_hands = check_box(tr("Open hands"), options.get("open_hands") is True)

        hbox((self._players_card(), 1), self._options_card(), on=self, gap=14)
        self.mode.changed.connect(self._follow_mode)
        self.sixth_suit.toggled.connect(self._follow_choices)
        for seat in self.seats:
            seat.changed.connect(self._follow_choices)
        for signal in (self.mode.changed, self.sixth_suit.toggled, self.rounds.currentIndexChanged):
            signal.connect(self.changed)
        self._follow_choices()
        self.first.setCurrentIndex(max(0, self.first.findData(options.get("first", 0))))

    def setup(self) -> Setup:
        options = {
            "rounds": self.rounds.currentData(),
            "suits": self._suit_count(),
            "first": self.first.currentData(),
            "counting": self.counting.isChecked(),
            "open_hands": self.open_hands.isChecked(),
        }
        return Setup(self._players(), options)

    def _suit_count(self) -> int:
        return 6 if self.sixth_suit.isChecked() else 5

    def _players(self) -> tuple[Player, ...]:
        return tuple(seat.player() for seat in self.seats[: 4 if self.mode.value() == TEAMS else 2])

    def _players_card(self) -> QWidget:
        frame, grid = card(), QGridLayout()
        frame.setMinimumWidth(490)
        for number, (name, seat) in enumerate(zip(self._seat_labels, self.seats, strict=True)):
            grid.addWidget(name, number, 0)
            grid.addWidget(seat, number, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 56)
        note = hbox((self._note, 1), self.together)
        vbox(self.mode, grid, note, (self._fan, 1), STRETCH, on=frame, margins=(16, 14, 16, 10), gap=8)
        return frame

    def _options_card(self) -> QWidget:
        frame = card()
        grid = QGridLayout(frame)
        grid.setContentsMargins(16, 14, 16, 14)
        for number, field in enumerate((self.rounds, self.first)):
            grid.addWidget(label(field.accessibleName(), "muted"), number, 0)
            grid.addWidget(field, number, 1)
        for box, meaning in (
            (self.sixth_suit, tr("The crystal cave makes a longer game.")),
            (self.counting, tr("Shows the cards left, and those not yet seen.")),
            (self.open_hands, tr("Every hand is face up, for teaching.")),
        ):
            box.setAccessibleDescription(meaning)
            note = label(meaning, "muted")
            note.setIndent(33)
            pair = QVBoxLayout()
            pair.setContentsMargins(0, 8, 0, 0)
            pair.setSpacing(0)
            pair.addWidget(box)
            pair.addWidget(note)
            grid.addLayout(pair, grid.rowCount(), 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        return frame

    def _follow_mode(self) -> None:
        """A mode is a shortcut for setting the seats."""
        mode = self.mode.value()
        if mode != _mode_of(self._players()):
            self._set_levels(None, None if mode == TWO_PEOPLE else self._level)
            first, second = (seat.name for seat in self.seats[:2])
            if mode == TWO_PEOPLE and not second.currentText():
                second.setEditText(self._companion_of(first.currentText()))
        self._follow_choices()

    def _team_up(self) -> None:
        """Partners sit opposite each other, so a second person moves to the third seat."""
        names = [seat.name.currentText() for seat in self.seats if seat.name.currentText()]
        self._set_levels(None, self._level, None, self._level)
        for seat, name in zip(self.seats[::2] + self.seats[1::2], names + [""] * 4, strict=False):
            seat.name.setEditText(name)
        self._follow_choices()
        self.changed.emit()
        # A name is what is missing next, and there Enter starts the game instead of pressing this again.
        self.seats[2 if names else 0].name.setFocus()

    def _set_levels(self, *levels: str | None) -> None:
        for seat, level in zip(self.seats, levels, strict=False):
            with QSignalBlocker(seat):
                seat.kind.setCurrentIndex(max(0, seat.kind.findData(level)))

    def _follow_choices(self) -> None:
        players = self._players()
        mode = _mode_of(players)
        with QSignalBlocker(self.mode):
            self.mode.set_value(mode)
        self._level = next((player.level for player in players if player.level), self._level)
        for number, (name, seat) in enumerate(zip(self._seat_labels, self.seats, strict=True)):
            team = tr("Team {letter}", letter="AB"[side_of(number)])
            name.setText(team if mode == TEAMS else tr("Seat {number}", number=number + 1))
            name.setVisible(number < len(players))
            seat.setVisible(number < len(players))
        notes = {
            AGAINST_COMPUTER: tr("The computer never sees your cards."),
            TWO_PEOPLE: tr("With phones, each hand stays private. On one screen, you take turns to look."),
            TEAMS: tr("Partners share their expeditions, and may pass each other cards."),
        }
        self._note.setText(notes[mode])
        self.together.setVisible(mode == TEAMS)
        if (suits := "" if mode == TEAMS else SUITS[: self._suit_count()]) != self._fanned:
            self._fanned = suits
            self._fan.redraw()
        starters = {LOTS: tr("Draw lots")} | dict(enumerate(seat_names(players, "lost-cities")))
        refill(self.first, starters, self.first.currentData())


def _mode_of(players: Sequence[Player]) -> str:
    if len(players) == 4:
        return TEAMS
    return AGAINST_COMPUTER if any(player.level for player in players) else TWO_PEOPLE
