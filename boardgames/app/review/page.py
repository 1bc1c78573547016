"""Steps through a game on its real table, while the review is computed or once it is."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QProgressBar, QScrollArea, QVBoxLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.page import GamePage
from boardgames.app.review.summary import Summary
from boardgames.app.review.verdict import Verdict
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.names import seat_titles
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.language import tr
from boardgames.models.review import ReviewModel
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.outlook_chart import OutlookChart
from boardgames.views.common.widgets import announce, button, combo, icon_button, label

_FIRST_POSITION = 1  # Before the first deal or roll there is nothing to see.


class ReviewPage(GamePage):
    back_requested = Signal()
    practice_requested = Signal(object)  # A Record.

    def __init__(self, context: AppContext, session: Session[Any]) -> None:
        # A host that is never started asks nothing of its timer or its worker.
        super().__init__(context, Host(session, ManualTimer(), InlineWorker()), _FIRST_POSITION)
        self.setAccessibleName(tr("Review"))
        self.position = _FIRST_POSITION
        self.review = ReviewModel(session, context.library, self)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._last = len(session.moves)

        hbox((self._build_board(), 1), self._build_side(), on=self, gap=0)
        for key, action in {
            "Left": lambda: self.go_to(self.position - 1),
            "Right": lambda: self.go_to(self.position + 1),
            "Home": lambda: self.go_to(0),
            "End": lambda: self.go_to(self._last),
            "Esc": self.back_requested.emit,
        }.items():
            QShortcut(QKeySequence(key), self, action, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.setFocusProxy(self.steps["next"])

        # Judgements can arrive far faster than they are worth drawing.
        self._soon = QTimer(self, singleShot=True, interval=80)
        self._soon.timeout.connect(self._refresh)
        self.review.changed.connect(self._refresh_soon)
        self.review.start()
        self._refresh()

    @property
    def seat(self) -> int:
        return self.seats.currentIndex()

    def go_to(self, position: int) -> None:
        self.position = min(max(position, _FIRST_POSITION), self._last)
        self._refresh()
        announce(self, f"{self._counter.text()}. {self.verdict.words()}")

    def leave(self) -> None:
        self.review.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.chart.setFixedHeight(max(88, self.height() // 7))
        self._side.setFixedWidth(max(290, min(self.width() // 4, 400)))

    def _build_board(self) -> QVBoxLayout:
        alone = len(self.model.players) == 1
        self.chart = OutlookChart(self._last, is_margin=not alone)
        self.chart.setAccessibleName(tr("Expected total") if alone else tr("Expected margin"))
        self.chart.picked.connect(self.go_to)
        self.steps = {
            "first": icon_button("first", tr("First move"), lambda: self.go_to(0)),
            "previous": icon_button("previous", tr("Previous move"), lambda: self.go_to(self.position - 1)),
            "next": icon_button("next", tr("Next move"), lambda: self.go_to(self.position + 1)),
            "last": icon_button("last", tr("Last move"), lambda: self.go_to(self._last)),
        }
        self._counter = label(role="strong")
        buttons = hbox(gap=4)
        for step in self.steps.values():
            step.setFixedSize(42, 42)
            step.setAutoRepeat(True)
            buttons.addWidget(step)
        controls = vbox(STRETCH, gap=8)
        controls.addWidget(self._counter, alignment=Qt.AlignmentFlag.AlignHCenter)
        controls.addLayout(buttons)
        controls.addStretch()
        strip = hbox(controls, (self.chart, 1), margins=(10, 8, 0, 10), gap=10)
        return vbox((self.table, 1), strip)

    def _build_side(self) -> QScrollArea:
        self.back_button = button(tr("Back"), self.back_requested.emit, "back")
        titles, first = (
            dict(enumerate(seat_titles(self.model.players, self.game))),
            next(iter(self.model.people), 0),
        )
        self.seats = combo(tr("Whose game to look at"), titles, first, letters=1)
        self.seats.currentIndexChanged.connect(self._refresh)
        self.verdict = Verdict()
        self.verdict.try_button.clicked.connect(self._practise)
        self.summary = Summary(self.review)
        self.summary.picked.connect(self.go_to)

        self._progress_box, self._status = QWidget(), label(role="muted", wrap=True)
        self._progress = QProgressBar(maximum=self._last, textVisible=False)
        self.cancel_button = button(
            "", lambda: self.review.stop() if self.review.running else self.review.start()
        )
        words = vbox(self._status, self._progress)
        hbox((words, 1), self.cancel_button, on=self._progress_box)

        content = QWidget()
        top = hbox(self.back_button, (self.seats, 1))
        parts = top, self.verdict, self.summary, self._progress_box, STRETCH
        vbox(*parts, on=content, margins=(10, 10, 10, 10), gap=10)
        self._side = QScrollArea(widgetResizable=True)
        self._side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._side.setWidget(content)
        return self._side

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _refresh(self) -> None:
        entry = self.review.at(self.position)
        better = entry.best if entry and entry.mistake else None
        if (self.model.moves_made, self.model.suggestion) != (self.position, better):
            self.model.show_position(self.position, better)
        self._counter.setText(
            tr("Move {number} of {count}", number=self.position + 1, count=self._last)
            if self.position < self._last
            else tr("Final position")
        )
        self.verdict.show_move(self.model, entry, self.seat)
        self.summary.show_seat(self.seat)
        marks = [mistake.index for mistake in self.review.mistakes(self.seat)]
        self.chart.show_values(self.review.outlook(self.seat), marks, self.position)
        self._show_progress()

    def _show_progress(self) -> None:
        self._progress_box.setVisible(not self.review.complete)
        self._progress.setValue(len(self.review.judged))
        self.cancel_button.setText(tr("Cancel") if self.review.running else tr("Continue"))
        self.cancel_button.setAccessibleName(self.cancel_button.text())
        stopped = tr("The review failed.") if self.review.failed else tr("The review is stopped.")
        self._status.setText(tr("Studying the moves…") if self.review.running else stopped)

    def _practise(self) -> None:
        """The seat to move is played by a person from here, whoever held it."""
        record, seat = self.host.session.branch(self.position), self.model.view.to_move
        players = list(record.players)
        if players[seat].level:
            # A lone person changes places with the computer, so that they still have a rival.
            if len(self.model.people) == 1:
                person = self.model.people[0]
                players[seat], players[person] = players[person], players[seat]
            else:
                players[seat] = Player("")
        self.practice_requested.emit(replace(record, players=tuple(players), kind="practice"))
