"""A match of Lost Cities at one screen: whose hand is shown, and the move that is being put together."""

from dataclasses import replace

from PySide6.QtCore import QTimer

from boardgames.engine.game import Event
from boardgames.games.lost_cities.engine.cards import SUITS, Card, Cards, full_deck
from boardgames.games.lost_cities.engine.events import Drew
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Pass, Turn, parse_move
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import places, prompt
from boardgames.games.lost_cities.host.hosted import latest_turns, new_cards
from boardgames.games.lost_cities.host.places import (
    DRAW_PILE,
    Kind,
    Place,
    drawn_from,
    in_hand,
    laid_at,
    seat_place,
)
from boardgames.host.host import ANSWER_FIRST, Host, Update
from boardgames.host.timeline import Timeline
from boardgames.language import Text, tr
from boardgames.models.game_model import GameModel
from boardgames.models.pace import Pace

_LINGER_MS = 1800  # Time to read a card, so it doesn't follow the speed of motion.


def right_side(timeline: Timeline[SeatView]) -> int:
    """The side whose expeditions run to the right: the people's, if they are all on one."""
    side_of = timeline.view(None).side_of
    return 0 if {side_of(seat) for seat, each in enumerate(timeline.players) if not each.level} == {0} else 1


class CitiesModel(GameModel[SeatView]):
    """A click, a drop and Enter all come to `activate`. `view` is `as_shown`."""

    def __init__(self, host: Host, pace: Pace) -> None:
        super().__init__(host, pace)
        self.right_side = right_side(self.timeline)
        self.picked: list[int] = []  # Positions in the hand: one at most, or two while passing.
        self.passing = False
        self.tried = DRAW_PILE  # Where a refusal belongs.
        self.latest_turns: list[tuple[Event, ...]] = []
        self._uncovered_at: int | None = None  # A number of moves made.
        self.lingering: int | None = None  # A seat that has just drawn, and is still looking at its hand.
        self._linger_timer = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger_timer.timeout.connect(self.hand_over)
        self.follow(Update.JUMP)

    def follow(self, update: Update) -> None:
        if update is Update.MOVE and self.shares_screen and not self.reviewing and self._has_just_drawn():
            self.lingering = self.view.viewer
            self._linger_timer.start()
        super().follow(update)

    def _has_just_drawn(self) -> bool:
        seat = self.view.viewer
        events = self.timeline.events(self.moves_made - 1, seat)
        return any(isinstance(event, Drew) and (event.seat, event.source) == (seat, DECK) for event in events)

    def hand_over(self) -> None:
        if self.lingering is not None:
            self.lingering = None
            self.follow(Update.JUMP)

    def refresh(self, new_position: bool) -> None:
        if new_position:
            self.picked, self.passing = [], False
        if self._uncovered_at != self.moves_made:
            self._uncovered_at = None
        self.view = self.timeline.view(None)  # It says whose hand is due.
        if not self.view.in_round or self.view.to_move == self.lingering:
            self.lingering = None
        self.view = self.timeline.view(self.seat).as_shown()
        if self.in_hindsight:
            self.view = replace(self.view, counting=True)
        self.latest_turns = latest_turns(self.timeline, self.view)

    # Who is looking.

    @property
    def seat(self) -> int | None:
        return None if self.covered else self.front_seat

    @property
    def shares_screen(self) -> bool:
        """Whether hands must be kept from somebody who sits at this screen."""
        secret = not self.timeline.open_hands and not self.timeline.in_hindsight
        return self.shared_table or (len(self.people) != 1 and secret)

    @property
    def front_seat(self) -> int:
        """Whose hand lies at the front of the table, covered or not."""
        view = self.view
        if self.kept_seat is not None:
            return self.kept_seat
        if self.lingering is not None:
            return self.lingering
        turn = view.next_starter() if view.to_move is None else view.to_move
        if self.timeline.in_hindsight and view.to_move is not None:
            return turn
        return min(self.people, key=lambda seat: (seat - turn) % view.seats, default=0)

    @property
    def covered(self) -> bool:
        in_sight = self.lingering is not None or not self.view.in_round
        return self.shares_screen and not in_sight and (self.reviewing or self._uncovered_at is None)

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and self.lingering is None

    def toggle_cover(self) -> None:
        if self.lingering is not None:
            self.hand_over()
        elif self.shares_screen and self.persons_turn:
            self._uncovered_at = self.moves_made if self.covered else None
            self.follow(Update.JUMP)

    # What stands out.

    @property
    def laid(self) -> Lay | None:
        return self.view.laid

    @property
    def can_act(self) -> bool:
        return self.persons_turn and not self.covered

    @property
    def selected(self) -> Card | None:
        return self._chosen[0] if self.picked and not self.passing else None

    @property
    def recent(self) -> list[Event]:
        return [event for events in self.latest_turns for event in events]

    @property
    def new_cards(self) -> list[int]:
        return new_cards(self.view, self.recent)

    @property
    def prompt(self) -> str:
        view = self.view
        if self.advice.caption:
            return self.advice.caption
        if self.shared_table and view.to_move is not None and not self.players[view.to_move].level:
            return tr("It is {name}'s turn.", name=self.names[view.to_move])
        if self.lingering is not None:
            return tr(
                "{name}: this is your new card. The hand is covered next.", name=self.names[self.lingering]
            )
        if view.to_move is None or self.computers_turn:
            return prompt.status(view, self.names)
        name = self.names[view.to_move]
        if self.reviewing and view.viewer == view.to_move:
            return tr("{name} is to move, with this hand.", name=name)
        if self.reviewing:
            return tr("{name} is to move.", name=name)
        if self.covered:
            return tr("It is {name}'s turn. Show the hand when nobody else is looking.", name=name)
        if self.questioned:
            return str(ANSWER_FIRST)
        text = prompt.instruction(view, self.names, self.recent, self._chosen, self.passing)
        return f"{name}: {text}" if len(self.people) > 1 else text

    def pile(self, place: Place) -> Cards:
        return places.pile(self.view, place)

    def fans_out(self, place: Place) -> bool:
        """Whether pointing at the place shows all its cards. Not while a card is on its way there."""
        return place.kind is Kind.DISCARD and len(places.visible(self.view, place)) > 1 and not self.picked

    def targets(self) -> dict[Place, int | None]:
        is_open = self.can_act and not self.questioned
        return places.targets(self.view, self._chosen, self.passing) if is_open else {}

    def suggested(self) -> dict[Place, int]:
        """The places that the suggested move has still to touch, each with its step from 1."""
        return self._touched_by(self.suggestion)

    def played(self) -> dict[Place, int]:
        """The same for the move that a review or a puzzle judges."""
        return {} if self.laid or self.picked else self._touched_by(self.advice.played)

    def marked_cards(self) -> set[Card]:
        return set() if self.covered else {card for card in full_deck(SUITS, 2) if str(card) in self.marks}

    def _touched_by(self, words: str | None) -> dict[Place, int]:
        if not words or self.covered or self.view.to_move != self.front_seat:
            return {}
        move = parse_move(words)
        if isinstance(move, Pass):
            return {
                **dict.fromkeys(map(in_hand, places.positions_of(self.view.hand, move.cards)), 1),
                self._partner: 2,
            }
        if not isinstance(move, Turn):
            return {}
        if self.laid:
            return {drawn_from(move.source): 3}
        first = {in_hand(self.view.hand.index(move.lay.card)): 1}
        rest = {laid_at(move.lay, self._side): 2, drawn_from(move.source): 3}
        if self.selected is None:
            return first | rest
        return rest if self.selected == move.lay.card else first

    # What a person does.

    def activate(self, place: Place) -> None:
        if self.reviewing or self.view.to_move is None:
            return
        self.tried = place
        if self.lingering is not None:
            self.hand_over()
        elif self.fans_out(place) and not self.laid:
            pass  # It was only being looked at.
        elif not self.persons_turn:
            self._refuse(tr("It is {name}'s turn.", name=self.names[self.view.to_move]))
        elif self.covered and place.kind is Kind.HAND:
            self.toggle_cover()
        elif self.covered:
            self._refuse(tr("First show your hand."))
        elif self.questioned:
            self._refuse(ANSWER_FIRST)
        elif self.laid:
            self._draw_at(place, self.laid)
        elif place.kind is Kind.HAND:
            self._pick(place.number)
        elif place == self._partner and self.view.seats == 4:
            self.pass_cards()
        elif self.passing:
            self._refuse(tr("Choose two cards to pass, or press Esc."))
        elif place in self.targets():
            self._lay(Lay(self._chosen[0], place.kind is Kind.EXPEDITION))
        else:
            self._refuse(prompt.refusal(self.view, place, self._chosen))

    def select(self, position: int) -> None:
        """Picks a card of the hand, and never puts it down again as a second click would."""
        if position not in self.picked:
            self.activate(in_hand(position))

    def lay(self, play: bool) -> None:
        if card := self.selected:
            self.activate(laid_at(Lay(card, play), self._side))

    @property
    def why_no_undo(self) -> str:
        return "" if self.can_undo else str(self._host.why_no_undo(self.front_seat))

    @property
    def can_pass(self) -> bool:
        return self.can_act and self.view.can_pass

    def pass_cards(self) -> None:
        """Starts choosing two cards for the partner, passes them once they are chosen, or gives up."""
        if not self.can_act or self.laid:
            return
        self.tried = self._partner
        cards = self._chosen
        if not self.can_pass:
            self._refuse(self.view.why_not_pass(cards))
        elif len(cards) == 2:
            self.submit(str(Pass(cards)))
        elif self.passing:
            self.cancel()
        else:
            self.passing = True
            self.changed.emit()

    def cancel(self) -> None:
        """Puts down the chosen cards, or else takes the laid card back."""
        if self.picked or self.passing:
            self.picked, self.passing = [], False
            self.changed.emit()
        elif self.can_act:
            self.undo()

    def _pick(self, position: int) -> None:
        if position >= len(self.view.hand):
            return
        if position in self.picked:
            self.picked.remove(position)
        else:
            self.picked = [*self.picked[-1:], position] if self.passing else [position]
        self.changed.emit()

    def _lay(self, lay: Lay) -> None:
        if self.follows_tutorial(str(lay)):
            self.picked = []
            self.submit_half(str(lay))

    def _draw_at(self, place: Place, laid: Lay) -> None:
        if place in self.targets():
            self.submit(str(Turn(laid, place.suit or DECK)))
        elif laid.play and place == laid_at(laid, self._side):
            self.undo()
        else:
            self._refuse(prompt.refusal(self.view, place, ()))

    def _refuse(self, reason: str | Text | None) -> None:
        if reason:
            self.refused.emit(str(reason))

    @property
    def _chosen(self) -> Cards:
        return tuple(self.view.hand[position] for position in self.picked)

    @property
    def _side(self) -> int:
        return self.view.side_of(self.front_seat)

    @property
    def _partner(self) -> Place:
        return seat_place(self.view.partner_of(self.front_seat))
