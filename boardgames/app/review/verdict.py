"""What the coach says of one move: its grade, the reason, and the candidates to look at on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QLabel

from boardgames.ai.grading import MOST_CANDIDATES, WITHHELD, Scale
from boardgames.app.review.rows import Row, RowText
from boardgames.catalogue import GAMES
from boardgames.coach.course import Rule
from boardgames.coach.takeaways import GRADE_NAMES, percent
from boardgames.coach.themes import broken_rule
from boardgames.engine.game import View
from boardgames.engine.review import Grade, Verdict
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.game_model import Advice
from boardgames.views.common import theme
from boardgames.views.common.grades import GRADE_COLOURS
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import button, label, plain_tip


class Trap(NamedTuple):
    """The error that a position was set for. The learner hasn't just made it."""

    move: str
    name: str  # In place of "Played".


class VerdictCard(QFrame):
    previewed = Signal()  # `advice` has changed.
    lesson_asked = Signal(str)  # The key of a rule of thumb.
    sequel_asked = Signal()

    def __init__(self, game: str, links_to_lessons: bool = True) -> None:
        super().__init__()
        self._game, self._links_to_lessons = game, links_to_lessons
        self._view: View | None = None
        self._may_step = False
        self.setProperty("role", "card")
        self.heading, self.notes = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self.judgement, self.reason = label(role="heading", wrap=True), label(wrap=True)
        self.merit = label(wrap=True)
        self.merit.setStyleSheet(f"color: {theme.ADVICE};")
        self.lesson_button = button("", self._ask_for_lesson, "learn")
        self.step_button = button(tr("Step Through"), self.sequel_asked.emit, "next")
        self.step_button.setToolTip(
            plain_tip(tr("See on the table what follows this move, and the best one."))
        )
        for each in (self.lesson_button, self.step_button):
            each.setStyleSheet("padding: 4px 6px;")
            each.setIconSize(QSize(16, 16))
            each.hide()
        self.rows = [Row(42) for _ in range(MOST_CANDIDATES)]
        self.verdict: Verdict | None = None
        self._trap: Trap | None = None
        self._phrase: Callable[[str], str] = str
        self._shown: str | None = None  # The candidate that the table shows.
        for place, row in enumerate(self.rows):
            row.clicked.connect(partial(self._preview, place))
            row.hide()
        for line in self._lines:
            line.setMinimumWidth(1)  # A long name must not widen the column.
        links = hbox((self.lesson_button, 2), (self.step_button, 3), gap=4)
        parts = (
            self.heading,
            self.judgement,
            self.reason,
            self.merit,
            links,
            vbox(*self.rows, gap=2),
            self.notes,
        )
        self.column = vbox(*parts, on=self, margins=(12, 10, 12, 12), gap=6)

    @property
    def advice(self) -> Advice:
        verdict = self.verdict
        if verdict is None:
            return Advice()
        shown = None if self._shown == verdict.move else self._shown
        marks = verdict.reason.marks if verdict.reason else ()
        return Advice(shown, verdict.move, marks, played_as=self.name_of(verdict.move))

    def name_of(self, move: str) -> str:
        """What the card calls the judged move, or the trap. Any other has no name."""
        if self._trap and move == self._trap.move:
            return self._trap.name
        return tr("move|Played") if self.verdict and move == self.verdict.move else ""

    def look_at(self, view: View, may_step: bool) -> None:
        """The position of the verdicts to come. `may_step` is whether what follows it may be seen."""
        self._view, self._may_step = view, may_step

    def words(self) -> str:
        return " ".join(filter(None, (line.text() for line in self._lines)))

    def say(self, heading: str, title: str = "", text: str = "", notes: Sequence[str] = ()) -> None:
        """Words without a verdict."""
        self.verdict = None
        self._write(heading, title, theme.TEXT, text, "", notes)

    def show_verdict(
        self,
        heading: str,
        verdict: Verdict,
        scale: Scale,
        phrase: Callable[[str], str],
        notes: Sequence[str] = (),
        title: str = "",
        trap: Trap | None = None,
    ) -> None:
        """A verdict on the `trap` is shown as an answer: it opens with the best move, not with the fault."""
        if verdict != self.verdict:
            self._shown = verdict.move if verdict.grade == Grade.GOOD else verdict.best
        self.verdict, self._phrase, self._trap = verdict, phrase, trap
        reason = str(scale.explain(verdict.reason)) if verdict.reason else _why_good(verdict)
        colour = GRADE_COLOURS[verdict.grade]
        is_told = verdict.reason and verdict.reason.cause != WITHHELD
        merit = str(scale.praise(verdict.merit)) if is_told else ""
        if trap and trap.move == verdict.move:
            colour, reason = theme.ADVICE, phrase(verdict.best)
        self._write(heading, title or _title(verdict, scale), colour, reason, merit, notes)

    @property
    def _lines(self) -> tuple[QLabel, ...]:
        return self.heading, self.judgement, self.reason, self.merit, self.notes

    def _write(
        self, heading: str, title: str, colour: str, text: str, merit: str, notes: Sequence[str]
    ) -> None:
        for line, words in zip(self._lines, (heading, title, text, merit, "\n".join(notes)), strict=True):
            line.setText(words)
            line.setVisible(bool(words))
        self.judgement.setStyleSheet(f"color: {colour};")
        self._show_links()
        self._show_rows()

    def _show_links(self) -> None:
        verdict, rule = self.verdict, self._rule()
        self.step_button.setVisible(self._may_step and verdict is not None)
        self.lesson_button.setVisible(rule is not None)
        if rule:
            name = tr("Lesson: {title}", title=rule.title)
            self.lesson_button.setText(f" {tr('Lesson')}")
            self.lesson_button.setAccessibleName(name)
            self.lesson_button.setToolTip(plain_tip(f"{name}. {rule.advice}"))

    def _rule(self) -> Rule | None:
        return (
            broken_rule(self._game, self.verdict.reason) if self.verdict and self._links_to_lessons else None
        )

    def _ask_for_lesson(self) -> None:
        if rule := self._rule():
            self.lesson_asked.emit(rule.key)

    def _show_rows(self) -> None:
        verdict = self.verdict
        for place, row in enumerate(self.rows):
            if verdict is None or place >= len(verdict.candidates):
                row.show_words(None)
                continue
            each = verdict.candidates[place]
            edge = (
                theme.TEXT if each.move == verdict.move else theme.ADVICE if each.move == self._shown else ""
            )
            chance = "" if each.chance is None else tr("{chance} to win", chance=percent(each.chance))
            loss = points(-each.loss, decimals=1) if place else tr("move|Best")
            ink = theme.BAD if self._trap and each.move == self._trap.move else "white"
            picture = (
                GAMES[self._game].plugin().move_picture(self._view, each.move, ink) if self._view else None
            )
            tags = self.name_of(each.move), tr("Too close to call") if each.close and each.loss else ""
            words = RowText(self._phrase(each.move), " · ".join(filter(None, tags)), loss, chance)
            row.show_words(words, edge, picture)

    def _preview(self, place: int) -> None:
        if self.verdict:
            self._shown = self.verdict.candidates[place].move
            self._show_rows()
            self.previewed.emit()


def _title(verdict: Verdict, scale: Scale) -> str:
    if verdict.grade != Grade.GOOD:
        grade, loss = GRADE_NAMES[verdict.grade], points(verdict.loss, decimals=1)
        if verdict.grade != scale.grade(verdict.loss / verdict.unit):  # The loss is too unsure for its grade.
            return tr("{grade}: perhaps {loss} points lost", grade=grade, loss=loss)
        return tr("{grade}: {loss} points lost", grade=grade, loss=loss)
    return tr("The best move") if verdict.move == verdict.best else tr("A good move")


def _why_good(verdict: Verdict) -> str:
    best, own = verdict.candidates[0], verdict.played
    if own != best and not own.loss:
        return tr("It is at least as good as the coach's own choice.")
    if own.close:
        return tr("It is too close to the best move to call.")
    if own != best and (own.chance or 0) > (best.chance or 0):
        return tr("It gives up points for a better chance to win.")
    return "" if own == best else tr("Another move is only a little better.")
