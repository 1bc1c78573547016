"""A round of puzzles: those that are due, then errors from the person's own games, then the shipped ones."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

from boardgames.ai.requests import FairPuzzleRequest
from boardgames.app.learn.interlude import Interlude, paint_emblem
from boardgames.app.learn.series_page import Series, SeriesPage
from boardgames.app.slices import Slices
from boardgames.catalogue import title
from boardgames.coach.puzzle_queue import PuzzleQueue
from boardgames.coach.recent_games import RecentGames
from boardgames.coach.themes import rule_of
from boardgames.language import current_language, tr, trn
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common.widgets import button, local_time

if TYPE_CHECKING:
    from collections.abc import Iterator

    from boardgames.app.page import PageMaker
    from boardgames.app.review.try_move_table import TryMoveTable
    from boardgames.app.window.navigator import Navigator
    from boardgames.coach.exercise import Exercise
    from boardgames.coach.puzzles import Puzzle
    from boardgames.engine.record import Player
    from boardgames.household.history import History

LENGTH, TRIES = 5, 2


class PuzzlesPage(SeriesPage):
    links_to_lessons = True

    def __init__(
        self,
        navigator: Navigator,
        game: str,
        theme: str | None,
        person: Player,
        so_far: tuple[Series, PuzzleQueue] | None = None,
    ) -> None:
        recent = RecentGames(navigator.context.library, person, game)
        series, self.queue = so_far or (Series(game, person, LENGTH), PuzzleQueue(recent, theme))
        super().__init__(navigator, series, tr("Puzzles"))
        self._checker, self._slices = WorkerProcess(self, in_background=True), Slices(self)
        self._checking = self._has_left = False
        self.skip_button = button(tr("Skip"), self._skip)
        self.buttons.insertWidget(1, self.skip_button)
        self.context.history.ready.connect(self._start)
        if series.current:
            self.show_exercise(series.current)
        elif series.finished:
            self.show_interlude(self.ending())
        else:
            self._start()
        if not (self.board or self.interlude):
            self._ask_for_patience()

    def again(self) -> PageMaker:
        series, queue = self.series, self.queue
        return partial(
            PuzzlesPage, game=series.game, theme=queue.theme, person=series.person, so_far=(series, queue)
        )

    def leave(self) -> None:
        super().leave()
        self._has_left = True
        self._slices.run(iter(()))
        self._checker.close()

    def next_exercise(self) -> Exercise | None:
        return self.queue.take(self.navigator.date.today())

    def show_exercise(self, exercise: Exercise) -> None:
        self.skip_button.setVisible(not (exercise.tries or exercise.gave_up))
        super().show_exercise(exercise)
        self._check_ahead()

    def headings(self, exercise: Exercise) -> tuple[str, str]:
        rule = rule_of(self.series.game, exercise.puzzle.theme)
        source = tr("Puzzles: {name}", name=self.series.name)
        if exercise.played_at:
            day = QLocale(current_language()).toString(
                local_time(exercise.played_at).date(), tr("date|d MMMM")
            )
            source = tr("From your game of {date}", date=day)
        return source, str(rule.title) if rule else tr("Puzzles")

    def is_over(self, exercise: Exercise) -> bool:
        return super().is_over(exercise) or len(exercise.tries) >= TRIES

    def note_answer(self, exercise: Exercise) -> None:
        self.skip_button.hide()
        exercise.comes_back = self.queue.record(exercise.puzzle, exercise.solved, self.navigator.date.today())

    def show_open(self, exercise: Exercise, board: TryMoveTable) -> None:
        """The reason would give the answer away, so there is only the rule."""
        rule, move = rule_of(self.series.game, exercise.puzzle.theme), board.phrase(exercise.tries[-1].move)
        advice, notes = str(rule.advice) if rule else "", [tr("You have one more try.")]
        self.card.say(move, tr("There is a better move"), advice, notes)

    def notes(self, exercise: Exercise) -> list[str]:
        days = exercise.comes_back
        return [trn("It comes back tomorrow.", "It comes back in {count} days.", days)] if days else []

    def ending(self) -> Interlude:
        results = self.series.results
        more = tr("Each game that you finish can bring new puzzles. Missed ones come back on later days.")
        if not results:
            return self._notice("check", tr("All done for today"), more)
        score = tr("{solved} of {count} at the first try", solved=sum(results), count=len(results))
        return self._notice("trophy" if all(results) else "hint", score, more)

    def _notice(self, icon: str, heading: str, words: str) -> Interlude:
        game, queue = self.series.game, self.queue
        buttons = [button(tr("home|Play"), partial(self.navigator.quick_play, game), "play", "primary")]
        if self.series.finished and queue.left(self.navigator.date.today()):
            buttons = [button(tr("More Puzzles"), self._begin, "next", "primary")]
        rule = rule_of(game, queue.theme or "")
        kicker = f"{title(game)} · {rule.title if rule else tr('Puzzles')}"
        paint, advice = partial(paint_emblem, icon), str(rule.advice) if rule else ""
        return Interlude(paint, kicker, heading, words, advice, buttons, self.series.results)

    def _start(self) -> None:
        """Once the history is there, since the puzzles that are due come first."""
        is_waiting = not (self._has_left or self.series.current or self.series.finished)
        if is_waiting and (history := self.context.history.whole()):
            self._slices.run(self._read(history), 4 * self.context.history.patience)

    def _read(self, history: History) -> Iterator[None]:
        yield from self.queue.read(history, self.navigator.date.today())
        self._begin()

    def _begin(self) -> None:
        left = self.queue.left(self.navigator.date.today())
        self.series = Series(self.series.game, self.series.person, min(LENGTH, left))
        if not left:
            self._check_ahead()
        if left or not self._checking:
            self.go_on()
        else:
            self._ask_for_patience()

    def _ask_for_patience(self) -> None:
        paint, words = partial(paint_emblem, "review"), tr("Looking for mistakes…")
        self.show_interlude(Interlude(paint, title(self.series.game), words, "", "", ()))

    def _skip(self) -> None:
        series = self.series
        left = self.queue.left(self.navigator.date.today())
        series.current, series.length = None, min(LENGTH, len(series.finished) + left)
        self.go_on()

    def _check_ahead(self) -> None:
        if not self._checking and (found := self.queue.next_to_check()):
            self._checking = True
            checked = partial(self._checked, found[0])
            self._checker.ask(FairPuzzleRequest(self.series.game, found[1]), checked, partial(checked, None))

    def _checked(self, puzzle: Puzzle, is_fair: bool | None) -> None:
        self._checking = False
        self.queue.note_check(puzzle, is_fair)
        if self.board is None and not self.series.finished:
            self._begin()
        else:
            self._check_ahead()
