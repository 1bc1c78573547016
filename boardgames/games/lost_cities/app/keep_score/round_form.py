"""Enters one round: for each side its cards, clicked or typed, or just its score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames.engine.game import GameError
from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.tally import round_score
from boardgames.games.lost_cities.host.typed_round import is_half_typed, read_round, written_round
from boardgames.games.lost_cities.host.wording import side_names
from boardgames.games.lost_cities.models.rounds import Rounds
from boardgames.games.lost_cities.views.card_grid import CardGrid
from boardgames.games.lost_cities.views.plates import score_colour
from boardgames.host.names import head_start_words, points
from boardgames.language import tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import ElidedLabel, StatusLine, button, label


class SideCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.name, self.total, self.score = (
            ElidedLabel(role="heading"),
            label(role="muted"),
            label(role="title"),
        )
        self.head_start = label(role="muted")
        self.score.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.score.setMinimumWidth(76)
        self.field = TextField(placeholderText=tr("Score, or cards: Y x 3 5 B 8 10"), maxLength=300)
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhLatinOnly)
        self.grid = CardGrid()
        head = hbox(
            4, (vbox(self.name, self.total, self.head_start, gap=0), 2), (self.field, 4), self.score, gap=8
        )
        vbox(head, (self.grid, 1), on=self, margins=(8, 6, 8, 8), gap=6)


class RoundForm(QWidget):
    done = Signal()

    def __init__(self, keeper: ScoreKeeper, rounds: Rounds, undo: Callable[[], None]) -> None:
        super().__init__()
        self._keeper, self._rounds = keeper, rounds
        self._typing: int | None = None  # The side whose field is being read.
        self._problems: dict[int, str] = {}  # By side: why what is typed doesn't count.
        self.sides, self.status = (SideCard(), SideCard()), StatusLine()
        self.undo_button = button(tr("Undo"), undo, "undo")
        self.cancel_button = button(tr("Cancel"))
        self.done_button = button(tr("Finish the Round"), self._finish, "check", "primary")
        self.done_button.setMinimumWidth(190)
        for side, card in enumerate(self.sides):
            card.grid.given.connect(partial(self._click, rounds.give, side))
            card.grid.taken_away.connect(partial(self._click, rounds.take_away, side))
            card.field.textEdited.connect(partial(self._type, side))
            card.field.editingFinished.connect(partial(self._leave_field, side))
        self.sides[0].field.returnPressed.connect(self.sides[1].field.setFocus)
        self.sides[1].field.returnPressed.connect(self._finish)
        foot = hbox((self.status, 1), self.undo_button, self.cancel_button, self.done_button, gap=10)
        vbox((hbox(*((card, 1) for card in self.sides), gap=10), 1), foot, on=self, gap=10)
        self.setFocusProxy(self.sides[0].field)

    def refresh(self) -> None:
        keeper, rounds = self._keeper, self._rounds
        if self._typing is None:
            self._problems.clear()
        for side, (card, part) in enumerate(zip(self.sides, rounds.parts(), strict=True)):
            name, colour = side_names(keeper.names)[side], keeper.colours[side] or theme.GOLD
            card.name.setText(name)
            card.name.setStyleSheet(f"color: {colour};")
            total = rounds.carried(side) + round_score(part)
            card.total.setText(tr("Match {points}", points=points(total)))
            card.head_start.setText(head_start_words(keeper.scored.head_start[side]))
            card.head_start.setVisible(any(keeper.scored.head_start))
            card.score.setText(points(round_score(part)))
            card.score.setStyleSheet(f"color: {score_colour(round_score(part))};")
            card.field.setAccessibleName(tr("{name}: score or cards", name=name))
            if side != self._typing and side not in self._problems:
                card.field.setText(written_round(part))
            card.grid.show_cards(
                rounds.suits, len(keeper.names), rounds.cards(side), rounds.cards(1 - side), colour
            )
        self.cancel_button.setVisible(keeper.correcting)
        self.undo_button.setEnabled(keeper.can_undo)
        caption = tr("Finish the Round") if rounds.is_open else tr("table|Done")
        self.done_button.setText(f" {caption}")
        self.done_button.setAccessibleName(caption)
        self.done_button.setEnabled(not rounds.is_open or rounds.parts() != ["", ""])
        how = tr("Click the cards that each side played, or type its score.")
        starts = tr(
            "{name} starts round {number}.", name=keeper.names[rounds.starter], number=rounds.shown + 1
        )
        self.status.say(f"{starts} {how}" if rounds.is_open else how)

    def _click(self, change: Callable[[int, Card], None], side: int, card: Card) -> None:
        try:
            change(side, card)
        except GameError as error:
            self.status.refuse(str(error))

    def _type(self, side: int, text: str) -> None:
        self._typing, field = side, (self._rounds.shown, side)
        self._problems.pop(side, None)
        try:
            self._rounds.enter(side, read_round(text), field)
        except GameError as error:
            self._problems[side] = str(error)
            if not is_half_typed(text):
                self._keeper.refuse(field)
        self.refresh()
        self._typing = None
        if side in self._problems and not is_half_typed(text):
            self.status.refuse(self._problems[side])

    def _leave_field(self, side: int) -> None:
        if side in self._problems:
            self._typing = side  # The text stays, to be mended.
            self._keeper.refuse((self._rounds.shown, side))
            self._typing = None
        self._keeper.stop_typing()

    def _finish(self) -> None:
        for side in list(self._problems):  # The other side may have let go of a card since.
            self._type(side, self.sides[side].field.text())
        if self._problems:
            side = min(self._problems)
            self.status.refuse(self._problems[side])
            self.sides[side].field.setFocus()
        elif self.done_button.isEnabled():
            self.done.emit()
