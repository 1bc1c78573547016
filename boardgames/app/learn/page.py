"""All that one game teaches, for the person at the computer, with one step to take next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from boardgames.app.history.library_page import LibraryPage
from boardgames.app.learn.banner import Banner
from boardgames.app.learn.course_grid import CourseGrid
from boardgames.app.learn.habits_card import HabitsCard
from boardgames.app.learn.part import NextStep
from boardgames.app.people.who_plays import WhoPlays
from boardgames.app.slices import Slices
from boardgames.catalogue import GAMES, title
from boardgames.coach.habits import Habit, habits
from boardgames.coach.pressing_habit import pressing_habit
from boardgames.coach.puzzle_queue import PuzzleQueue
from boardgames.coach.recent_games import RecentGames
from boardgames.host.names import points
from boardgames.language import tr, trn
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import ElidedLabel, Segments, button, card, label, scrolled

if TYPE_CHECKING:
    from collections.abc import Iterator

    from PySide6.QtGui import QResizeEvent

    from boardgames.app.page import PageMaker
    from boardgames.app.window.navigator import Navigator
    from boardgames.household.history import History

_TALLEST = 820  # Of what is below the title. More would only spread the same things further apart.


class LearnPage(LibraryPage):
    def __init__(self, navigator: Navigator, game: str, tab: str | None = None) -> None:
        """Without a `tab`, it opens on the one that the next step belongs to."""
        super().__init__(navigator, tr("Learn {game}", game=title(game)))
        self.game = self.help_topic = game
        definition = GAMES[game]
        self._rules = definition.course().rules if definition.course else ()
        self.part = definition.learn_part(navigator) if definition.learn_part else None
        self._slices, self._has_tab = Slices(self), tab is not None
        self.queue = self._new_queue()

        self.who = WhoPlays(self.context)
        self.who.changed.connect(self._change_person)
        self.tutorial_button = button(
            tr("Tutorial"), partial(navigator.start_tutorial, game), "help", "quiet"
        )
        pack(self.header, self.tutorial_button, self.who)
        self.banner, self.habits = Banner(game), HabitsCard()
        self.habits.lesson_asked.connect(partial(navigator.show_lesson, game))
        self.habits.puzzles_asked.connect(partial(navigator.show_puzzles, game))
        left, right = (
            self._build_course(tab),
            vbox((self.habits, 7), *((each, 2) for each in self._build_small_cards()), gap=10),
        )
        content = QWidget(maximumHeight=_TALLEST)
        vbox(self.banner, (hbox((left, 4), (right, 3), gap=12), 1), on=content, gap=12)
        self.body.addWidget(scrolled(content), 1)
        if not self._rules:
            for each in (self.habits, self._card_box, *([] if self.part else [left])):
                each.hide()
        self.setFocusProxy(self.banner.button)
        navigator.reviewer.changed.connect(self._read_again)
        self.refresh()

    def again(self) -> PageMaker:
        return partial(LearnPage, game=self.game, tab=str(self.tabs.value()))

    def follow_date(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        history = self.context.history.whole()
        if self.part:
            self.part.refresh(self.queue.recent.person, history)
        if history:
            self._slices.run(self._read(history), 4 * self.context.history.patience)
        if not self.queue.recent.history:
            self._show()

    def show_reading(self) -> None:
        if not self.queue.recent.history:
            self._show()

    def leave(self) -> None:
        super().leave()
        self._slices.run(iter(()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.banner.setMinimumHeight(max(112, min(self.height() // 5, 180)))

    def _build_course(self, tab: str | None) -> QFrame:
        self.course = CourseGrid(self.game, self._rules)
        self.course.picked.connect(partial(self.navigator.show_lesson, self.game))
        captions = {"course": tr("Course")} | ({"part": self.part.title} if self.part else {})
        self.tabs = Segments(tr("Learn"), captions, tab)
        self.tabs.changed.connect(self._show_tab)
        self.count, self._bar = label(role="muted"), QProgressBar(maximum=len(self._rules), textVisible=False)
        self._bar.setFixedWidth(90)
        self._bar.setAccessibleName(tr("Course"))
        top = hbox(self.tabs if self.part else label(tr("Course"), "heading"), STRETCH, self.count, self._bar)
        top.addStrut(32)
        self._part_area = scrolled(self.part) if self.part else QWidget()
        frame = card()
        vbox(top, (self.course, 1), (self._part_area, 1), on=frame, margins=(14, 8, 14, 14), gap=6)
        self._show_tab()
        return frame

    def _build_small_cards(self) -> tuple[QFrame, QFrame]:
        navigator, game = self.navigator, self.game
        self.due = ElidedLabel(role="muted")
        self.puzzles_button = button(tr("Solve Puzzles"), partial(navigator.show_puzzles, game), "hint")
        self.read_button = button(tr("card|Read"), partial(navigator.dialogs.strategy, game), "eye")
        self.print_button = button(tr("Print…"), partial(navigator.dialogs.print_strategy, game), "print")
        line = ElidedLabel(tr("Every rule on one page"), "muted")
        self._card_box = _small_card(tr("Strategy card"), line, self.read_button, self.print_button)
        return _small_card(tr("Puzzles"), self.due, self.puzzles_button), self._card_box

    def _show_tab(self) -> None:
        on_course = self.tabs.value() == "course"
        for each in (self.course, self.count, self._bar):
            each.setHidden(not on_course)
        self._part_area.setHidden(on_course)

    def _new_queue(self) -> PuzzleQueue:
        return PuzzleQueue(RecentGames(self.context.library, self.context.playing(), self.game))

    def _change_person(self) -> None:
        self.queue, self._has_tab = self._new_queue(), False
        self.refresh()

    def _read_again(self) -> None:
        if not self._has_left:
            self.refresh()

    def _read(self, history: History) -> Iterator[None]:
        yield from self.queue.read(history, self.navigator.date.today())
        if self._rules:
            self.navigator.reviewer.review(self.queue.recent.unreviewed)
        self._show()

    def _show(self) -> None:
        recent, learning = self.queue.recent, self.queue.learning
        reading = "" if recent.history else self.reading_words()
        done = [rule.key for rule in self._rules if learning.has_finished(self.game, rule.key)]
        self.course.show_progress(done)
        self.count.setText(tr("{done} of {count} done", done=len(done), count=len(self._rules)))
        self._bar.setValue(len(done))
        found, due = habits(recent.reviewed), len(self.queue.due(self.navigator.date.today()))
        studying = sum(map(self.navigator.reviewer.would_review, recent.unreviewed))
        self.habits.show_habits(found, len(recent.reviewed), studying, reading)
        self.due.setText(reading or _due_words(due) if due or reading else tr("Find the best move"))
        own = self.part.next_step() if self.part and recent.history and not done else None
        was_reading = self.banner.button.isHidden()
        self.banner.show_step((own or self._next_step(done, due, found)) if recent.history else None, reading)
        if recent.history and not self._has_tab:
            self._has_tab = True
            self.tabs.set_value("part" if own else "course")
        if was_reading and recent.history and self.back_button.hasFocus():
            self.setFocus()

    def _next_step(self, done: list[str], due: int, found: list[Habit]) -> NextStep:
        navigator, game = self.navigator, self.game
        puzzles = partial(navigator.show_puzzles, game)
        if not (done or self.queue.recent.has_played):
            words = tr("A guided game teaches the rules in five minutes.")
            return NextStep(tr("How to play"), words, tr("Start the Tutorial"), self.tutorial_button.click)
        upcoming = next((rule for rule in self._rules if rule.key not in done), None)
        habit = pressing_habit(found, self.queue.recent.reviewed, self.queue.learning, upcoming)
        if rule := habit.rule if habit else upcoming:
            name = tr("Lesson {number}: {title}", number=self._rules.index(rule) + 1, title=rule.title)
            words = _cost_words(habit) if habit else str(rule.advice)
            return NextStep(
                name, words, tr("Start the Lesson"), partial(navigator.show_lesson, game, rule.key)
            )
        if due:
            return NextStep(_due_words(due), tr("You missed these before."), tr("Solve Puzzles"), puzzles)
        themes = {puzzle.theme for puzzle in self.queue.new()}
        if habit := next((each for each in found if each.rule.key in themes), None):
            solve = partial(puzzles, habit.rule.key)
            return NextStep(str(habit.rule.title), _cost_words(habit), tr("Solve Puzzles"), solve)
        words = tr("Each game that you finish can bring new puzzles. Missed ones come back on later days.")
        if themes:
            return NextStep(tr("Puzzles"), words, tr("Solve Puzzles"), puzzles)
        return NextStep(tr("All done for today"), words, tr("home|Play"), partial(navigator.quick_play, game))


def _cost_words(habit: Habit) -> str:
    cost = points(habit.points_a_game, decimals=1)
    return tr("Breaking this rule costs you {points} points a game.", points=cost)


def _due_words(count: int) -> str:
    return trn("{count} puzzle is due", "{count} puzzles are due", count)


def _small_card(heading: str, line: ElidedLabel, *buttons: QWidget) -> QFrame:
    frame = card()
    words = vbox(STRETCH, ElidedLabel(heading, "heading"), line, STRETCH, gap=0)
    hbox((words, 1), *buttons, on=frame, margins=(16, 10, 14, 10), gap=6)
    return frame
