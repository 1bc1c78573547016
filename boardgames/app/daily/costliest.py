"""The moves that cost a try most. Each leads to its place in the review."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames.app.review.rows import Row, RowText
from boardgames.coach.quality import COSTLIEST
from boardgames.engine.review import MoveReview
from boardgames.engine.session import Session
from boardgames.host.names import points
from boardgames.host.timeline import Timeline
from boardgames.language import tr
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import label


class Costliest(QWidget):
    picked = Signal(int)  # The index of a move.

    def __init__(self) -> None:
        super().__init__()
        self._moves: Sequence[MoveReview] = ()
        self.caption = label(role="muted")
        self.rows = [Row(30) for _ in range(COSTLIEST)]
        for place, row in enumerate(self.rows):
            row.clicked.connect(partial(self._pick, place))
        vbox(self.caption, *self.rows, on=self, gap=2)

    def show_moves(self, session: Session[Any], moves: Sequence[MoveReview]) -> None:
        self._moves, timeline = moves, Timeline[Any](session)
        self.caption.setText(tr("The moves that cost most") if moves else tr("No move was an error."))
        for row, move in zip(self.rows, moves, strict=False):
            cost = tr("Lost {points} points", points=points(move.loss, decimals=1))
            words = timeline.brief(session.moves[move.index], move.index, move.seat)
            row.show_words(RowText(words, figure=cost, grade=move.grade))
        for row in self.rows[len(moves) :]:
            row.show_words(None)

    def _pick(self, place: int) -> None:
        self.picked.emit(self._moves[place].index)
