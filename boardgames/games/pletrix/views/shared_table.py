"""The table when everybody is on a phone: the dice and every sheet, to be read from a sofa."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter

from boardgames.games.pletrix.engine.events import Moved
from boardgames.games.pletrix.engine.moves import Verb
from boardgames.games.pletrix.host.ending import warning
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views import panes
from boardgames.games.pletrix.views.banner import Banner
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.dice_lane import DiceLane
from boardgames.games.pletrix.views.miniature import miniature_boxes, paint_miniature_panel
from boardgames.games.pletrix.views.places import lay_out
from boardgames.games.pletrix.views.results import LAST_LOOK_MS, Results
from boardgames.games.pletrix.views.sheet.layout import PanelBox
from boardgames.host.assistance import Assistance
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import paint_cropped
from boardgames.views.common.boxes import columns, cut_bottom, cut_right, grown, rows, square
from boardgames.views.common.head_start_tag import HeadStartTag, tag_width
from boardgames.views.common.icons import paint_icon
from boardgames.views.common.lettering import write_bold
from boardgames.views.common.player_name import write_name
from boardgames.views.common.portraits import Face, paint_face, seat_face
from boardgames.views.common.sprite import BACKDROP, PIECES, PLATES, Counter, Sprite
from boardgames.views.common.table_button import CommonButtons, TableButton
from boardgames.views.common.widgets import announce

_HEADING, _FOOT, _GAP = 46, 36, 10
_SCORE, _ERRORS = 72, 64
_ROOM_FOR_WORDS = 380  # In a shorter heading, a head start is only a number.


class SharedTable(BaseTable):
    def __init__(self, model: PletrixModel) -> None:
        super().__init__(model)
        self.setAccessibleName(tr("Pletrix table"))
        seats = range(model.view.seats)
        self._backdrop, self._warning = Sprite(self, BACKDROP), Sprite(self, PLATES)
        self.dice, self.banner = DiceLane(self), Banner(self)
        # A card and its glow are slow to paint, so they are kept apart from all that changes.
        self._cards, self._glows = ([Sprite(self, PLATES, panes.GLOW) for _ in seats] for _ in range(2))
        self._headings = [Sprite(self, PIECES) for _ in seats]
        self._panels = [[Sprite(self, PIECES) for _ in model.view.sheet.panels] for _ in seats]
        self._foot, self._seats = QRectF(), list[QRectF]()
        self._boxes: list[list[PanelBox]] = []
        self._head_starts = [HeadStartTag(self, PIECES + 1) for _ in seats]
        self.totals = [Counter(self, PIECES) for _ in seats]
        self.buttons = CommonButtons(self)
        self.results = Results(self, self.refresh)
        self.results.open = self._was_over = model.view.over
        self._results_button = TableButton(self, tr("Results"), self.results.show, "trophy", primary=True)
        self.buttons.undo.hide()
        self._arranged = False
        self._ending = QTimer(self, singleShot=True)
        self._ending.timeout.connect(partial(self.results.show, celebrate=True))
        model.moved.connect(self._show_move)
        model.changed.connect(self.refresh)

    def arrange(self, size: QSizeF) -> None:
        self.finish_motion()
        self.places = lay_out(self.model.view.sheet, size, side_bar=False)
        whole = grown(self.places.whole, 1)
        self._backdrop.depict(whole, None, partial(paint_cropped, name="pletrix/backdrop.svg", box=whole))
        room, game = QRectF(self.places.sheet), self.model.view
        self._foot = cut_bottom(room, _FOOT, _GAP - 2)
        self._seats = _grid(room, game.seats)
        for card, glow, box in zip(self._cards, self._glows, self._seats, strict=True):
            card.display(box, panes.glass)
            glow.display(grown(box, -2), panes.glow, theme.GOLD)
        bodies = (box.adjusted(12, _HEADING + 4, -12, -12) for box in self._seats)
        self._boxes = [miniature_boxes(game.sheet, body) for body in bodies]
        self._arranged = True
        self.refresh()

    def refresh(self) -> None:
        if not self._arranged:
            return
        model, said = self.model, self.banner.prompt.title
        if not model.view.over:
            self._ending.stop()
            self.results.open = False
        elif not self._was_over:
            self._ending.start(model.pace.ms(LAST_LOOK_MS))
        self._was_over = model.view.over
        for part in (self.dice, self.banner, self.results):
            part.refresh()
        for spot in self.dice.spots:
            spot.hide()
        self._show_foot(self._foot)
        self._show_sheets()
        if self.banner.prompt.title != said:
            announce(self, self.banner.prompt.title)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.model.view.over and event.key() == Qt.Key.Key_Escape:
            self.results.close() if self.results.open else self.results.show()
        else:
            event.ignore()

    def _show_move(self, index: int) -> None:
        first = self.model.events(index)[0]
        if self._arranged and isinstance(first, Moved) and first.move.verb == Verb.ROLL:
            self.dice.roll()

    def _show_foot(self, foot: QRectF) -> None:
        model, buttons = self.model, self.buttons
        shown = [buttons.take_back, buttons.moves, buttons.help, buttons.home]
        shown.insert(0, self._results_button if model.view.over else buttons.hint)
        self._results_button.hide()
        buttons.hint.hide()
        buttons.show_hint_button()
        row = foot.adjusted(foot.width() - 128 * len(shown), 0, 0, 0)
        for button, box in zip(shown, columns(row, len(shown), 2), strict=True):
            self.pin(button, box)
            button.setVisible(not self.results.open)
        buttons.take_back.setEnabled(model.can_take_back)
        words = "" if model.view.over else warning(model.view, model.names)
        self._warning.display(foot.adjusted(0, 0, -row.width() - _GAP, 0), _paint_warning, words)

    def _show_sheets(self) -> None:
        model, game = self.model, self.model.view
        titles, awaited = model.titles, model.awaited
        for seat, (board, box) in enumerate(zip(model.sheets(), self._seats, strict=True)):
            active = seat == game.active and game.seats > 1 and not game.over
            self._glows[seat].setVisible(seat in awaited)
            line = QRectF(box.left() + 14, box.top() + 2, box.width() - 28 - _SCORE, _HEADING)
            given, brief = game.head_start[seat], line.width() < _ROOM_FOR_WORDS
            tag = cut_right(line, tag_width(given, 15, brief) + 8 if given else 0)
            self._head_starts[seat].show_at(tag.center() + QPointF(4, 0), given, 15, brief)
            face, level = seat_face(model.timeline, seat), model.assistance_shown.get(seat)
            self._headings[seat].display(
                line, _paint_heading, titles[seat], level, model.colours[seat], face, board.errors, active
            )
            corner = QRectF(box.right() - _SCORE - 14, box.top() + 2, _SCORE, _HEADING)
            panes.count(self.totals[seat], corner, sum(board.scores(), given), 34, theme.TEXT, seat)
            for sprite, place in zip(self._panels[seat], self._boxes[seat], strict=True):
                pieces = [piece for piece in board.pieces if piece.panel == place.panel.index]
                news = [piece for piece in board.pieces[-1:] if piece in pieces]
                paint = partial(paint_miniature_panel, box=place, board=board, news=news)
                sprite.depict(grown(place.grid, 4), (pieces, news), paint)


def _grid(room: QRectF, seats: int) -> list[QRectF]:
    """Up to three side by side. A shorter second row stands in the middle."""
    across = seats if seats <= 2 else 2 if seats == 4 else 3
    lines = rows(room, -(-seats // across), _GAP)
    boxes = [box for line in lines for box in columns(line, across, _GAP)][:seats]
    shift = (room.right() - boxes[-1].right()) / 2
    return [box.translated(shift * (box.top() == boxes[-1].top()), 0) for box in boxes]


def _paint_heading(
    painter: QPainter,
    line: QRectF,
    title: str,
    level: Assistance | None,
    colour: str | None,
    face: Face | None,
    errors: int,
    active: bool,
) -> None:
    panes.error_boxes(painter, QPointF(line.right() - 1, line.center().y()), 14, errors)
    if face:
        paint_face(painter, square(QPointF(line.left() + 20, line.center().y()), line.height() - 4), face)
        line = line.adjusted(46, 0, 0, 0)
    if active:
        paint_icon(painter, "dice", square(QPointF(line.left() + 14, line.center().y()), 28), theme.GOLD)
    name = line.adjusted(32 if active else 0, 0, -_ERRORS, 0)
    write_name(painter, title, level, name, 26, colour or theme.TEXT, smallest=17)


def _paint_warning(painter: QPainter, box: QRectF, words: str) -> None:
    if words:
        paint_icon(painter, "warning", square(QPointF(16, box.center().y()), 26), theme.BAD)
        write_bold(painter, words, box.adjusted(38, 0, 0, 0), 21, theme.BAD, smallest=14)
