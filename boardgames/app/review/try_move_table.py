"""A real table on which moves are only tried, with the card that judges them."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.review.sequel_table import SequelTable
from boardgames.app.review.verdict import VerdictCard
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.models.game_model import Advice
from boardgames.models.try_move import TryMoveModel
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import announce


class TryMoveTable(QWidget):
    stepping = Signal(bool)  # Whether a sequel covers the table.

    def __init__(
        self, context: AppContext, tries: TryMoveModel, card: VerdictCard, usual: QWidget, room: QLayout
    ) -> None:
        """It takes the place of `usual`, which stands alone in `room`."""
        super().__init__()
        self._usual, self._context, self._record = usual, context, tries.host.session.record
        self.sequel: SequelTable | None = None
        self.tries, self._card, game = tries, card, GAMES[tries.host.session.record.game].plugin()
        self.model = game.new_model(context, tries.host)
        self.model.setParent(self)
        self._position, self._seat = self.model.moves_made, self.model.seat
        self._made = ""  # The move that was made after all, in words.
        self.table = game.new_table(self.model)
        self._room = vbox(self.table, on=self)
        self.setFocusProxy(self.table)
        self.model.refused.connect(lambda reason: announce(self.table, reason))
        card.previewed.connect(self.follow_card)
        card.sequel_asked.connect(self._step_through)
        self.allow_stepping(False)
        self.setGeometry(usual.geometry())  # Or the cards would first be painted at some tiny size.
        room.addWidget(self)
        usual.hide()
        self.show()

    def phrase(self, move: str) -> str:
        return self.model.timeline.brief(move, self._position, self._seat)

    def status(self) -> str:
        """What to say while there is no verdict to show, if anything is the matter."""
        if self.tries.failed:
            return tr("The move couldn't be judged. Please try again.")
        return tr("Judging the move…") if self.tries.judging else ""

    def allow_stepping(self, allowed: bool) -> None:
        """From the next verdict on. What follows a move may show the best one, or a hidden card."""
        state = self.tries.host.session.states[self._position]
        self._card.look_at(state.view(state.to_move), allowed)

    def follow_card(self) -> None:
        self._stop_stepping()
        advice = self._card.advice
        if not self.model.reviewing:
            self.model.advise(advice)
        elif self._made and advice.move is None:
            if self.model.moves_made == self._position:
                self.model.show_position(self._position + 1, Advice(caption=self._made))
        else:
            self.model.show_position(self._position, replace(advice, caption=self._caption(advice)))

    def stop_taking_moves(self, move: str | None = None) -> None:
        """It then shows what the card points out, or else `move` being made. Only for a finished game."""
        if not self.model.reviewing:
            self.model.show_position(self._position)
            if move:
                self.tries.host.session.play(move)
                self._made = tr("Played: {move}", move=self.phrase(move))
        self.follow_card()

    def _caption(self, advice: Advice) -> str:
        if advice.move is None:
            return f"{advice.played_as}: {self.phrase(advice.played)}" if advice.played else ""
        if self._card.verdict and advice.move == self._card.verdict.best:
            return tr("The best move: {move}", move=self.phrase(advice.move))
        if name := self._card.name_of(advice.move):
            return f"{name}: {self.phrase(advice.move)}"
        return tr("Instead: {move}", move=self.phrase(advice.move))

    def _step_through(self) -> None:
        if not self.sequel and (verdict := self._card.verdict):
            name = self._card.name_of(verdict.move)
            self.sequel = SequelTable(
                self._context, self._record, verdict, name, self.tries.worker, self.table
            )
            self.sequel.closed.connect(self._stepped)
            self.sequel.open_in(self._room)
            self.stepping.emit(True)

    def _stop_stepping(self) -> None:
        if self.sequel:
            self.sequel.close_up()

    def _stepped(self) -> None:
        self.sequel = None
        self.stepping.emit(False)
        self.setFocus()

    def discard(self) -> None:
        self._stop_stepping()
        self._card.sequel_asked.disconnect(self._step_through)
        self._card.previewed.disconnect(self.follow_card)
        self.tries.close()
        self.hide()
        self._usual.show()
        self.deleteLater()
