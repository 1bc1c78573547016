"""A game being played: its table, what stands around it, and its saving."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.app.coach_bar import CoachBar
from boardgames.app.contract import AppContext
from boardgames.app.games import plugin, title
from boardgames.app.setups import last_setup, new_record
from boardgames.app.side_panel import SidePanel, Tab
from boardgames.engine.session import Session
from boardgames.language import tr
from boardgames.models.thinker import Thinker
from boardgames.models.tutorial import Tutorial
from boardgames.views.common.table_view import Request
from boardgames.views.common.widgets import announce


class PlayPage(QWidget):
    saved = Signal()
    finished = Signal()
    home_requested = Signal()
    rules_requested = Signal()
    review_requested = Signal(object)  # The Session.
    game_requested = Signal(object)  # The Record of the next game.

    def __init__(
        self, context: AppContext, session: Session[Any], thinker: Thinker, tutorial: Tutorial | None = None
    ) -> None:
        super().__init__()
        self._context = context
        self._library = context.library
        self.game = session.record.game
        self.model = plugin(self.game).new_model(session, thinker, context.pace)
        self.model.setParent(self)
        self.model.tutorial = tutorial
        self.model.record_changed.connect(self.save)
        self.table = plugin(self.game).new_table(context, self.model)
        self.table.setAccessibleName(self.table.accessibleName() or title(self.game))
        self.side = SidePanel(self.model)
        self.side.closed.connect(self._close_side)
        self.coach = CoachBar(self.model) if tutorial else None
        self._spoken_hint: object = None

        row = QHBoxLayout()
        row.addWidget(self.table, 1)
        row.addWidget(self.side)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(row, 1)
        if self.coach:
            column.addWidget(self.coach)
            self.coach.left.connect(self.home_requested)
            self.coach.graduated.connect(self._play_real_game)
        self.side.hide()
        self.setFocusProxy(self.table)
        self.table.requested.connect(self._serve)
        self.model.moved.connect(self._moved)
        self.model.refused.connect(self._say)
        self.model.changed.connect(self._describe)

    def save(self) -> None:
        # A tutorial can only be continued with its script, so it is kept only once it is finished.
        if self.model.tutorial is None or self.model.session.state.over:
            self._library.save(self.model.session)
        self.saved.emit()

    def leave(self) -> None:
        self.model.stop()
        self._library.release(self.model.session.record.id or "")

    def toggle_side(self, tab: Tab) -> None:
        if self.side.isVisible() and self.side.tabs.value() == tab:
            self._close_side()
        else:
            self.side.open_at(tab)

    def _serve(self, request: str) -> None:
        session = self.model.session
        match Request(request):
            case Request.HOME:
                self.home_requested.emit()
            case Request.MOVES:
                self.toggle_side("moves")
            case Request.HELP:
                self.rules_requested.emit()
            case Request.REVIEW:
                self.review_requested.emit(session)
            case _ if session.record.kind == "tutorial":
                self._play_real_game()
            case again:
                self.game_requested.emit(plugin(self.game).rematch(session, again == Request.SAME_DEAL))

    def _play_real_game(self) -> None:
        self.game_requested.emit(new_record(self._context, self.game, last_setup(self._context, self.game)))

    def _close_side(self) -> None:
        self.side.hide()
        self.table.setFocus()

    def _say(self, text: str) -> None:
        announce(self.table, text)

    def _moved(self, index: int) -> None:
        self._say(self.model.describe(index))
        if self.model.state.over:
            self.finished.emit()

    def _describe(self) -> None:
        if not QAccessible.isActive():
            return
        sections = (f"{heading}: {'; '.join(lines)}" for heading, lines in self.model.readout())
        self.table.setAccessibleDescription("\n".join(sections))
        hint = self.model.hint
        if hint and hint is not self._spoken_hint:
            self._say(tr("Hint: {move}. {reason}", move=self.model.phrase(hint.move), reason=hint.reason))
        self._spoken_hint = hint
