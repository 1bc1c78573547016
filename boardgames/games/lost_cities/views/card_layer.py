"""Keeps the scene's cards equal to the model's, and lets them travel to where they belong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QElapsedTimer, QRectF, QTimer

from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.host.places import Kind, Place
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.card_item import CardItem
from boardgames.games.lost_cities.views.placements import Placement
from boardgames.views.common.table_view import TableView

FLIGHT_MS = 460
_SHIFT_MS = 170
_DEAL_STAGGER_MS = 45
_RESIZE_REST_MS = 90
_SLICE_MS = 12


@dataclass(frozen=True)
class Journey:
    """A card that a move carries from one zone to another. Backs all look alike, so it must be told."""

    source: Place
    destination: Place
    card: Card | None
    wait_ms: int = 0


class CardLayer:
    """Items are reused, never deleted."""

    def __init__(self, table: TableView[CitiesModel]) -> None:
        self._table = table
        self._pool: list[CardItem] = []
        self._blurred: list[CardItem] = []
        self._buried: list[CardItem] = []
        self._sharpener = QTimer(table, singleShot=True)
        self._sharpener.timeout.connect(self._sharpen)
        self._burial = QTimer(table, singleShot=True)
        self._burial.timeout.connect(self._drop_buried)

    @property
    def items(self) -> list[CardItem]:
        return [item for item in self._pool if item.placement]

    @property
    def at_rest(self) -> bool:
        return not (self._blurred or self._buried or any(item.moving for item in self._pool))

    def find(self, zone: Place, order: int | None = None) -> CardItem | None:
        """The card at that position of a zone, or else its top card."""
        found = {p.order: item for item in self._pool if (p := item.placement) and p.zone == zone}
        return found.get(max(found, default=0) if order is None else order)

    def resize(self, wanted: Sequence[Placement]) -> None:
        """Painting every card takes longer than a frame, so it waits until the window is left alone."""
        self._drop_buried()
        pairs, missing, spare = self._pair(wanted, (), roaming=False)
        if missing or spare:
            self.show(wanted, animate=False)
            return
        for item, placement, _ in pairs:
            item.stretch_to(placement, self._table.zoom)
        self._blurred = self.items
        self._sharpener.start(_RESIZE_REST_MS)

    def show(
        self,
        wanted: Sequence[Placement],
        animate: bool,
        journeys: Sequence[Journey] = (),
        roaming: bool = False,
        carried: CardItem | None = None,
    ) -> None:
        """With `roaming`, a card that has changed zones without a journey travels there too."""
        ms = self._table.model.pace.ms if animate else lambda _: 0
        pairs, missing, spare = self._pair(wanted, journeys, roaming)
        for item, placement, wait in pairs:
            before = item.placement
            assert before is not None
            on_its_way = item is carried or (item.moving and before.box == placement.box)
            if before.zone == placement.zone and on_its_way and animate:
                item.placement = placement
            elif before != placement or item.box != placement.box or not animate:
                turning = before.look.card is None and placement.look.card is not None
                far = before.zone != placement.zone or turning or item.aloft
                item.go(placement, ms(FLIGHT_MS if far else _SHIFT_MS), ms(wait), turning)
        if not animate:
            self._drop_buried()
        for item in spare:
            assert item.placement is not None
            zone = item.placement.zone
            above = zone._replace(number=zone.number + 1)
            if zone.kind is Kind.DISCARD and ms(FLIGHT_MS) and any(new.zone == above for new in wanted):
                self._bury(item, ms(FLIGHT_MS))
            else:
                item.retire()
        for placement in missing:
            self._free_item().go(placement, 0)

    def deal(self, wanted: Sequence[Placement], origin: QRectF) -> None:
        ms = self._table.model.pace.ms
        self._drop_buried()
        for item in self._pool:
            item.retire()
        for placement in wanted:
            item = self._free_item()
            item.box = origin
            wait = ms(_DEAL_STAGGER_MS * placement.order)
            item.go(placement, ms(FLIGHT_MS), wait, turning=placement.look.card is not None)

    def _pair(
        self, wanted: Sequence[Placement], journeys: Sequence[Journey], roaming: bool
    ) -> tuple[list[tuple[CardItem, Placement, int]], list[Placement], list[CardItem]]:
        """Gives items their new placements and waits. Also returns what is left over of both."""
        spare = {item: item.placement for item in self._pool if item.placement}
        missing, pairs = list(wanted), []
        travellers = []
        for journey in journeys:
            there = [item for item, old in spare.items() if old.zone == journey.source]
            for card in (journey.card, None):
                if fitting := [item for item in there if spare[item].look.card == card]:
                    travellers.append((fitting[-1], journey))
                    del spare[fitting[-1]]
                    break

        def match(fits: Callable[[Placement, Placement], bool]) -> None:
            for new in list(missing):
                if fitting := [item for item, old in spare.items() if fits(old, new)]:
                    item = min(
                        fitting, key=lambda each: (each.box.center() - new.box.center()).manhattanLength()
                    )
                    pairs.append((item, new, 0))
                    missing.remove(new)
                    del spare[item]

        def same_card(old: Placement, new: Placement) -> bool:
            return old.look.card == new.look.card and old.zone == new.zone

        match(lambda old, new: old.order == new.order and same_card(old, new) and old.box == new.box)
        match(same_card)
        for item, journey in travellers:
            arrivals = [new for new in missing if new.zone == journey.destination]
            if arrivals:
                new = next((new for new in arrivals if new.look.card == journey.card), arrivals[-1])
                pairs.append((item, new, journey.wait_ms))
                missing.remove(new)
            else:
                item.retire()
        if roaming:
            match(lambda old, new: _roams(old) and _roams(new) and old.look.card == new.look.card)
        match(lambda old, new: old.zone == new.zone and old.look.card is None)
        return pairs, missing, list(spare)

    def _free_item(self) -> CardItem:
        for item in self._pool:
            if item.placement is None and item not in self._buried:
                return item
        self._pool.append(CardItem(self._table))
        return self._pool[-1]

    def _bury(self, item: CardItem, ms: int) -> None:
        """The top of a discard pile stays in sight until the card that covers it has landed."""
        assert item.placement is not None
        item.go(replace(item.placement, order=0), 0)
        item.placement = None
        self._buried.append(item)
        self._burial.start(ms)

    def _drop_buried(self) -> None:
        while self._buried:
            self._buried.pop().retire()

    def _sharpen(self) -> None:
        clock = QElapsedTimer()
        clock.start()
        while self._blurred and clock.elapsed() < _SLICE_MS:
            item = self._blurred.pop()
            if not item.moving and not item.aloft:
                item.land()
        if self._blurred:
            self._sharpener.start(0)


def _roams(placement: Placement) -> bool:
    return placement.look.card is not None and placement.zone.kind is not Kind.SEAT
