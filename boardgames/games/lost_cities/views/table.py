"""The Lost Cities table. It draws what the model holds, and hands the model each click and key."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from boardgames.games.lost_cities.engine.expedition import BONUS_LENGTH
from boardgames.games.lost_cities.engine.moves import Turn, parse_move
from boardgames.games.lost_cities.host.places import Kind, Place, laid_at
from boardgames.games.lost_cities.host.readout import explain
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.backdrop import paint_backdrop
from boardgames.games.lost_cities.views.buttons import Buttons
from boardgames.games.lost_cities.views.card_layer import FLIGHT_MS, CardLayer, Journey
from boardgames.games.lost_cities.views.end_screen import EndScreen
from boardgames.games.lost_cities.views.journeys import journeys, laying
from boardgames.games.lost_cities.views.keyboard import Keyboard
from boardgames.games.lost_cities.views.layout import Layout, design_size
from boardgames.games.lost_cities.views.markers import Markers
from boardgames.games.lost_cities.views.placements import Placement, placements
from boardgames.games.lost_cities.views.pointer import Pointer
from boardgames.games.lost_cities.views.scores import Scores
from boardgames.language import tr
from boardgames.views.common.bubble import REFUSAL, Bubble
from boardgames.views.common.keys import CONFIRM, is_shortcut, latin_key
from boardgames.views.common.sprite import BACKDROP, Sprite
from boardgames.views.common.table_view import TableView
from boardgames.views.common.widgets import announce


class CitiesTable(TableView[CitiesModel]):
    def __init__(self, model: CitiesModel) -> None:
        super().__init__(model)
        self.setAccessibleName(tr("Lost Cities"))
        self.places = self._layout_for(self.design_size())
        self.cards = CardLayer(self)
        self.scores = Scores(self, model)
        self.markers = Markers(self, model)
        self.end_screen = EndScreen(self, model)
        self.buttons = Buttons(self, model, self.refresh)
        self.note = Bubble(self, 17)
        self.refusal = Bubble(self, 17)
        self.pointer = Pointer(model, self.cards)
        self.keyboard = Keyboard(model)
        self._backdrop = Sprite(self, BACKDROP)
        self._arranged_for: object = None
        self._moved = False
        self._shown = self._summary()
        self.setBackgroundBrush(Qt.BrushStyle.NoBrush)  # The backdrop covers every pixel.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        if model.reviewing:  # The arrow keys step through the game instead.
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        model.moved.connect(self._note_move)
        model.changed.connect(self._follow_model)
        model.refused.connect(self._show_refusal)

    @property
    def at_rest(self) -> bool:
        return self.cards.at_rest and self.scores.at_rest and not self.end_screen.totals.motion.running

    @property
    def _has_keys(self) -> bool:
        """Keys that one of the table's buttons doesn't want come here too."""
        return self.holds_keys(self)

    def design_size(self) -> QSizeF:
        return design_size(self.viewport().height(), self.model.view.suits)

    def arrange(self, size: QSizeF) -> None:
        wanted = (size.width(), size.height(), self.pixel_ratio)
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted
        self.places = self._layout_for(size)
        self.pointer.drop()
        self.refusal.hide()
        self._backdrop.display(QRectF(QPointF(), size + QSizeF(1, 1)), paint_backdrop, self.places)
        self._backdrop.make_opaque()
        self.buttons.arrange(self.places)
        self.cards.resize(placements(self.model, self.places, None))
        self._show_all_but_cards(animate=False, after_move=False)

    def show_scores(self) -> None:
        if not self.end_screen.is_open:
            self.end_screen.toggle()

    def place_of(self, move: str) -> QRectF:
        turn = parse_move(move)
        return self.places.lane(turn.lay.card.suit) if isinstance(turn, Turn) else self.places.header

    def refresh(self) -> None:
        """Redraws what depends on the pointer, the cursor and the table's own buttons."""
        if self._arranged_for:
            wanted = placements(self.model, self.places, self.pointer.over)
            self.cards.show(wanted, animate=True, carried=self.pointer.carried)
            self._show_guides()

    def _layout_for(self, size: QSizeF) -> Layout:
        model = self.model
        return Layout(size, model.view.suits, model.view.seats, model.right_side, model.shared_table)

    def _summary(self) -> tuple[int, int | None, bool]:
        """The number of moves made, whose hand is in sight, and whether a card is laid."""
        return self.model.moves_made, self.model.view.viewer, self.model.laid is not None

    def _note_move(self) -> None:
        self._moved = True

    def _follow_model(self) -> None:
        model, moved, before = self.model, self._moved, self._shown
        self._moved, self._shown = False, self._summary()
        if not self._arranged_for:
            return
        if before != self._shown:
            self.pointer.drop()
            if model.covered:  # It may have come by itself, just before a press that was meant to bring it.
                self.note_appearance()
        if moved:  # The list lies over the rival's side, where the next move must be seen.
            self.buttons.unseen.setChecked(False)
        self.refusal.hide()
        wanted = placements(model, self.places, self.pointer.over)
        dealt = moved and not model.view.turns
        if dealt:
            self.sound("deal")
            self.cards.deal(wanted, self.places.draw_pile_card(model.view.thickness))
        elif moved:
            self._carry(wanted, journeys(model, *before[1:]))
        elif model.laid and not before[2] and not model.persons_turn:  # On a phone.
            self._carry(wanted, [laying(model.view, model.laid)])
        else:
            if model.laid and not before[2] and model.view.to_move is not None:
                self._sound_card(laid_at(model.laid, model.view.side_of(model.view.to_move)), 0)
            # After a change of viewer, a card that seemed to travel would give away what the hand held.
            roaming = before[1] == self._shown[1] and not model.reviewing
            self.cards.show(wanted, not model.reviewing, roaming=roaming, carried=self.pointer.carried)
        self._show_all_but_cards(animate=not dealt, after_move=moved)
        if before != self._shown and model.persons_turn:
            announce(self, model.prompt)

    def _carry(self, wanted: list[Placement], travelling: list[Journey]) -> None:
        self.cards.show(wanted, animate=True, journeys=travelling)
        for journey in travelling:
            self._sound_card(journey.destination, journey.wait_ms)

    def _sound_card(self, destination: Place, wait_ms: int) -> None:
        self.sound("card_slide", wait_ms)
        if destination.kind in (Kind.EXPEDITION, Kind.DISCARD):
            self.sound("card_land", wait_ms + FLIGHT_MS - 40)
        if destination.kind is Kind.EXPEDITION and len(self.model.pile(destination)) == BONUS_LENGTH:
            self.sound("complete", wait_ms + FLIGHT_MS)

    def _show_all_but_cards(self, animate: bool, after_move: bool) -> None:
        self.keyboard.follow()
        self.scores.show(self.places, animate)
        self.end_screen.show(self.places, after_move)
        self.buttons.show(self.places, self.end_screen.is_open)
        self._show_guides()

    def _show_guides(self) -> None:
        open_table = not self.end_screen.is_open
        by_keys = self.keyboard.in_use and self._has_keys and open_table
        cursor = self.keyboard.cursor if by_keys and not self._is_covered(self.keyboard.cursor) else None
        over = self.pointer.over if open_table and not by_keys else None
        self.markers.show(self.places, over, cursor, self.buttons.unseen.isChecked())
        self._show_note(cursor or over)
        clickable = open_table and (self.pointer.can_click or self.pointer.on_score)
        shape = Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor if self.pointer.carried else shape)

    def _is_covered(self, place: Place) -> bool:
        return place.kind is Kind.HAND and self.model.covered

    def _show_note(self, place: Place | None) -> None:
        model = self.model
        busy = self.refusal.isVisible() or bool(model.targets()) or self.buttons.unseen.isChecked()
        if place is None or busy or place.kind not in (Kind.EXPEDITION, Kind.SEAT):
            self.note.hide()
        elif place.kind is Kind.SEAT:
            self.note.point_at(self.places.seat(place.number), explain(place, model.view, model.names))
        elif model.pile(place) or self.keyboard.in_use:
            plate = self.places.score_plate(place.suit, place.number)
            self.note.point_at(plate, explain(place, model.view, model.names))
        else:
            self.note.hide()

    def _show_refusal(self, reason: str) -> None:
        self.note.hide()
        target, hint = self.markers.box_of(self.places, self.model.tried), self.scores.prompt.box
        if self.model.hint and target.top() > hint.top():
            target.setTop(hint.top())
        self.refusal.point_at(target, [reason], REFUSAL)
        self.refusal.pop()

    def _point(self, event: QMouseEvent) -> QPointF:
        return event.position() / self.zoom

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.refusal.hide()
        self.keyboard.in_use = False
        if event.button() == Qt.MouseButton.RightButton:
            self._cancel()
        elif self.places.scoreboard.contains(self._point(event)) and not self.end_screen.is_open:
            self.end_screen.toggle()
        elif event.button() == Qt.MouseButton.LeftButton and not self.end_screen.is_open:
            self.pointer.press(self.places, self._point(event))
        self.refresh()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.pointer.state
        self.pointer.move(self.places, self._point(event))
        if before != self.pointer.state:
            self.keyboard.in_use = False
            self.refresh()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.end_screen.is_open:
            self.pointer.release(self.places, self._point(event))
            self.refresh()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointer.over = None
            self.refresh()
        return super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.model.reviewing or is_shortcut(event):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif (self.model.at_break or self.end_screen.is_open) and event.key() in CONFIRM:
            self.end_screen.confirm()
        elif latin_key(event) == Qt.Key.Key_S:
            self.end_screen.toggle()
        elif self.end_screen.is_open and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.end_screen.turn_page(-1 if event.key() == Qt.Key.Key_Left else 1)
        elif self.end_screen.is_open or self.pointer.carried or not self._has_keys:
            event.ignore()
        elif latin_key(event) == Qt.Key.Key_U:
            self.buttons.unseen.click()
        elif self._press_key(event):
            announce(self, self.keyboard.cursor_in_words())
        else:
            event.ignore()
        self.refresh()

    def _press_key(self, event: QKeyEvent) -> bool:
        self.refusal.hide()
        return self.keyboard.press(event)

    def _cancel(self) -> None:
        self.refusal.hide()
        dragging_pile = self.pointer.carried is not None and self.model.laid is not None
        self.pointer.drop()
        if self.model.at_break or self.end_screen.is_open:
            self.end_screen.toggle()
        elif self.buttons.unseen.isChecked():
            self.buttons.unseen.setChecked(False)
        elif not dragging_pile:
            self.model.cancel()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.in_use = True
        self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointer.drop()
        self.refresh()
