"""Playing with the mouse: click then click, or drag and drop."""

from PySide6.QtCore import QPointF

from boardgames.games.lost_cities.host.places import Kind, Place, laid_at
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.card_item import CardItem
from boardgames.games.lost_cities.views.card_layer import CardLayer
from boardgames.games.lost_cities.views.layout import Layout
from boardgames.games.lost_cities.views.placements import HAND, discard_zone, hand_size

_DRAG_DISTANCE = 10
_MOVABLE = (Kind.HAND, Kind.DISCARD, Kind.DRAW_PILE)


class Pointer:
    """A press becomes a click or a drag. Hits are found in the layout, so a card in flight loses none."""

    def __init__(self, model: CitiesModel, cards: CardLayer) -> None:
        self._model, self._cards = model, cards
        self.over: Place | None = None
        self.on_score = False
        self.carried: CardItem | None = None
        self._pressed: Place | None = None
        self._pressed_at = QPointF()
        self._grip = QPointF()

    @property
    def state(self) -> tuple[object, ...]:
        return self.over, self.on_score, self.carried

    @property
    def can_click(self) -> bool:
        model, place = self._model, self.over
        in_hand = place is not None and place.kind is Kind.HAND
        return place in model.targets() or (
            in_hand and model.persons_turn and (model.covered or not model.laid)
        )

    def press(self, layout: Layout, point: QPointF) -> None:
        self.over = layout.place_at(point, hand_size(self._model))
        self._pressed, self._pressed_at = self.over, point

    def move(self, layout: Layout, point: QPointF) -> None:
        self.over = layout.place_at(point, hand_size(self._model))
        self.on_score = layout.scoreboard.contains(point)
        if (
            self._pressed
            and not self.carried
            and (point - self._pressed_at).manhattanLength() > _DRAG_DISTANCE
        ):
            self._lift(self._pressed)
        if self.carried:
            self.carried.carry(point + self._grip)

    def release(self, layout: Layout, point: QPointF) -> None:
        self.move(layout, point)
        model, origin, carried, place = self._model, self._pressed, self.carried, self.over
        self.drop()
        if origin is None:
            if model.lingering is not None:
                model.hand_over()
            elif place is None and model.selected:
                model.cancel()
        elif carried is None:
            # A card that can't be dragged now is treated as clicked, which says why.
            stuck = origin.kind in _MOVABLE and origin not in model.targets() and not model.covered
            if place == origin or stuck:
                model.activate(origin)
        elif origin.kind is Kind.HAND:
            self._drop_from_hand(place)
        elif layout.tray.contains(point) and origin not in model.targets():
            model.undo()
        elif layout.tray.contains(point) or (place == origin and origin in model.targets()):
            model.activate(origin)

    def drop(self) -> None:
        """Lets go of whatever is pressed or carried. The next redraw brings the card home."""
        self._pressed = self.carried = None

    def _drop_from_hand(self, place: Place | None) -> None:
        if place is not None and place.kind is not Kind.HAND:
            self._model.activate(place)

    def _lift(self, place: Place) -> None:
        model = self._model
        if not model.can_act:
            return
        if place.kind is Kind.HAND and not model.laid:
            model.select(place.number)
            self.carried = self._cards.find(HAND, place.number)
        elif model.laid and place in (
            *model.targets(),
            laid_at(model.laid, model.view.side_of(model.front_seat)),
        ):
            zone = discard_zone(model.view, place.suit) if place.kind is Kind.DISCARD else place
            self.carried = self._cards.find(zone)
        if self.carried:
            held = self.carried.box.contains(self._pressed_at)
            self._grip = self.carried.box.center() - self._pressed_at if held else QPointF()
