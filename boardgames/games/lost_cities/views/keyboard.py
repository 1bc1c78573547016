"""Playing with the keyboard alone: a cursor that goes where the move goes, and a key for each step."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from boardgames.games.lost_cities.host.places import DRAW_PILE, Kind, Place, discard_pile, expedition, in_hand
from boardgames.games.lost_cities.host.readout import spoken
from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.placements import hand_size
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.views.common.keys import CONFIRM, latin_key

Key = Qt.Key
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_DIGITS = [*range(Key.Key_1, Key.Key_9 + 1), Key.Key_0]


def shortcuts() -> list[tuple[str, str]]:
    return [
        ("← → ↑ ↓", tr("Move among your cards, the targets and the expeditions")),
        (tr("Enter or Space"), tr("Choose the card, lay it, draw, or show a covered hand")),
        ("1 – 9, 0", tr("Choose a card of the hand, counting from the left")),
        ("P", tr("Play the chosen card")),
        ("D", tr("Discard the chosen card")),
        ("1 – 6", tr("After laying: draw from that row's discard pile")),
        ("G", tr("Pass two cards to your partner")),
        ("C", tr("Cover or show your hand")),
        ("S", tr("Show the score pad of every round so far")),
        ("U", tr("Show the unseen cards, if counting is allowed")),
        ("Esc", tr("Put the card down, or pick up the card that you laid")),
    ]


class Keyboard:
    def __init__(self, model: CitiesModel) -> None:
        self._model = model
        self.in_use = False  # The cursor is drawn only for somebody who uses it.
        self.cursor = in_hand(0)
        self._last_in_hand = 0
        self._stage: object = None

    def follow(self) -> None:
        """Brings the cursor to the next step whenever the move has gone on."""
        model = self._model
        stage = (model.moves_made, model.laid, tuple(model.picked), model.covered)
        if model.picked:
            self._last_in_hand = model.picked[-1]
        if stage != self._stage:
            self._stage = stage
            self.cursor = next(iter(model.targets()), self._hand_cursor())

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key is one of the table's."""
        model, key = self._model, latin_key(event)
        if key in _ARROWS:
            if self.in_use:
                self._move(*_ARROWS[Key(key)])
        elif key not in (*CONFIRM, *_DIGITS, Key.Key_P, Key.Key_D, Key.Key_G, Key.Key_C):
            return False
        elif event.isAutoRepeat():
            pass  # A held key must not run on through the draw, or uncover the next player's hand.
        elif key in CONFIRM:
            model.activate(self.cursor)
        elif key in _DIGITS:
            self._choose(_DIGITS.index(key))
        elif key == Key.Key_G:
            model.pass_cards()
        elif key == Key.Key_C:
            model.toggle_cover()
        else:
            model.lay(play=key == Key.Key_P)
        self.in_use = True
        return True

    def cursor_in_words(self) -> str:
        model, targets = self._model, self._model.targets()
        text = spoken(self.cursor, model.view, model.names)
        if self.cursor.kind is Kind.HAND and self.cursor.number in model.picked:
            return tr("{card}, chosen", card=text)
        if self.cursor.kind is Kind.HAND and self.cursor.number in model.new_cards:
            return tr("{card}, new", card=text)
        if self.cursor not in targets:
            return text
        if (gain := targets[self.cursor]) is not None:
            return f"{tr('card|Play')} {points(gain, signed=True)}. {text}"
        return f"{tr('Pass') if model.passing else tr('pile|Draw') if model.laid else tr('Discard')}. {text}"

    def _hand_cursor(self) -> Place:
        return in_hand(max(0, min(self._last_in_hand, hand_size(self._model) - 1)))

    def _choose(self, number: int) -> None:
        model = self._model
        if model.can_act and not model.laid:
            model.activate(in_hand(number))
        elif model.can_act and number < len(model.view.suits):
            model.activate(discard_pile(model.view.suits[number]))

    def _move(self, right: int, down: int) -> None:
        model, cursor = self._model, self.cursor
        targets = list(model.targets())
        if cursor in targets and down > 0 and not model.laid:
            self.cursor = self._hand_cursor()
        elif cursor in targets:
            self.cursor = targets[(targets.index(cursor) + right + down) % len(targets)]
        elif targets and down < 0:
            self.cursor = targets[0]
        else:
            self.cursor = self._neighbour(right, down)
        if self.cursor.kind is Kind.HAND:
            self._last_in_hand = self.cursor.number

    def _neighbour(self, right: int, down: int) -> Place:
        """The table as a grid: a row for each suit, and the front row under them."""
        model = self._model
        front = [DRAW_PILE, *map(in_hand, range(hand_size(model)))]
        sides = (1 - model.right_side, model.right_side)
        rows = [[expedition(s, sides[0]), discard_pile(s), expedition(s, sides[1])] for s in model.view.suits]
        if self.cursor in front:
            if down < 0:
                return expedition(model.view.suits[-1], model.view.side_of(model.front_seat))
            return front[(front.index(self.cursor) + right) % len(front)]
        for number, row in enumerate(rows):
            if self.cursor in row and number + down < len(rows):
                return rows[max(0, number + down)][min(2, max(0, row.index(self.cursor) + right))]
        return self._hand_cursor()
