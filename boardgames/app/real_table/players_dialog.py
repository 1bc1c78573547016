"""Who sits at the real table. Each game adds its options."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.new_game.head_start_editor import HeadStartEditor
from boardgames.app.new_game.seat_editor import NameField
from boardgames.app.page import Page
from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.catalogue import GAMES
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player
from boardgames.household.people import person_of
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import Dialog, Segments, StatusLine, button


class PlayersDialog(Dialog):
    """A game's dialog adds rows to `options_form`, and then calls `follow_choices`."""

    game_requested = Signal(object)  # The Record of a new tally.

    def __init__(
        self, context: AppContext, keeper: ScoreKeeper, parent: QWidget, counts: Sequence[int], how: str
    ) -> None:
        super().__init__(parent, tr("Who Is Playing?"))
        self._context, self._keeper, self._how = context, keeper, how
        self.count = Segments(tr("Players"), {n: str(n) for n in counts}, len(keeper.players))
        names = [player.name for player in keeper.players] + [""] * max(counts)
        self.fields = [NameField(seat, names[seat], context.people.names()) for seat in range(max(counts))]
        self.names_form, self.options_form, self.status = QFormLayout(), QFormLayout(), StatusLine()
        for form in (self.names_form, self.options_form):
            form.setSpacing(8)
        self.names_form.addRow(tr("Players"), self.count)
        for seat, field in enumerate(self.fields):
            field.setMinimumWidth(220)
            field.editTextChanged.connect(self.follow_choices)
            self.names_form.addRow(tr("Seat {number}", number=seat + 1), field)
        self._has_head_start = True
        self.head_start = HeadStartEditor(context, across=2)
        self.head_start.setMinimumWidth(470)
        self.head_start.follow(keeper.record.game, self.players(), keeper.record.options)
        self.head_start.set_points(keeper.scored.head_start)
        self.start_button = button(tr("Start a New Game"), self._start)
        self.keep_button = button(tr("Change This Game"), self._change)
        self.keep_button.setVisible(not keeper.is_blank)
        # Enter must not leave a game in progress.
        usual = self.start_button if keeper.is_blank else self.keep_button
        usual.setProperty("role", "primary")
        usual.setDefault(True)
        buttons = hbox(STRETCH, button(tr("Cancel"), self.reject), self.keep_button, self.start_button)
        forms = hbox(
            self.names_form, vbox(hbox(self.options_form, STRETCH), STRETCH, self.head_start), gap=28
        )
        pack(self.body, forms, self.status, buttons)
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.count.changed.connect(self.follow_choices)
        self.fields[0].setFocus()

    def only_choose(self) -> None:
        """For past results, where nothing is about to start."""
        self._has_head_start = False
        self.head_start.hide()
        self.start_button.setText(tr("Use These"))
        self.start_button.setAccessibleName(tr("Use These"))

    def options(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def players(self) -> tuple[Player, ...]:
        return tuple(field.player() for field in self.fields[: int(str(self.count.value()))])

    def follow_choices(self) -> None:
        players = self.players()
        for seat, field in enumerate(self.fields):
            field.setEnabled(seat < len(players))
        if self._has_head_start:
            self.head_start.follow(self._keeper.record.game, players, self.options())
        people = list(filter(None, (person_of(self._context.people.called(each.name)) for each in players)))
        apart = len(set(people)) == len(people)
        self.start_button.setEnabled(apart)
        self.keep_button.setEnabled(apart and self._keeper.fits(players, self.options()))
        if not apart:
            self.status.refuse(
                tr("Two people have the same name. Give each their own, to keep their scores apart.")
            )
        elif self._keeper.is_blank or self.keep_button.isEnabled():
            self.status.say(self._how)
        else:
            self.status.say(tr("What is entered so far doesn't fit these choices, so they need a new game."))

    def _chosen_options(self) -> Mapping[str, Any]:
        return with_head_start(self.options(), self.head_start.points() if self._has_head_start else ())

    def _start(self) -> None:
        record = new_tally(self._context, self._keeper.record.game, self.players(), self._chosen_options())
        remember_table(self._context, record)
        self.accept()
        self.game_requested.emit(record)

    def _change(self) -> None:
        # Whoever is left as they were keeps their id, in case a merge is undone.
        before = dict(
            zip((each.name for each in self._keeper.players), self._keeper.record.players, strict=True)
        )
        people = tuple(before.get(each.name) or self._context.people.seated(each) for each in self.players())
        self._keeper.change_table(people, self._chosen_options())
        if not self._keeper.scored.over:
            remember_table(self._context, self._keeper.record)
        self.accept()


def players_dialog(context: AppContext, keeper: ScoreKeeper, parent: Page) -> PlayersDialog:
    tallies = GAMES[keeper.record.game].tallies
    assert tallies
    return tallies.players_dialog(context, keeper, parent)
