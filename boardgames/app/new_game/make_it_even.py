"""The button that fills in the head starts, with the sentence that says why."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.app.head_start_words import answer_words, why_words
from boardgames.app.new_game.suggested_again import note_suggestion
from boardgames.app.slices import Slices
from boardgames.catalogue import GAMES
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player
from boardgames.household.head_starts import Answer, Gaps, Table, gaps_in
from boardgames.household.history import History
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import Menu, StatusLine, button


class MakeItEven(QWidget):
    suggested = Signal(tuple)  # By side. Never before a click.

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._slices = context, Slices(self)
        self._game, self._table = "", Table((), (), {})
        self._gaps: tuple[History, str, Gaps] | None = None
        self._answers: dict[int, Answer] = {}  # By seat.
        self._in_force = False  # Whether the numbers beside it are the suggestion.
        self.button = button(tr("Make it even"), self._ask, "scales")
        self.why, self.question = StatusLine(), Menu(self)
        self.why.setStyleSheet("font-size: 13px;")
        self.question.setStyleSheet(f"QMenu::item:disabled {{ color: {theme.GOLD}; }}")  # Its heading.
        hbox(self.button, (self.why, 1), on=self, gap=12)

    def follow(self, game: str, players: Sequence[Player], options: Mapping[str, Any]) -> None:
        """Takes the players as they are typed. A suggestion that is in force is fitted to them."""
        known = [each if each.level else self._context.people.called(each.name) for each in players]
        table, before = Table.set_for(game, known, with_head_start(options, ())), self._table
        self.setVisible(GAMES[game].margins is not None and len(set(table.sides)) > 1)
        if (game, table) == (self._game, before):
            return
        staying = [old == new for old, new in zip(before.players, known, strict=False)]
        self._answers = {seat: self._answers[seat] for seat in self._answers if any(staying[seat : seat + 1])}
        self._game, self._table = game, table
        if self._in_force and not self.isHidden():
            self._slices.run(self._fill_in(), self._context.history.patience)
        else:
            self.clear()

    def clear(self) -> None:
        """The numbers are no longer the suggestion."""
        self._in_force = False
        self._slices.run(iter(()))
        self.why.say("")

    def _ask(self) -> None:
        self._slices.run(self._fill_in(may_ask=True), self._context.history.patience)

    def _answer(self, seat: int, answer: Answer) -> None:
        if self._answers.pop(seat, None) is not answer:
            self._answers[seat] = answer
        self._slices.run(self._fill_in(), self._context.history.patience)

    def _fill_in(self, may_ask: bool = False) -> Iterator[None]:
        gaps = yield from self._read_gaps()
        self._answers = {s: a for s, a in self._answers.items() if not gaps.knows(self._table.players[s])}
        suggestion = gaps.suggest(self._table, self._answers)
        if suggestion.unknown and may_ask:
            self._put_question(suggestion.unknown)
            return
        is_known = self._answers or not suggestion.unknown
        self._in_force = True
        if is_known and any(suggestion.points):
            note_suggestion(self._context, self._game, suggestion.points)
        self.suggested.emit(suggestion.points if is_known else (0,) * len(suggestion.points))
        self.why.say(why_words(self._game, self._table, suggestion, bool(self._answers)) if is_known else "")

    def _put_question(self, seats: Sequence[int]) -> None:
        self.question.clear()
        self.question.addAction(tr("No games to go by yet. Who needs a head start?")).setEnabled(False)
        for seat in seats:
            self.question.addSeparator()
            for answer in Answer:
                if answer is Answer.KNOWS and len(seats) == len(self._table.players):
                    continue  # It would change nothing.
                words = answer_words(self._game, self._table, seat, answer)
                action = self.question.addAction(
                    words.replace("&", "&&"), partial(self._answer, seat, answer)
                )
                action.setCheckable(True)
                action.setChecked(self._answers.get(seat) is answer)
        self.question.popup(self.button.mapToGlobal(self.button.rect().bottomLeft()))

    def _read_gaps(self) -> Generator[None, None, Gaps]:
        while (history := self._context.history.whole(0.002)) is None:
            self.why.setText(tr("Reading games…"))
            yield
        if not self._gaps or self._gaps[0] is not history or self._gaps[1] != self._game:
            self._gaps = history, self._game, (yield from gaps_in(history.finished[::-1], self._game))
        self.why.setText("")
        return self._gaps[2]
