"""A game at a glance, for one player: their level, three takeaways, and where the result came from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.app.review.rows import Row, RowText
from boardgames.catalogue import GAMES
from boardgames.coach.account import account
from boardgames.coach.takeaways import COUNT, Takeaway, played_like, takeaways
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.review import ReviewModel
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import button, card, label, plain_tip


class Summary(QWidget):
    picked = Signal(int)

    def __init__(self, review: ReviewModel, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._review = review
        self._takeaways: list[Takeaway] = []
        self.level = label(role="heading", wrap=True)
        self.level.setMinimumWidth(1)
        self.level.setToolTip(
            plain_tip(tr("The level that loses about as many points on an average decision."))
        )
        self.rows = [Row(50) for _ in range(COUNT)]
        for place, row in enumerate(self.rows):
            row.clicked.connect(partial(self._pick, place))
        self.learn_button = button(tr("Habits and Puzzles"), icon="learn")

        alone = len(review.session.players) == 1
        lines = {
            "head_start": (tr("Head start"), tr("Against the largest of the others'.")),
            "start": (tr("Expected at the start"), tr("With the best play and average luck.")),
            "luck": (tr("Luck"), tr("All that no player controlled: dice, deals, draws and hidden cards.")),
            "loss": (tr("Lost by own moves"), tr("Against the best moves.")),
            "others_loss": (tr("Gained from the others' moves"), tr("Against the best moves.")),
            "unexplained": (
                tr("Unexplained"),
                tr("Every figure is an estimate. This is what they leave over."),
            ),
            "final": (tr("Expected so far"), ""),
        }
        if alone:
            del lines["others_loss"]
        if not any(review.session.state.result().head_start):
            del lines["head_start"]
        self._final = tr("Final total") if alone else tr("Final margin")
        self._sums, self._captions, self.figures = card(), {}, {}
        grid = QGridLayout(self._sums)
        grid.setContentsMargins(12, 8, 12, 8)
        grid.setVerticalSpacing(2)
        for place, (key, (caption, meaning)) in enumerate(lines.items()):
            role = "strong" if key == "final" else "muted"
            self._captions[key], self.figures[key] = label(caption, role), label(role="strong")
            self._captions[key].setToolTip(plain_tip(meaning))
            grid.addWidget(self._captions[key], place, 0)
            grid.addWidget(self.figures[key], place, 1, Qt.AlignmentFlag.AlignRight)
        vbox(self.level, vbox(*self.rows, gap=3), self._sums, self.learn_button, on=self, gap=8)

    def show_seat(self, seat: int) -> None:
        session, reviews = self._review.session, self._review.judged
        side, scale = session.state.side_of(seat), GAMES[session.record.game].computer.scale()
        level, name = played_like(reviews, seat, scale), self._names[seat]
        people = [number for number, player in enumerate(session.players) if not player.level]
        self.learn_button.setVisible(bool(people))
        if level is None or not self._review.complete:
            self.level.setText(tr("Takeaways") if self._review.complete else tr("Takeaways so far"))
        elif people == [seat]:
            self.level.setText(tr("You played like {level}", level=level))
        else:
            self.level.setText(tr("{name} played like {level}", name=name, level=level))
        self._takeaways = takeaways(reviews, seat, side, session.record.game)
        for place, row in enumerate(self.rows):
            if place < len(self._takeaways):
                each = self._takeaways[place]
                row.setEnabled(each.index is not None)
                row.show_words(RowText(each.title, each.detail, grade=each.grade))
            else:
                row.show_words(None)
        self._sums.setVisible(bool(reviews))
        if reviews:
            self._show_account(side)

    def _show_account(self, side: int) -> None:
        session = self._review.session
        whole = account(self._review.judged, side, session.state.side_of)
        signs = {"start": 1, "luck": 1, "loss": -1, "others_loss": 1}
        shown = {key: round(sign * getattr(whole, key)) for key, sign in signs.items()}
        others = list(session.state.result().head_start)
        shown["head_start"] = others.pop(side) - max(others, default=0)
        shown["start"] -= shown["head_start"]
        shown |= {"unexplained": round(whole.final) - sum(shown.values()), "final": round(whole.final)}
        if self._review.complete and session.state.over:
            self._captions["final"].setText(self._final)
        for key, figure in self.figures.items():
            figure.setText(
                points(shown[key], signed=len(session.players) > 1 or key not in ("start", "final"))
            )
            figure.setAccessibleName(f"{self._captions[key].text()}: {figure.text()}")

    def _pick(self, place: int) -> None:
        self.picked.emit(self._takeaways[place].index)
