"""Keep Score: enters each round of a match, and shows its score pads."""

from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from boardgames.app.real_table.page import ScorePage
from boardgames.app.window.navigator import Navigator
from boardgames.engine.session import Session
from boardgames.games.lost_cities.app.keep_score.round_form import RoundForm
from boardgames.games.lost_cities.engine.rules import MAX_ROUNDS
from boardgames.games.lost_cities.models.rounds import Rounds
from boardgames.games.lost_cities.views.pad import pad_text, paint_whole_pad
from boardgames.host.names import head_start_words, points
from boardgames.language import tr
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import Segments, announce, button, label


class KeepScorePage(ScorePage):
    help_topic = "paper#cards"

    def __init__(self, navigator: Navigator, session: Session[Any]) -> None:
        super().__init__(navigator, session, tr("Keep Score"))
        self.rounds = Rounds(self.keeper)
        self.round_choice = Segments(tr("table|Round"), {n: str(n + 1) for n in range(MAX_ROUNDS)}, 0)
        self.round_choice.changed.connect(lambda: self._turn_to(int(str(self.round_choice.value()))))
        chooser = hbox(label(tr("table|Round"), "muted"), self.round_choice, 6, gap=8)
        self.header.insertLayout(self.header.count() - 1, chooser)
        self.next_button = button(
            tr("Next Round"), lambda: self._turn_to(self.rounds.finished), "play", "primary"
        )
        self.pad_actions.addWidget(self.next_button)
        self.form = RoundForm(self.keeper, self.rounds, self.undo)
        self.form.done.connect(self._finish)
        self.form.cancel_button.clicked.connect(self.cancel_correction)
        self.stack.addWidget(self.form)
        self.refresh()

    def refresh(self) -> None:
        rounds = self.rounds
        rounds.shown = min(rounds.shown, rounds.finished, rounds.count - 1)
        with QSignalBlocker(self.round_choice):
            for number, choice in enumerate(self.round_choice.buttons.values()):
                choice.setVisible(number < rounds.count)
                choice.setEnabled(number <= rounds.finished)
            self.round_choice.set_value(rounds.shown)
        if rounds.is_open or self.keeper.correcting:
            self.form.refresh()
            self.stack.setCurrentWidget(self.form)
            return
        table = rounds.table()
        self.text = pad_text(
            table, self.keeper.names, self.keeper.colours, self.notes() if table.over else ()
        )
        scores = (
            f"{name}: {points(score)}" for name, score in zip(self.text.names, self.text.scores, strict=True)
        )
        head_starts = (
            f"{name}: {head_start_words(own)}"
            for name, own in zip(self.text.names, self.text.head_start, strict=True)
            if own
        )
        self.next_button.setVisible(not self.keeper.scored.over)
        notes = (note.text for note in self.text.notes)
        self.show_pad(". ".join([self.text.title, *scores, *head_starts, self.text.subtitle, *notes]))

    def paint_pad(self, painter: QPainter, room: QRectF) -> None:
        paint_whole_pad(painter, room, self.text)

    def correct(self) -> None:
        self._turn_to(self.rounds.shown, correcting=True)

    def undo(self) -> None:
        """Turns to the round that changes, so that nothing is undone out of sight."""
        before = self.keeper.tally
        self.keeper.undo()
        if (after := self.keeper.tally) != before:
            old, new = (list(zip(*tally.parts, strict=True)) for tally in (before, after))
            changed = (index for index, parts in enumerate(new) if parts != old[index])
            self._turn_to(next(changed, len(new)), correcting=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
        if event.key() in steps:
            self._turn_to(max(0, self.rounds.shown + steps[event.key()]))
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        self.rounds.finish()
        self._turn_to(self.rounds.shown)
        announce(self, self.pad.accessibleDescription())

    def _turn_to(self, index: int, correcting: bool = False) -> None:
        if not correcting:
            self.keeper.end_correction()
        self.rounds.shown = index
        if correcting and not self.rounds.is_open:
            self.keeper.start_correction()
        self.refresh()
        self.focus_on_what_shows()

    def focus_on_what_shows(self) -> None:
        onward = (self.form, self.next_button, self.again_button, self.review_button)
        self.setFocusProxy(next(each for each in onward if each.isVisibleTo(self)))
        self.setFocus()
