"""A game at a glance: one player's costliest moves, and everybody's skill and luck."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from boardgames.host.names import points, seat_names
from boardgames.language import tr
from boardgames.models.review import ReviewModel
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import ElidedLabel, button, card, label, plain_tip


class Summary(QWidget):
    picked = Signal(int)

    def __init__(self, review: ReviewModel) -> None:
        super().__init__()
        self._review = review
        self._indexes: list[int] = []
        self.costliest = [button("", partial(self._pick, place)) for place in range(3)]
        self.no_mistakes = label(role="muted", wrap=True)
        row = QHBoxLayout()
        for each in self.costliest:
            each.setStyleSheet("padding: 4px 2px;")
            row.addWidget(each, 1)

        scores = card()
        grid = QGridLayout(scores)
        grid.setContentsMargins(14, 10, 14, 10)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        headings = {
            tr("Skill"): tr("Points given away over the game, against the best moves. 0 is perfect."),
            tr("A move"): tr("Points given away on an average decision."),
            tr("Luck"): tr("Points that the cards or dice gave, against average ones."),
        }
        for place, (heading, meaning) in enumerate(headings.items(), 1):
            grid.addWidget(title := label(heading, "muted"), 0, place, right)
            title.setToolTip(plain_tip(meaning))
        self._headings = list(headings)
        self.figures = [[label() for _ in headings] for _ in review.session.players]
        for seat, name in enumerate(seat_names(review.session.players, review.session.record.game)):
            grid.addWidget(ElidedLabel(name, "strong"), seat + 1, 0)
            for place, figure in enumerate(self.figures[seat], 1):
                grid.addWidget(figure, seat + 1, place, right)

        worst, skill = (
            label(tr("Costliest moves"), "strong"),
            label(tr("Skill and luck, in points"), "strong"),
        )
        vbox(worst, row, self.no_mistakes, 4, skill, scores, on=self, gap=6)

    def show_seat(self, seat: int) -> None:
        worst = self._review.costliest(seat)
        self._indexes = [entry.index for entry in worst]
        for each, entry in zip(self.costliest, worst, strict=False):
            each.setText(f"{points(-entry.loss, decimals=1)}\n{tr('Move {number}', number=entry.index + 1)}")
            each.setAccessibleName(each.text())
        for place, each in enumerate(self.costliest):
            each.setVisible(place < len(worst))
        self.no_mistakes.setText(tr("No clear mistake.") if self._review.complete else tr("None so far."))
        self.no_mistakes.setVisible(not worst)
        for each_seat, figures in enumerate(self.figures):
            own = self._review.performance(each_seat)
            skill = [points(-own.loss), points(-own.mean_loss, decimals=2)] if own.decisions else ["–", "–"]
            for figure, heading, text in zip(
                figures, self._headings, [*skill, points(own.luck, True)], strict=True
            ):
                figure.setText(text)
                figure.setAccessibleName(f"{heading}: {text}")

    def _pick(self, place: int) -> None:
        self.picked.emit(self._indexes[place])
