"""Works the table with real clicks, drags and keys, and checks its scene against the engine."""

from collections import Counter

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from boardgames.games.lost_cities.ai import rule_based
from boardgames.games.lost_cities.engine.expedition import score
from boardgames.games.lost_cities.engine.moves import Pass, parse_lay, parse_move
from boardgames.games.lost_cities.host.places import Kind, drawn_from, in_hand, laid_at
from boardgames.games.lost_cities.views.card_item import CardItem
from boardgames.games.lost_cities.views.placements import hand_size
from boardgames.models.move_list import MoveListModel
from tests.app.helpers import PATIENCE, click
from tests.hosting import moves_of, session_of, state_of

LEFT = Qt.MouseButton.LeftButton
Key = Qt.Key


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def table(self):
        return self.window.page.table

    @property
    def model(self):
        return self.window.page.model

    @property
    def refusal(self):
        return self.table.refusal.lines[0] if self.table.refusal.isVisible() else None

    def open(self, record, speed="off"):
        self.window.context.pace.speed = speed
        self.window.navigator.play(record)
        self.wait(lambda: self.table.cards.items and self.table.at_rest)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def point(self, place):
        box = self.table.places.area(place, hand_size(self.model))
        return self.table.mapFromScene(QPointF(box.left() + box.width() * 0.3, box.center().y()))

    def click(self, *places):
        for place in places:
            QTest.mouseClick(self.table.viewport(), LEFT, pos=self.point(place))

    def double_click(self, place):
        point = self.point(place)
        for send in (QTest.mouseClick, QTest.mouseDClick, QTest.mouseRelease):
            send(self.table.viewport(), LEFT, pos=point)

    def hover(self, place):
        for nudge in (1, 0):
            QTest.mouseMove(
                self.window.windowHandle(),
                self.table.mapTo(self.window, self.point(place) + QPoint(nudge, 0)),
            )

    def lift(self, origin, destination):
        start, end = self.point(origin), self.point(destination)
        QTest.mousePress(self.table.viewport(), LEFT, pos=start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(self.table.viewport(), point)

    def let_go(self, place):
        QTest.mouseRelease(self.table.viewport(), LEFT, pos=self.point(place))

    def drag(self, origin, destination):
        self.lift(origin, destination)
        self.let_go(destination)

    def keys(self, *keys):
        for key in keys:
            QTest.keyClick(self.window.focusWidget(), key)

    def make(self, move, way="click"):
        count, move = self.model.moves_made, parse_move(move)
        if self.model.lingering is not None:
            self.keys(Key.Key_Return) if way == "keys" else self.click(in_hand(0))
        if self.model.covered:
            self.keys(Key.Key_Return) if way == "keys" else click(self.table.buttons.uncover)
        hand = self.model.view.hand
        if isinstance(move, Pass):
            first = hand.index(move.cards[0])
            click(self.table.buttons.give)
            self.click(in_hand(first), in_hand(hand.index(move.cards[1], first + 1)))
            click(self.table.buttons.give)
        else:
            side = state_of(self.model).side_of(self.model.front_seat)
            steps = in_hand(hand.index(move.lay.card)), laid_at(move.lay, side), drawn_from(move.source)
            {"click": self.click, "drag": self._drag_steps, "keys": self._key_steps}[way](*steps)
        assert moves_of(self.model)[count] == str(move)

    def play_round(self, way):
        model = self.model
        while True:
            self.wait(lambda: model.view.to_move in model.people or model.at_break)
            self.check()
            if model.at_break:
                return
            self.make(rule_based.choose(state_of(model).view(state_of(model).to_move)), way)

    def _drag_steps(self, card, target, source):
        self.drag(card, target)
        self.drag(source, in_hand(3))

    def _key_steps(self, *steps):
        for place in steps:
            for _ in range(13):
                if self.table.keyboard.in_use and self.table.keyboard.cursor == place:
                    break
                self.keys(Key.Key_Right)
            self.keys(Key.Key_Return)

    def words(self):
        """Every text that the table and the lists beside it hold, whether it is on show or not."""
        rows = MoveListModel(self.model)
        widgets = [self.table, *self.table.findChildren(QWidget)]
        return [
            *(rows.index(row).data() for row in range(rows.rowCount())),
            *(line for _, lines in self.model.readout() for line in lines),
            *(w.toolTip() + w.accessibleName() + w.accessibleDescription() for w in widgets),
            *(item.toolTip() for item in self.table.scene().items() if item.toolTip()),
        ]

    def check(self):
        """At rest, the scene shows exactly the engine's position, and no card that is hidden."""
        table, model, match = self.table, self.model, state_of(self.model)
        self.wait(lambda: table.at_rest)
        shown = {}
        items = [item for item in table.scene().items() if isinstance(item, CardItem) and item.isVisible()]
        for item in sorted(items, key=lambda each: each.zValue()):
            zone, look = item.placement.zone, item.content[0]
            assert item.box == item.placement.box and item.transform().isIdentity()
            assert (item.pos() - item.box.topLeft()).manhattanLength() < 2
            assert table.sceneRect().contains(item.box)
            if zone.kind is not Kind.HAND:
                assert table.places.area(zone, 8).contains(item.box)
            key = (zone.kind, zone.suit, 0 if zone.kind is Kind.DISCARD else zone.number)
            shown.setdefault(key, []).append(look.card)

        hands = [list(hand) for hand in match.hands]
        piles = {
            (Kind.EXPEDITION, s, side): list(match.expeditions[side][s])
            for s in match.suits
            for side in (0, 1)
        }
        piles |= {(Kind.DISCARD, suit, 0): list(match.discards[suit]) for suit in match.suits}
        if (pending := session_of(model).record.pending) and not model.reviewing:
            lay = parse_lay(pending)
            hands[match.to_move].remove(lay.card)
            piles[tuple(laid_at(lay, match.side_of(match.to_move)))].append(lay.card)
        for key, pile in piles.items():
            assert shown.pop(key, []) == (pile[-1:] if key[0] is Kind.DISCARD else pile)
            if key[0] is Kind.EXPEDITION:
                assert table.scores.expeditions[key].content[-1] == score(pile)
        assert shown.pop((Kind.DRAW_PILE, "", 0), []) == [None] * bool(match.deck)
        front = hands[model.front_seat]
        assert shown.pop((Kind.HAND, "", 0), []) == ([None] * len(front) if model.covered else front)
        for (_, _, seat), fan in shown.items():
            assert len(fan) == len(hands[seat])
            allowed = (
                hands[seat]
                if model.timeline.open_hands or not match.in_round
                else [*match.knowledge.taken[match.side_of(seat)]]
            )
            for observer in range(match.seats):
                if match.side_of(observer) != match.side_of(seat) or observer == model.view.viewer:
                    allowed += match.knowledge.sure[observer][seat]
            assert Counter(filter(None, fan)) <= Counter(allowed)
