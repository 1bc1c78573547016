"""Practise My Mistakes: one position after another in which to find a good move."""

from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames.app.page import Page, PageMaker
from boardgames.app.review.column import Scrolling, column_width
from boardgames.app.review.try_move_table import TryMoveTable
from boardgames.app.review.verdict import VerdictCard
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.coach.puzzles import Puzzle
from boardgames.engine.record import Player
from boardgames.engine.review import Grade, Verdict
from boardgames.host.names import default_person, shown_name
from boardgames.language import current_language, tr, trn
from boardgames.models.puzzles import PuzzlesModel
from boardgames.models.try_move import TryMoveModel
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.widgets import Segments, announce, button, combo, label, local_time


class PracticePage(Page):
    def __init__(self, navigator: Navigator, game: str | None = None, person: Player | None = None) -> None:
        """By default it is for the game and the person of the latest finished game."""
        super().__init__(navigator)
        self.setAccessibleName(tr("Practise My Mistakes"))
        context, self._worker = self.context, WorkerProcess(self)
        self.puzzle: Puzzle | None = None
        self.board: TryMoveTable | None = None
        self._original = ""  # The move that was made in the game.
        self._outcome: str | None = None  # What the first answer has brought about.
        self._gave_up = False

        context.history.whole()
        people, latest = context.people, context.library.so_far[:50]
        played = [player for entry in latest for player in entry.players if not player.level]
        known = map(people.as_now, filter(None, (person, *played, *people.remembered())))
        self._people = list({people.id_of(each): each for each in known}.values()) or [default_person(0)]
        first = game or next((entry.game for entry in latest), None)
        self.games = Segments(tr("Game"), {each: str(title(each)) for each in GAMES}, first)
        names = {place: shown_name(each.name) for place, each in enumerate(self._people)}
        self.person = combo(tr("Whose mistakes to practise"), names, 0, letters=1)
        self.games.changed.connect(self._start_afresh)
        self.person.currentIndexChanged.connect(self._start_afresh)
        self._build()
        self.puzzles = self._new_puzzles()
        self.next_puzzle()

    def next_puzzle(self) -> None:
        if self.board:
            self.board.discard()
        self.puzzle, self.board, self._outcome, self._gave_up = None, None, None, False
        if taken := self.puzzles.queue.take():
            self.puzzle, record, self._original = taken
            tries = TryMoveModel(record, True, self._worker, self._original)
            tries.changed.connect(self._tried)
            self.board = TryMoveTable(self.context, tries, self.card, self._empty, self._table_room)
        self.setFocusProxy(self.board or self.back_button)
        self._refresh()
        self.setFocus()
        announce(self, self.card.words())

    def again(self) -> PageMaker:
        return partial(
            PracticePage, game=str(self.games.value()), person=self._people[self.person.currentIndex()]
        )

    def follow_date(self) -> None:
        self._found_more()

    def leave(self) -> None:
        self.puzzles.close()
        self._worker.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(column_width(self))

    def _build(self) -> None:
        self.back_button = button(tr("Back"), self.navigator.pages.back, "back")
        self.card, self.counts = VerdictCard(), label(role="muted", wrap=True)
        self.answer_button = button(tr("Show the Answer"), self._give_up, "eye")
        self.skip_button = button(tr("Skip"), self.next_puzzle)
        self.next_button = button(tr("Next Puzzle"), self.next_puzzle, "next", "primary")
        self._empty_title, self._empty_text, self._empty = label(role="title"), label(wrap=True), QWidget()
        for line in (self._empty_title, self._empty_text):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        vbox(
            STRETCH,
            self._empty_title,
            self._empty_text,
            STRETCH,
            on=self._empty,
            margins=(60, 0, 60, 40),
            gap=10,
        )
        self._table_room = vbox(self._empty, on=(tables := QWidget()))
        self._side, self._upper = QWidget(), Scrolling(self.card)
        buttons = hbox((self.answer_button, 1), self.skip_button, (self.next_button, 1), gap=6)
        top, heading = hbox(self.back_button, (self.person, 1)), label(self.accessibleName(), "heading")
        parts = top, heading, self.games, (self._upper, 1000), buttons, STRETCH, self.counts
        vbox(*parts, on=self._side, margins=(10, 10, 10, 10), gap=8)
        hbox((tables, 1), self._side, on=self, gap=0)

    def _new_puzzles(self) -> PuzzlesModel:
        game, person = str(self.games.value()), self._people[self.person.currentIndex()]
        self.help_topic = game
        puzzles = PuzzlesModel(game, person, self.context.library, self.context.settings, self)
        puzzles.changed.connect(self._found_more)
        return puzzles

    def _start_afresh(self) -> None:
        self.puzzles.close()
        self.puzzles = self._new_puzzles()
        self.next_puzzle()

    def _found_more(self) -> None:
        if self.board is None and self.puzzles.queue.ready():
            self.next_puzzle()
        else:
            self._show_counts()

    def _give_up(self) -> None:
        if self.board:
            self._gave_up = True
            self.board.tries.judge(self._original)

    def _tried(self) -> None:
        verdict = self.board.tries.verdict if self.board else None
        first = verdict and self.puzzle and self._outcome is None
        if verdict and self.puzzle and first:
            days = self.puzzles.queue.record(self.puzzle, self._solves(verdict) and not self._gave_up)
            again = trn("It comes back tomorrow.", "It comes back in {count} days.", days or 0)
            self._outcome = again if days else ""
        self._refresh()
        announce(self, self.card.words())
        if first:
            self.next_button.setFocus()

    def _solves(self, verdict: Verdict) -> bool:
        return verdict.grade == Grade.GOOD and verdict.move != self._original

    def _refresh(self) -> None:
        board, answered = self.board, self._outcome is not None
        self.card.setVisible(board is not None)
        self.next_button.setVisible(board is not None and answered)
        for each in (self.answer_button, self.skip_button):
            each.setVisible(board is not None and not answered)
        if board and (verdict := board.tries.verdict):
            self._explain(board, verdict)
        elif board:
            task = tr("A weak move was made here. Make a better one on the table.")
            self.card.say(self._source(), tr("Find a good move"), board.status() or task)
        if board:
            board.follow_card()
        self._show_counts()
        self._upper.refit()

    def _explain(self, board: TryMoveTable, verdict: Verdict) -> None:
        scale = GAMES[str(self.games.value())].computer.scale()
        notes, original = [self._outcome or ""], board.tries.verdicts.get(self._original)
        if verdict.move == self._original:
            notes.insert(0, "" if self._gave_up else tr("That is the move that was made in the game."))
        elif original and original.reason:
            move, why = board.phrase(original.move), scale.explain(original.reason)
            notes.insert(0, tr("In the game: {move}. {reason}", move=move, reason=why))
        title = tr("Solved!") if self._solves(verdict) and not self._gave_up else ""
        self.card.show_verdict(self._source(), verdict, scale, board.phrase, list(filter(None, notes)), title)

    def _source(self) -> str:
        entry = self.puzzles.queue.entries.get(str(self.puzzle.source)) if self.puzzle else None
        if entry is None:
            return tr("From a game between computers")
        day = QLocale(current_language()).toString(local_time(entry.updated).date(), tr("date|d MMMM"))
        return tr("From your game of {date}", date=day)

    def _show_counts(self) -> None:
        ready, waiting, left = (
            len(self.puzzles.queue.ready()),
            self.puzzles.queue.waiting(),
            self.puzzles.queue.games_left,
        )
        lines = (
            ready and trn("{count} more puzzle is ready.", "{count} more puzzles are ready.", ready),
            waiting
            and trn("{count} comes back on a later day.", "{count} come back on later days.", waiting),
            left and trn("Studying {count} game of yours…", "Studying {count} games of yours…", left),
        )
        self.counts.setText("\n".join(line for line in lines if line))
        self._empty_title.setText(tr("Looking for mistakes…") if left else tr("All done for today"))
        self._empty_text.setText(
            tr("Each game that you finish can bring new puzzles. Missed ones come back on later days.")
        )
