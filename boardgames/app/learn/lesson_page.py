"""One lesson: its rule in a few sentences and a picture, a few positions, and the way on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.ai.requests import Request
from boardgames.app.learn.interlude import Interlude
from boardgames.app.learn.puzzles_page import PuzzlesPage
from boardgames.app.learn.series_page import Series, SeriesPage
from boardgames.catalogue import GAMES
from boardgames.coach.exercise import Exercise, shipped_exercise
from boardgames.coach.puzzles import lesson_positions
from boardgames.household.learning import Learning
from boardgames.language import tr
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import Painted, button, label
from boardgames.views.strategy.pictures import paint_picture

if TYPE_CHECKING:
    from boardgames.app.page import PageMaker
    from boardgames.app.review.try_move_table import TryMoveTable
    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.record import Player


class LessonPage(SeriesPage):
    def __init__(
        self, navigator: Navigator, game: str, theme: str, person: Player, series: Series | None = None
    ) -> None:
        course = GAMES[game].course
        assert course
        self._rules, self._positions = course().rules, lesson_positions(game, theme)
        self._number, self.rule = next(
            (n, rule) for n, rule in enumerate(self._rules, 1) if rule.key == theme
        )
        name = tr("Lesson {number}: {title}", number=self._number, title=self.rule.title)
        super().__init__(navigator, series or Series(game, person, len(self._positions)), name)
        self._learning = Learning(self.context.library, person)
        picture = Painted(partial(paint_picture, game, self.rule.key))
        picture.setFixedHeight(150)
        vbox(picture, label(str(self.rule.advice), wrap=True), on=self.reminder, margins=(2, 8, 2, 0), gap=8)
        if self.series.current:
            self.show_exercise(self.series.current)
        else:
            self.show_interlude(self.ending() if self.series.finished else self._opening())
            self.worker.ask(Request[None](game), lambda _: None, lambda: None)  # While the words are read.

    def again(self) -> PageMaker:
        series = self.series
        return partial(LessonPage, game=series.game, theme=self.rule.key, person=series.person, series=series)

    def next_exercise(self) -> Exercise:
        series = self.series
        return shipped_exercise(series.game, self._positions[len(series.finished)], series.person)

    def headings(self, exercise: Exercise) -> tuple[str, str]:
        return self._place(), str(self.rule.title)

    def may_go_on(self, exercise: Exercise) -> bool:
        return bool(exercise.tries) or exercise.gave_up

    def note_answer(self, exercise: Exercise) -> None:
        if len(self.series.finished) + 1 == self.series.length and (
            exercise.solved_at_once or any(self.series.results)
        ):
            self._learning.finish(self.series.game, self.rule.key)

    def show_open(self, exercise: Exercise, board: TryMoveTable) -> None:
        self.show_verdict(exercise.tries[-1], board, [tr("The better move is marked in green. Try it.")])

    def ending(self) -> Interlude:
        game, person, pages = self.series.game, self.series.person, self.navigator.pages
        later = (*self._rules[self._number :], *self._rules[: self._number - 1])
        coming = next((rule for rule in later if not self._learning.has_finished(game, rule.key)), None)
        results = self.series.results
        words = tr("You found {solved} of {count} at the first try.", solved=sum(results), count=len(results))
        title = tr("Lesson done!") if coming else tr("You have finished the course!")
        lesson = partial(LessonPage, game=game, person=person)
        ways: list[tuple[str, PageMaker, str]] = (
            [(tr("Next Lesson"), partial(lesson, theme=coming.key), "next")] if coming else []
        )
        if any(results):
            puzzles = partial(PuzzlesPage, game=game, theme=self.rule.key, person=person)
            ways.append((tr("Puzzles on This Rule"), puzzles, "hint"))
            words += " " + tr("The next lesson is “{title}”.", title=coming.title) if coming else ""
        else:
            title = tr("Have another go")
            words += " " + tr("Find one, and the lesson is done.")
            ways.insert(0, (tr("lesson|Try Again"), partial(lesson, theme=self.rule.key), "turn"))
        buttons = [
            button(caption, partial(pages.replace, page), icon, "" if place else "primary")
            for place, (caption, page, icon) in enumerate(ways)
        ]
        kicker, advice = self.accessibleName(), str(self.rule.advice)
        return Interlude(
            partial(paint_picture, game, self.rule.key), kicker, title, words, advice, buttons, results
        )

    def _opening(self) -> Interlude:
        rule, start = self.rule, button(tr("Try It on the Table"), self.go_on, "play", "primary")
        paint = partial(paint_picture, self.series.game, rule.key)
        return Interlude(paint, self._place(), str(rule.title), str(rule.lesson), str(rule.advice), [start])

    def _place(self) -> str:
        return tr("Lesson {number} of {count}", number=self._number, count=len(self._rules))
