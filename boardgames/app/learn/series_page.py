"""A few positions, one after another, on the real table. Lessons and puzzles are both played here."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from boardgames.app.learn.pictures import Pips
from boardgames.app.page import Page
from boardgames.app.review.column import column_width
from boardgames.app.review.try_move_table import TryMoveTable
from boardgames.app.review.verdict import Trap, VerdictCard
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import goal, solves
from boardgames.household.people import is_guest
from boardgames.language import isolated, tr
from boardgames.models.try_move import TryMoveModel
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import ElidedLabel, announce, button, label, scrolled

if TYPE_CHECKING:
    from PySide6.QtGui import QKeyEvent, QResizeEvent

    from boardgames.app.learn.interlude import Interlude
    from boardgames.app.window.navigator import Navigator
    from boardgames.coach.exercise import Exercise
    from boardgames.engine.record import Player
    from boardgames.engine.review import Verdict


@dataclass
class Series:
    """All that a page needs to go on where it was, after a look at a lesson or a change of language."""

    game: str
    person: Player
    length: int
    finished: list[Exercise] = field(default_factory=list)
    current: Exercise | None = None

    @property
    def name(self) -> str:
        return tr("Guest") if is_guest(self.person) else isolated(self.person.name)

    @property
    def results(self) -> list[bool]:
        return [each.solved_at_once for each in self.finished]


class SeriesPage(Page):
    links_to_lessons = False

    def __init__(self, navigator: Navigator, series: Series, name: str) -> None:
        super().__init__(navigator)
        self.setAccessibleName(name)
        self.series, self.help_topic = series, series.game
        self.board: TryMoveTable | None = None
        self.interlude: Interlude | None = None
        self.worker = WorkerProcess(self)
        self._scale = GAMES[series.game].computer.scale()
        self._asked_for_answer = False

        self.back_button, self.pips = button(tr("Back"), navigator.pages.back, "back"), Pips(24)
        self.kicker, self.title = ElidedLabel(role="muted"), label(role="heading", wrap=True)
        self.goal, self.card = label(wrap=True), VerdictCard(series.game, self.links_to_lessons)
        self.card.lesson_asked.connect(partial(navigator.show_lesson, series.game))
        self.goal.setStyleSheet(
            f"background: {theme.PAPER}; color: {theme.INK}; border-radius: 10px; padding: 9px 10px;"
        )
        self.reminder = QWidget()  # Under the goal, until there is a verdict.
        self.answer_button = button(tr("Show the Answer"), self._give_up, "eye")
        self.next_button = button("", self.go_on, "next", "primary")
        self.next_button.setMinimumHeight(42)
        self.buttons = hbox((self.answer_button, 1), (self.next_button, 1), gap=6)
        self._side, self._playing, upper = QWidget(), QWidget(), QWidget()
        vbox(self.goal, self.reminder, self.card, STRETCH, on=upper, gap=8)
        heading = vbox(self.kicker, self.title, gap=0, margins=(2, 0, 0, 0))
        parts = hbox(self.back_button, STRETCH, self.pips), heading, (scrolled(upper), 1), self.buttons
        vbox(*parts, on=self._side, margins=(10, 10, 10, 10), gap=8)
        self._no_table = QWidget()
        self._table_room = vbox(self._no_table)
        hbox((self._table_room, 1), self._side, on=self._playing, gap=0)

        self.leave_button = button(str(navigator.pages.way_back or tr("Home")), navigator.pages.back, "back")
        header = hbox(self.leave_button, STRETCH, ElidedLabel(series.name, "muted"))
        self._pausing = QWidget()
        self._interlude_room = vbox(header, on=self._pausing, margins=(24, 16, 24, 20), gap=10)
        vbox(self._playing, self._pausing, on=self)

    # What a lesson and a round of puzzles each decide.

    def next_exercise(self) -> Exercise | None:
        raise NotImplementedError

    def ending(self) -> Interlude:
        raise NotImplementedError

    def headings(self, exercise: Exercise) -> tuple[str, str]:
        """A small line, and the title below it."""
        raise NotImplementedError

    def is_over(self, exercise: Exercise) -> bool:
        """Whether the table takes no more moves."""
        return exercise.solved or exercise.gave_up

    def may_go_on(self, exercise: Exercise) -> bool:
        return self.is_over(exercise)

    def note_answer(self, exercise: Exercise) -> None:
        """Called for the first try, or for giving up without one."""

    def show_open(self, exercise: Exercise, board: TryMoveTable) -> None:
        """Fills the card after a miss, while another move may be tried."""
        raise NotImplementedError

    def notes(self, exercise: Exercise) -> list[str]:
        """Under the last verdict."""
        return []

    # The rest is the same for both.

    @property
    def expects_thinking(self) -> bool:
        return True

    def go_on(self) -> None:
        series = self.series
        if series.current:
            series.finished.append(series.current)
        series.current = self.next_exercise() if len(series.finished) < series.length else None
        if series.current:
            self.show_exercise(series.current)
        else:
            self.show_interlude(self.ending())
            if series.finished:
                self.context.sound.play("end")

    def show_exercise(self, exercise: Exercise) -> None:
        self._clear()
        self._pausing.hide()
        self._playing.show()
        tries = TryMoveModel(exercise.record, True, self.worker, exercise.original)
        tries.changed.connect(self._tried)
        self.board = TryMoveTable(self.context, tries, self.card, self._no_table, self._table_room)
        self._refresh(exercise, self.board)
        self._move_focus(exercise, self.board)
        announce(self, f"{self.title.text()}. {self.goal.text()}")

    def show_interlude(self, interlude: Interlude) -> None:
        self._clear()
        self._playing.hide()
        self.interlude = interlude
        self._interlude_room.addWidget(interlude, 1)
        self._pausing.show()
        interlude.show()
        self.setFocusProxy(interlude)
        self.setFocus()
        announce(self, interlude.spoken())

    def show_verdict(
        self,
        verdict: Verdict,
        board: TryMoveTable,
        notes: list[str],
        title: str = "",
        trap: Trap | None = None,
    ) -> None:
        """It lists only the best move, this one and the trap, so that the words fit a small screen."""
        error = self.series.current.on_original if self.series.current else None
        listed = {each.move: each for each in (verdict.candidates[0], verdict.played)}
        if trap and error:
            listed.setdefault(error.move, error.played)
        few = replace(verdict, candidates=tuple(sorted(listed.values(), key=lambda each: each.loss)))
        self.card.show_verdict("", few, self._scale, board.phrase, notes, title, trap)

    def leave(self) -> None:
        self.worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(column_width(self))
        self.goal.setFont(theme.font(column_width(self) / 20 + 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """On the table, Esc only puts down what is in hand."""
        if event.key() == Qt.Key.Key_Escape and self.interlude:
            self.navigator.pages.back()
        else:
            super().keyPressEvent(event)

    def _clear(self) -> None:
        self.setFocusProxy(self.back_button)
        if self.board:
            self.board.discard()
        if self.interlude:
            self.interlude.hide()
            self.interlude.deleteLater()
        self.board, self.interlude, self._asked_for_answer = None, None, False

    def _give_up(self) -> None:
        if self.board and self.series.current and not self.board.tries.judging:
            self._asked_for_answer = True
            self.board.tries.judge(self.series.current.original)

    def _tried(self) -> None:
        exercise, board = self.series.current, self.board
        assert exercise and board
        if verdict := board.tries.verdict:
            is_first = not exercise.tries
            exercise.on_original = board.tries.verdicts[exercise.original]
            if self._asked_for_answer:
                exercise.gave_up = True
            else:
                exercise.add(verdict)
                self.context.sound.play("complete" if solves(verdict) else "error")
            if is_first:
                self.note_answer(exercise)
        self._asked_for_answer &= board.tries.judging
        self._refresh(exercise, board)
        if not board.tries.judging:
            self._move_focus(exercise, board)
        announce(self, self.card.words())

    def _move_focus(self, exercise: Exercise, board: TryMoveTable) -> None:
        self.setFocusProxy(self.next_button if self.is_over(exercise) else board)
        self.setFocus()

    def _refresh(self, exercise: Exercise, board: TryMoveTable) -> None:
        series, is_over, may_go_on = self.series, self.is_over(exercise), self.may_go_on(exercise)
        kicker, title = self.headings(exercise)
        self.kicker.setText(kicker)
        self.title.setText(title)
        self.pips.show_results(
            [*series.results, *([exercise.solved_at_once] * may_go_on)], series.length, not may_go_on
        )
        self.goal.setText(str(goal(series.game, exercise.puzzle)))
        for each in (self.goal, self.reminder):
            each.setVisible(not may_go_on)
        self.card.setVisible(bool(board.status() or exercise.tries or is_over))
        board.allow_stepping(may_go_on)
        if status := board.status():
            self.card.say("", "", status)
        elif is_over:
            self._show_outcome(exercise, board)
            board.stop_taking_moves(exercise.tries[-1].move if exercise.solved else None)
        elif exercise.tries:
            self.show_open(exercise, board)
        else:
            self.card.say("")
        board.follow_card()
        caption = tr("Finish") if len(series.finished) + 1 == series.length else tr("position|Next")
        self.next_button.setText(f" {caption}")
        self.next_button.setAccessibleName(caption)
        self.next_button.setVisible(may_go_on)
        self.answer_button.setVisible(not may_go_on)

    def _show_outcome(self, exercise: Exercise, board: TryMoveTable) -> None:
        error, notes = exercise.on_original, self.notes(exercise)
        assert error
        if not (exercise.gave_up or exercise.solved):
            self.show_verdict(exercise.tries[-1], board, notes)
            return
        trap = Trap(error.move, tr("move|In your game") if exercise.played_at else tr("move|The trap"))
        if error.reason:
            notes.insert(0, f"{trap.name}: {self._scale.explain(error.reason)}")
        if exercise.gave_up:
            self.show_verdict(error, board, notes, tr("The answer"), trap)
            return
        own = exercise.tries[-1]
        self.show_verdict(own, board, notes, tr("Solved!"), None if own.move == trap.move else trap)
        if own.move == error.best and error.merit:
            self.card.merit.setText(str(self._scale.praise(error.merit)))
            self.card.merit.show()
