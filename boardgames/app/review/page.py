"""Steps through a game on its real table, while the review is computed or once it is."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QProgressBar, QWidget

from boardgames.app.page import GamePage, PageMaker
from boardgames.app.review.column import Scrolling, column_width
from boardgames.app.review.move_tree import MoveTree
from boardgames.app.review.sequel_table import SequelTable
from boardgames.app.review.strip import Strip
from boardgames.app.review.summary import Summary
from boardgames.app.review.try_move_table import TryMoveTable
from boardgames.app.review.verdict import VerdictCard
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES
from boardgames.coach.outline import outline
from boardgames.coach.positions import luck_notes, place_name, practice_record, stops
from boardgames.engine.session import Session
from boardgames.host.host import Host, Update
from boardgames.host.names import seat_titles
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.language import tr
from boardgames.models.game_model import Advice
from boardgames.models.review import ReviewModel
from boardgames.models.try_move import TryMoveModel
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import Segments, announce, button, combo, label, plain_tip

_FIRST_POSITION = 1  # Before the first deal or roll there is nothing to see.


class ReviewPage(GamePage):
    def __init__(
        self,
        navigator: Navigator,
        session: Session[Any],
        position: int | None = None,
        tab: str = "",
        seat: int | None = None,
    ) -> None:
        """Without a `tab`, it opens on the move at `position`, or else on the takeaways."""
        # A host that is never started asks nothing of its timer or its worker.
        super().__init__(navigator, Host(session, ManualTimer(), InlineWorker()), position or _FIRST_POSITION)
        self.setAccessibleName(tr("Review"))
        self.position = position or _FIRST_POSITION
        self.review = ReviewModel(session, self.context.library, self)
        self.trying: TryMoveTable | None = None
        self.sequel: SequelTable | None = None
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._worker = WorkerProcess(self)
        self._scale = GAMES[session.record.game].computer.scale()
        self._rounds = outline(session)
        self._stops = stops(session, self._rounds)

        self._table_room = vbox(self.table, on=(tables := QWidget()))
        self.strip = Strip(self.model, self.review, self._rounds)
        self.strip.stepped.connect(self._step)
        self.strip.chart.picked.connect(lambda at: self.go_to(min(self._stops, key=lambda s: abs(s - at))))
        self.strip.hands.toggled.connect(self._show_hands)
        self.strip.pad_requested.connect(self._show_pad)
        board = vbox((tables, 1), self.strip)
        hbox((board, 1), self._build_side(tab or ("moves" if position else "summary"), seat), on=self, gap=0)
        keys = {"Left": -1, "Right": 1, "Home": -len(self._stops), "End": len(self._stops)}
        within = Qt.ShortcutContext.WidgetWithChildrenShortcut
        self._keys = [
            *(
                QShortcut(QKeySequence(k), self, partial(self._step, by), context=within)
                for k, by in keys.items()
            ),
            QShortcut(QKeySequence("Esc"), self, self.navigator.pages.back, context=within),
        ]
        self.setFocusProxy(self.strip.steps["next"])

        # Judgements can arrive far faster than they are worth drawing.
        self._soon = QTimer(self, singleShot=True, interval=120)
        self._soon.timeout.connect(self._refresh)
        self.review.changed.connect(lambda: self._soon.isActive() or self._soon.start())
        self.review.start()
        self._refresh()

    @property
    def seat(self) -> int:
        return self.seats.currentIndex()

    def go_to(self, position: int) -> None:
        self._stop_trying()
        self.position = min(max(position, _FIRST_POSITION), len(self.host.session.moves))
        self.tabs.set_value("moves")
        self._refresh()
        announce(self, self.verdict.words())

    def again(self) -> PageMaker:
        tab = str(self.tabs.value())
        return partial(ReviewPage, session=self.host.session, position=self.position, tab=tab, seat=self.seat)

    def leave(self) -> None:
        self.review.stop()
        self._worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.strip.chart.setFixedHeight(max(88, self.height() // 7))
        self._side.setFixedWidth(column_width(self))
        self._upper.refit()

    def _build_side(self, tab: str, seat: int | None) -> QWidget:
        self.back_button = button(tr("Back"), self.navigator.pages.back, "back")
        titles, first = (
            dict(enumerate(seat_titles(self.model.players, self.game))),
            next(iter(self.model.people), 0) if seat is None else seat,
        )
        self.seats = combo(tr("Whose game to look at"), titles, first, letters=1)
        self.seats.currentIndexChanged.connect(self._refresh)
        self.tabs = Segments(tr("Review"), {"summary": tr("Takeaways"), "moves": tr("This Move")}, tab)
        self.tabs.changed.connect(self._switch)
        self.summary = Summary(self.review, self.model.names)
        self.summary.picked.connect(self.go_to)
        self.summary.learn_button.clicked.connect(
            lambda: self.navigator.show_learn(self.game, comes_back=True)
        )
        self.verdict = VerdictCard(self.game)
        self.verdict.lesson_asked.connect(partial(self.navigator.show_lesson, self.game))
        self.verdict.sequel_asked.connect(self._step_through)
        self.verdict.previewed.connect(self._preview)
        self.own_button = button("", self._toggle_trying)
        self.own_button.setToolTip(plain_tip(tr("Make any move on the table, and see what it is worth.")))
        self.try_button = button(tr("Try from Here"), self._practise)
        self.try_button.setToolTip(plain_tip(tr("Play on from this position, as a practice game.")))
        self._tries = QWidget()
        hbox((self.own_button, 1), (self.try_button, 1), on=self._tries, gap=6)
        for each in (self.own_button, self.try_button):
            each.setStyleSheet("padding: 6px 2px;")
        self.moves = MoveTree(self.model, self.review, self._rounds)
        self.moves.picked.connect(self.go_to)

        self._progress_box, self._status = QWidget(), label(role="muted", wrap=True)
        self._progress = QProgressBar(maximum=len(self.host.session.moves), textVisible=False)
        self.cancel_button = button(
            "", lambda: self.review.stop() if self.review.running else self.review.start()
        )
        hbox((vbox(self._status, self._progress), 1), self.cancel_button, on=self._progress_box)

        self._side, self._upper = QWidget(), Scrolling(self.summary, self.verdict)
        top = hbox(self.back_button, (self.seats, 1))
        parts = top, self.tabs, (self._upper, 1000), self._tries, (self.moves, 1), self._progress_box
        vbox(*parts, on=self._side, margins=(10, 10, 10, 10), gap=8)
        return self._side

    def _step(self, by: int) -> None:
        ahead = sorted((stop for stop in self._stops if (stop - self.position) * by > 0), reverse=by < 0)
        self.go_to([self.position, *ahead[: abs(by)]][-1])

    def _switch(self) -> None:
        self._stop_trying()
        self._refresh()
        self._upper.refit()

    def _refresh(self) -> None:
        on_moves = self.tabs.value() == "moves"
        self.summary.setVisible(not on_moves)
        for part in (self.verdict, self._tries):
            part.setVisible(on_moves)
        if self.trying:
            self._show_tried_move(self.trying)
        else:
            self._show_move(on_moves)
        if not on_moves:
            self.summary.show_seat(self.seat)
        self._show_tries()
        self.strip.show_position(self.position, self.seat)
        self.moves.show_position(self.position)
        self._show_progress()

    def _show_move(self, advise: bool) -> None:
        session, position, model = self.host.session, self.position, self.model
        entry, heading = self.review.at(position), place_name(self._rounds, model.names, position)
        notes = luck_notes(session, model.names, self.review.judged, position, self.seat)
        phrase = partial(model.timeline.brief, index=position, seat=model.seat)
        if position == len(session.moves):
            self.verdict.say(
                "", tr("The game ended here.") if session.state.over else tr("The game stands here.")
            )
        elif session.states[position].to_move is None:
            self.verdict.say("", heading)
        elif entry and entry.verdict:
            self.verdict.look_at(model.timeline.view(model.seat, position), self._may_step())
            self.verdict.show_verdict(heading, entry.verdict, self._scale, phrase, notes)
        else:
            why = tr("Not judged yet") if entry is None else ""
            self.verdict.say(heading, why, phrase(session.moves[position]), notes)
        advice = self.verdict.advice if advise else Advice()
        if model.moves_made != position:
            model.show_position(position, advice)
        model.advise(advice)

    def _show_tried_move(self, trying: TryMoveTable) -> None:
        heading = place_name(self._rounds, self.model.names, self.position)
        if verdict := trying.tries.verdict:
            self.verdict.show_verdict(
                heading, verdict, self._scale, trying.phrase, [tr("You can try another move.")]
            )
        else:
            words = trying.status() or tr("Make any move on the table, and see what it is worth.")
            self.verdict.say(heading, tr("Your own move"), words)
        if not trying.sequel:
            trying.follow_card()

    def _show_tries(self) -> None:
        state, finished = self.host.session.states[self.position], self.model.timeline.in_hindsight
        # In an unfinished game, only somebody who may see the mover's cards can try them.
        in_sight = finished or state.view(state.to_move) == self.model.timeline.view(self.model.seat)
        self.own_button.setEnabled(state.to_move is not None and in_sight)
        self.own_button.setText(tr("Stop Trying") if self.trying else tr("Try a Move"))
        self.own_button.setAccessibleName(self.own_button.text())
        # Playing on from inside an unfinished game would show the cards or dice still to come.
        self.try_button.setEnabled(finished and state.to_move is not None)

    def _show_progress(self) -> None:
        self._progress_box.setVisible(not self.review.complete)
        self._progress.setValue(len(self.review.judged))
        self.cancel_button.setText(tr("Cancel") if self.review.running else tr("Continue"))
        self.cancel_button.setAccessibleName(self.cancel_button.text())
        stopped = tr("The review failed.") if self.review.failed else tr("The review is stopped.")
        self._status.setText(tr("Studying the moves…") if self.review.running else stopped)

    def _show_hands(self, shown: bool) -> None:
        self._stop_trying()
        self.model.timeline.show_hands = shown
        self.model.follow(Update.JUMP)
        self._refresh()

    def _show_pad(self) -> None:
        """Of the round on the table, or of the last one that was scored."""
        ends = [each.scored_at for each in self._rounds if each.scored_at]
        self.go_to(next((end for end in ends if end >= self.position), ends[-1]))
        self.table.show_scores()

    def _toggle_trying(self) -> None:
        if self.trying:
            self._stop_trying()
        else:
            self._stop_stepping()
            session = self.host.session
            tries = TryMoveModel(session.branch(self.position), session.state.over, self._worker)
            tries.changed.connect(self._tried)
            self.trying = TryMoveTable(self.context, tries, self.verdict, self.table, self._table_room)
            self.trying.allow_stepping(self._may_step())
            self.trying.stepping.connect(self.strip.setHidden)
            self.trying.setFocus()
            self._lend_keys(True)
        self._refresh()

    def _tried(self) -> None:
        self._refresh()
        announce(self, self.verdict.words())

    def _may_step(self) -> bool:
        """In an unfinished game, only where nothing is hidden."""
        state = self.host.session.states[self.position]
        return self.model.timeline.in_hindsight or state.view(None) == state

    def _step_through(self) -> None:
        if not self.trying and not self.sequel and (verdict := self.verdict.verdict):
            record = self.host.session.branch(self.position)
            name = self.verdict.name_of(verdict.move)
            self.sequel = SequelTable(self.context, record, verdict, name, self._worker, self.table)
            self.sequel.closed.connect(self._stepped)
            self.sequel.open_in(self._table_room)
            self._lend_keys(True)

    def _stop_stepping(self) -> None:
        if self.sequel:
            self.sequel.close_up()

    def _stepped(self) -> None:
        self.sequel = None
        self._lend_keys(False)
        self.setFocus()

    def _lend_keys(self, lent: bool) -> None:
        """To the table that stands in for the usual one. It has buttons of its own, if it steps."""
        for key in self._keys:
            key.setEnabled(not lent)
        self.strip.setVisible(self.sequel is None)

    def _preview(self) -> None:
        self._stop_stepping()
        self._refresh()

    def _stop_trying(self) -> None:
        self._stop_stepping()
        trying, self.trying = self.trying, None
        if trying:
            trying.discard()
            self._lend_keys(False)

    def _practise(self) -> None:
        self.navigator.practise(practice_record(self.host.session, self.position))
