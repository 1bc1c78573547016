"""What the coach says of the move about to be made."""

from typing import Any

from PySide6.QtWidgets import QFrame

from boardgames.ai.contract import MoveReview
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, pack, vbox
from boardgames.views.common.widgets import button, label

_LUCK_WORTH_TELLING = 2.0


class Verdict(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.move_text = label(wrap=True)
        self.judgement = label(role="strong", wrap=True)
        self.detail = label(role="muted", wrap=True)
        self.try_button = button(tr("Try from Here"), icon="play", role="primary")
        column = vbox(on=self, margins=(14, 10, 14, 12), gap=4)
        for line in (self.move_text, self.judgement, self.detail):
            line.setMinimumWidth(1)  # A long name must not widen the column.
            column.addWidget(line)
        pack(column, STRETCH, self.try_button)
        self.setMinimumHeight(204)

    def words(self) -> str:
        return " ".join(line.text() for line in (self.move_text, self.judgement, self.detail))

    def show_move(self, model: GameModel[Any], entry: MoveReview | None, seat: int) -> None:
        index, finished = model.moves_made, model.timeline.in_hindsight
        if index == model.timeline.length:
            self.move_text.setText(tr("The game ended here.") if finished else tr("The game stands here."))
            self._judge("", theme.TEXT, [])
        else:
            self.move_text.setText(model.describe(index))
            self._show_entry(model, entry, seat)
        # Playing on from inside an unfinished game would show the cards or dice still to come.
        self.try_button.setEnabled(finished and model.view.to_move is not None)

    def _show_entry(self, model: GameModel[Any], entry: MoveReview | None, seat: int) -> None:
        if entry is None:
            self._judge(tr("Not judged yet"), theme.MUTED, [])
            return
        lucky = seat if entry.seat is None else entry.seat
        luck = entry.luck[model.view.side_of(lucky)]
        details = []
        if abs(luck) >= _LUCK_WORTH_TELLING:
            details.append(
                tr("Luck for {name}: {points}", name=model.names[lucky], points=points(luck, True, 1))
            )
        loss = points(entry.loss, decimals=1)
        if entry.best is None:
            self._judge("", theme.TEXT, details)
        elif entry.mistake:
            better = tr("Better: {move}", move=model.phrase(entry.best))
            self._judge(tr("A mistake: {loss} points lost", loss=loss), theme.BAD, [better, *details])
        elif round(entry.loss, 1) == 0:
            self._judge(tr("As good as any move"), theme.GOOD, details)
        else:
            close = tr("About {loss} behind the best, which is too close to call.", loss=loss)
            self._judge(tr("A fair move"), theme.TEXT, [close, *details])

    def _judge(self, text: str, colour: str, details: list[str]) -> None:
        self.judgement.setText(text)
        self.judgement.setStyleSheet(f"color: {colour};")
        self.judgement.setVisible(bool(text))
        self.detail.setText("\n".join(details))
