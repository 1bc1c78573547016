"""A real table on which to step through what follows a move, as the coach plays on."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from boardgames.ai.requests import SequelRequest
from boardgames.app.context import AppContext
from boardgames.catalogue import GAMES
from boardgames.coach.try_move import TryMoveHost
from boardgames.engine.record import Record
from boardgames.engine.review import Marks, Verdict
from boardgames.language import tr
from boardgames.models.game_model import Advice
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import Segments, announce, button, icon_button, label, repeatable

_ALL = 1000  # Steps.
_KEYS = {"Home": -_ALL, "Left": -1, "Right": 1, "End": _ALL}


class SequelTable(QWidget):
    closed = Signal()

    def __init__(
        self,
        context: AppContext,
        record: Record,
        verdict: Verdict,
        name: str,
        worker: WorkerProcess,
        usual: QWidget,
    ) -> None:
        """`record` leads up to the verdict's position, and `name` is what its move is called.

        It covers `usual` until it is closed.
        """
        super().__init__()
        self._verdict, self._worker, self._usual, self._start = verdict, worker, usual, len(record.moves)
        self._host, game = TryMoveHost(record, True, lambda _: None), GAMES[record.game].plugin()
        self._host.known_people = context.people
        self._has_secrets = (state := self._host.session.state).view(None) != state
        self.model = game.new_model(context, self._host)
        self.model.setParent(self)
        self.model.kept_seat = state.to_move
        self.model.show_position(self._start)
        self.table = game.new_table(self.model)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)

        moves = {verdict.move: name, verdict.best: tr("move|Best")}
        self.which = Segments(tr("Step Through"), moves, verdict.move)
        self.which.changed.connect(self._ask)
        steps = {
            "previous": (tr("Previous move"), -1),
            "next": (tr("Next move"), 1),
            "last": (tr("Last move"), _ALL),
        }
        self.steps = {
            icon: repeatable(icon_button(icon, name, partial(self.step, by)))
            for icon, (name, by) in steps.items()
        }
        self.status, self.close_button = label(role="muted", wrap=True), button(tr("Close"), self.close_up)
        self.status.setMinimumWidth(1)
        parts = self.which, hbox(*self.steps.values(), gap=4), (self.status, 1), self.close_button
        vbox((self.table, 1), hbox(*parts, margins=(10, 6, 4, 8), gap=12), on=self, gap=0)
        self.setFocusProxy(self.steps["next"])
        for key, by in _KEYS.items():  # A button that has the focus would keep the arrows for itself.
            QShortcut(QKeySequence(key), self, partial(self.step, by))

    def open_in(self, room: QLayout) -> None:
        self.setGeometry(self._usual.geometry())  # Or the cards would first be painted at some tiny size.
        room.addWidget(self)
        self._usual.hide()
        self.show()
        self.setFocus()
        self._ask()

    def step(self, by: int) -> None:
        end, model = len(self._host.session.moves), self.model
        position = min(max(model.moves_made + by, self._start), end)
        caption = model.describe(position - 1) if position > self._start else tr("Before the move")
        model.show_position(position, Advice(marks=self._marks(position), caption=caption))
        place = tr("Step {number} of {count}.", number=position - self._start, count=end - self._start)
        how = (
            tr("The coach plays on for everybody, with the cards as they really lay.")
            if self._has_secrets
            else tr("The coach plays the rest of the round for everybody.")
        )
        self.status.setText(f"{place} {how}")
        announce(self, caption)

    def close_up(self) -> None:
        self._worker.cancel()
        self.hide()
        self._usual.show()
        self.deleteLater()
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close_up()
        else:
            super().keyPressEvent(event)

    def _marks(self, position: int) -> Marks:
        """They hold for the judged move, until its player's turn ends. Later they would point elsewhere."""
        reason, since = self._verdict.reason, self._host.session.states[self._start : position + 1]
        in_line = position == self._start or self.which.value() == self._verdict.move
        in_turn = all(state.to_move == self.model.kept_seat for state in since)
        return reason.marks if reason and in_line and in_turn else ()

    def _ask(self) -> None:
        session = self._host.session
        self.model.show_position(self._start, Advice(caption=tr("Before the move")))
        session.rewind(self._start)
        self.status.setText(tr("Working out what follows…"))
        request = SequelRequest(session.record.game, session.state, str(self.which.value()))
        self._worker.ask(request, self._follow, self._fail)

    def _follow(self, moves: tuple[str, ...]) -> None:
        for move in moves:
            self._host.session.play(move)
        self.step(1)

    def _fail(self) -> None:
        self.status.setText(tr("The move couldn't be judged. Please try again."))
