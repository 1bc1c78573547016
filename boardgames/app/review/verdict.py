"""What the coach says of one move: its grade, the reason, and the candidates to look at on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel

from boardgames.ai.grading import MOST_CANDIDATES, Scale
from boardgames.app.review.rows import Row, RowText
from boardgames.coach.takeaways import GRADE_NAMES, percent
from boardgames.engine.review import Candidate, Grade, Verdict
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.game_model import Advice
from boardgames.views.common import theme
from boardgames.views.common.grades import GRADE_COLOURS
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import label


class VerdictCard(QFrame):
    previewed = Signal()  # `advice` has changed.

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.heading, self.notes = label(role="muted", wrap=True), label(role="muted", wrap=True)
        self.judgement, self.reason = label(role="heading", wrap=True), label(wrap=True)
        self.rows = [Row(42) for _ in range(MOST_CANDIDATES)]
        self._verdict: Verdict | None = None
        self._phrase: Callable[[str], str] = str
        self._shown: str | None = None  # The candidate that the table shows.
        for place, row in enumerate(self.rows):
            row.clicked.connect(partial(self._preview, place))
            row.hide()
        for line in self._lines:
            line.setMinimumWidth(1)  # A long name must not widen the column.
        parts = self.heading, self.judgement, self.reason, vbox(*self.rows, gap=2), self.notes
        self.column = vbox(*parts, on=self, margins=(12, 10, 12, 12), gap=6)

    @property
    def advice(self) -> Advice:
        verdict = self._verdict
        if verdict is None:
            return Advice()
        shown = None if self._shown == verdict.move else self._shown
        return Advice(shown, verdict.move, verdict.reason.marks if verdict.reason else ())

    def words(self) -> str:
        return " ".join(filter(None, (line.text() for line in self._lines)))

    def say(self, heading: str, title: str = "", text: str = "", notes: Sequence[str] = ()) -> None:
        """Words without a verdict."""
        self._verdict = None
        self._write(heading, title, theme.TEXT, text, notes)

    def show_verdict(
        self,
        heading: str,
        verdict: Verdict,
        scale: Scale,
        phrase: Callable[[str], str],
        notes: Sequence[str] = (),
        title: str = "",
    ) -> None:
        if verdict != self._verdict:
            self._shown = verdict.move if verdict.grade == Grade.GOOD else verdict.best
        self._verdict, self._phrase = verdict, phrase
        reason = str(scale.explain(verdict.reason)) if verdict.reason else _why_good(verdict)
        colour = GRADE_COLOURS[verdict.grade]
        self._write(heading, title or _title(verdict), colour, reason, notes)

    @property
    def _lines(self) -> tuple[QLabel, ...]:
        return self.heading, self.judgement, self.reason, self.notes

    def _write(self, heading: str, title: str, colour: str, text: str, notes: Sequence[str]) -> None:
        for line, words in zip(self._lines, (heading, title, text, "\n".join(notes)), strict=True):
            line.setText(words)
            line.setVisible(bool(words))
        self.judgement.setStyleSheet(f"color: {colour};")
        self._show_rows()

    def _show_rows(self) -> None:
        verdict = self._verdict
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
            row.show_words(RowText(self._phrase(each.move), _tags(verdict, each), loss, chance), edge)

    def _preview(self, place: int) -> None:
        if self._verdict:
            self._shown = self._verdict.candidates[place].move
            self._show_rows()
            self.previewed.emit()


def _title(verdict: Verdict) -> str:
    if verdict.grade != Grade.GOOD:
        return tr(
            "{grade}: {loss} points lost",
            grade=GRADE_NAMES[verdict.grade],
            loss=points(verdict.loss, decimals=1),
        )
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


def _tags(verdict: Verdict, candidate: Candidate) -> str:
    tags = (
        tr("move|Played") if candidate.move == verdict.move else "",
        tr("Too close to call") if candidate.close and candidate.loss else "",
    )
    return " · ".join(filter(None, tags))
