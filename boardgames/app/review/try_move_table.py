"""A real table on which moves are only tried, with the card that judges them."""

from PySide6.QtWidgets import QLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.review.verdict import VerdictCard
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.models.try_move import TryMoveModel
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import announce


class TryMoveTable(QWidget):
    def __init__(
        self, context: AppContext, tries: TryMoveModel, card: VerdictCard, usual: QWidget, room: QLayout
    ) -> None:
        """It takes the place of `usual`, which stands alone in `room`."""
        super().__init__()
        self._usual = usual
        self.tries, self._card, game = tries, card, GAMES[tries.host.session.record.game].plugin()
        self.model = game.new_model(context, tries.host)
        self.model.setParent(self)
        self.table = game.new_table(self.model)
        vbox(self.table, on=self)
        self.setFocusProxy(self.table)
        self.model.refused.connect(lambda reason: announce(self.table, reason))
        card.previewed.connect(self.follow_card)
        self.setGeometry(usual.geometry())  # Or the cards would first be painted at some tiny size.
        room.addWidget(self)
        usual.hide()
        self.show()

    def phrase(self, move: str) -> str:
        return self.model.timeline.brief(move, self.model.moves_made, self.model.seat)

    def status(self) -> str:
        """What to say while there is no verdict to show, if anything is the matter."""
        if self.tries.failed:
            return tr("The move couldn't be judged. Please try again.")
        return tr("Judging the move…") if self.tries.judging else ""

    def follow_card(self) -> None:
        self.model.advise(self._card.advice)

    def discard(self) -> None:
        self._card.previewed.disconnect(self.follow_card)
        self.tries.close()
        self.hide()
        self._usual.show()
        self.deleteLater()
