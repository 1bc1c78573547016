"""Who plays the match, and how long it is."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.real_table.players_dialog import PlayersDialog
from boardgames.games.lost_cities.engine.rules import MAX_ROUNDS
from boardgames.games.lost_cities.engine.tally import first_seat
from boardgames.host.names import seat_names
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common.widgets import check_box, combo, refill


class MatchDialog(PlayersDialog):
    def __init__(self, context: AppContext, keeper: ScoreKeeper, parent: QWidget) -> None:
        how = tr("With four, name the players clockwise. Seats 1 and 3 play against seats 2 and 4.")
        super().__init__(context, keeper, parent, (2, 4), how)
        variant, first = keeper.scored.options, first_seat(len(keeper.names), keeper.record.options)
        self.rounds = combo(tr("Rounds"), {n: str(n) for n in range(1, MAX_ROUNDS + 1)}, variant["rounds"])
        self.first = combo(tr("Who starts"), dict(enumerate(keeper.names)), first, letters=10)
        self.sixth_suit = check_box(tr("Sixth suit"), variant["suits"] == 6)
        for field in (self.rounds, self.first):
            self.options_form.addRow(field.accessibleName(), field)
        self.options_form.addRow("", self.sixth_suit)
        self.rounds.currentIndexChanged.connect(self.follow_choices)
        self.sixth_suit.toggled.connect(self.follow_choices)
        self.follow_choices()

    def options(self) -> Mapping[str, Any]:
        suits = 6 if self.sixth_suit.isChecked() else 5
        return {"rounds": self.rounds.currentData(), "suits": suits, "first": self.first.currentData()}

    def follow_choices(self) -> None:
        refill(
            self.first, dict(enumerate(seat_names(self.players(), "lost-cities"))), self.first.currentData()
        )
        super().follow_choices()
