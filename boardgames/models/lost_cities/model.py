"""A match of Lost Cities at one screen: whose hand is shown, and the move that is being put together."""

from collections.abc import Sequence
from dataclasses import replace

from boardgames.engine.lost_cities.cards import Card
from boardgames.engine.lost_cities.expedition import score
from boardgames.engine.lost_cities.moves import DECK, Lay, Pass, Turn, parse_lay, parse_move
from boardgames.engine.lost_cities.rules import Match
from boardgames.engine.lost_cities.view import SeatView
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.language import Text, tr
from boardgames.models.game_model import GameModel, Readout
from boardgames.models.lost_cities import wording
from boardgames.models.lost_cities.history import Step, last_steps
from boardgames.models.lost_cities.places import (
    DRAW_PILE,
    Kind,
    Place,
    drawn_from,
    in_hand,
    laid_at,
    seat_place,
)
from boardgames.models.lost_cities.readout import table_in_words
from boardgames.models.lost_cities.sight import Sight
from boardgames.models.pace import Pace
from boardgames.models.thinker import Thinker


def right_side(players: Sequence[Player]) -> int:
    """The side whose expeditions run to the right: the people's, if they are all on one."""
    return 0 if {seat % 2 for seat, player in enumerate(players) if not player.level} == {0} else 1


class CitiesModel(GameModel[Match]):
    """A click, a drop and Enter all come to `activate`."""

    def __init__(self, session: Session[Match], thinker: Thinker, pace: Pace) -> None:
        super().__init__(session, thinker, pace)
        self.counting = session.record.options.get("counting") is True
        self.picked: list[int] = []  # Positions in the hand: one at most, or two while passing.
        self.passing = False
        self.tried = DRAW_PILE  # Where a refusal belongs.
        self._uncovered_at: int | None = None  # Each holds a number of moves made.
        self._pad_read_at: int | None = None

    # Who is looking.

    @property
    def open_hands(self) -> bool:
        spectating = not self.people and not self.reviewing
        return spectating or self.session.record.options.get("open_hands") is True

    @property
    def in_hindsight(self) -> bool:
        """Whether a finished game is being replayed, in which nothing is secret any more."""
        return self.reviewing and self.session.state.over

    @property
    def shares_screen(self) -> bool:
        """Whether hands must be kept from somebody who sits at this screen."""
        return len(self.people) != 1 and not self.open_hands and not self.in_hindsight

    @property
    def front_seat(self) -> int:
        """Whose hand lies at the front of the table, covered or not."""
        match = self.state
        turn = match.next_starter() if match.to_move is None else match.to_move
        if self.in_hindsight and match.to_move is not None:
            return turn
        return min(self.people, key=lambda seat: (seat - turn) % match.seats, default=0)

    @property
    def covered(self) -> bool:
        return self.shares_screen and (self.reviewing or self._uncovered_at != len(self.moves))

    @property
    def right_side(self) -> int:
        return right_side(self.players)

    @property
    def sight(self) -> Sight:
        viewer = None if self.covered else self.front_seat
        return Sight(self.state, self.laid, viewer, self.open_hands, self.counting)

    @property
    def side_names(self) -> list[str]:
        return wording.side_names(self.names)

    def toggle_cover(self) -> None:
        if self.shares_screen and self.persons_turn:
            self._uncovered_at = len(self.moves) if self.covered else None
            self.picked, self.passing = [], False
            if self.covered:  # A hint names a card of the hand.
                self.settle()
            else:
                self.changed.emit()

    # What stands out.

    @property
    def laid(self) -> Lay | None:
        pending = self.session.record.pending
        return (
            parse_lay(pending) if pending and not self.reviewing and not pending.startswith("pass") else None
        )

    @property
    def can_act(self) -> bool:
        return self.persons_turn and not self.covered

    @property
    def selected(self) -> Card | None:
        return self.sight.hand[self.picked[0]] if self.picked and not self.passing else None

    @property
    def last_steps(self) -> list[Step]:
        return last_steps(self.session.states, self.moves)

    @property
    def new_cards(self) -> list[int]:
        """The positions of the cards that came into the hand since its owner last laid one."""
        if self.covered or self.state.to_move is None:
            return []
        return self._positions(
            [card for step in self.last_steps for card in step.received_by(self.front_seat)]
        )

    def targets(self) -> dict[Place, int | None]:
        """Where the move can go on. An expedition comes with the points that the card would add to it."""
        if not self.can_act:
            return {}
        view = self._view
        if self.laid:
            return {drawn_from(source): None for source in view.sources(self.laid)}
        if self.passing:
            return {self._partner: None} if len(self.picked) == 2 else {}
        if (card := self.selected) is None:
            return {}
        gain = score((*view.mine[card.suit], card)) - score(view.mine[card.suit])
        lays = [lay for lay in view.lays() if lay.card == card]
        return {laid_at(lay, self._side): gain if lay.play else None for lay in lays}

    def suggested(self) -> dict[Place, int]:
        """The places that the suggested move has still to touch, each with its step from 1."""
        if not self.suggestion or self.covered or self.state.to_move != self.front_seat:
            return {}
        move = parse_move(self.suggestion)
        if isinstance(move, Pass):
            return {**dict.fromkeys(map(in_hand, self._positions(list(move.cards))), 1), self._partner: 2}
        if not isinstance(move, Turn):
            return {}
        if self.laid:
            return {drawn_from(move.source): 3}
        first = {in_hand(self.sight.hand.index(move.lay.card)): 1}
        rest = {laid_at(move.lay, self._side): 2, drawn_from(move.source): 3}
        if self.selected is None:
            return first | rest
        return rest if self.selected == move.lay.card else first

    # What a person does.

    def activate(self, place: Place) -> None:
        if self.reviewing or self.state.to_move is None:
            return
        self.tried = place
        if not self.persons_turn:
            self._refuse(tr("It is {name}'s turn.", name=self.names[self.state.to_move]))
        elif self.covered and place.kind is Kind.HAND:
            self.toggle_cover()
        elif self.covered:
            self._refuse(tr("First show your hand."))
        elif self.laid:
            self._draw_at(place, self.laid)
        elif place.kind is Kind.HAND:
            self._pick(place.number)
        elif place == self._partner and self.state.seats == 4:
            self.pass_cards()
        elif self.passing:
            self._refuse(tr("Choose two cards to pass, or press Esc."))
        elif self.selected:
            self._lay_at(place, self.selected)
        elif place.kind in (Kind.DRAW_PILE, Kind.DISCARD):
            self._refuse(tr("First lay a card from your hand. Then you draw."))

    def select(self, position: int) -> None:
        """Picks a card of the hand, and never puts it down again as a second click would."""
        if position not in self.picked:
            self.activate(in_hand(position))

    def lay(self, play: bool) -> None:
        if card := self.selected:
            self.activate(laid_at(Lay(card, play), self._side))

    @property
    def can_pass(self) -> bool:
        return self.can_act and self._view.can_pass

    def pass_cards(self) -> None:
        """Starts choosing two cards for the partner, passes them once they are chosen, or gives up."""
        if not self.can_act or self.laid:
            return
        self.tried = self._partner
        cards = tuple(self.sight.hand[position] for position in self.picked)
        if not self.can_pass:
            self._refuse(self._view.why_not_pass(cards))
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

    @property
    def round_over(self) -> bool:
        return self.state.round > 0 and self.state.to_move is None

    def next_round(self) -> None:
        if self.waiting() and not self.reviewing:
            self._pad_read_at = len(self.moves)
            self.settle()

    def _pick(self, position: int) -> None:
        if position >= len(self.sight.hand):
            return
        if position in self.picked:
            self.picked.remove(position)
        else:
            self.picked = [*self.picked[-1:], position] if self.passing else [position]
        self.changed.emit()

    def _lay_at(self, place: Place, card: Card) -> None:
        lay = Lay(card, place.kind is Kind.EXPEDITION)
        if place != laid_at(lay, self._side):
            self._refuse(wording.why_not_there(place, card, self._side))
        elif reason := self._view.why_not_lay(lay):
            self._refuse(reason)
        elif self.follows_lesson(str(lay)):
            self.picked = []
            self.set_pending(str(lay))

    def _draw_at(self, place: Place, laid: Lay) -> None:
        if place.kind is Kind.DRAW_PILE:
            self.submit(str(Turn(laid, DECK)))
        elif place == laid_at(laid, self._side) and not laid.play:
            self._refuse(tr("You can't draw the card that you just discarded. Undo takes it back."))
        elif place.kind is Kind.DISCARD:
            self.submit(str(Turn(laid, place.suit)))
        elif place == laid_at(laid, self._side):
            self.undo()
        else:
            self._refuse(tr("Now draw a card, or undo to lay another."))

    def _refuse(self, reason: str | Text | None) -> None:
        if reason:
            self.refused.emit(str(reason))

    def _positions(self, cards: list[Card]) -> list[int]:
        positions = []
        for position, card in reversed(list(enumerate(self.sight.hand))):
            if card in cards:
                cards.remove(card)
                positions.append(position)
        return positions

    @property
    def _view(self) -> SeatView:
        return replace(self.state.view(self.front_seat), laid=self.laid)

    @property
    def _side(self) -> int:
        return self.state.side_of(self.front_seat)

    @property
    def _partner(self) -> Place:
        return seat_place(self.state.partner_of(self.front_seat))

    # The hooks of GameModel.

    def position_changed(self) -> None:
        self.picked, self.passing = [], False
        if self._uncovered_at != len(self.moves):
            self._uncovered_at = None
        if self._pad_read_at != len(self.moves):
            self._pad_read_at = None

    def waiting(self) -> bool:
        return self.round_over and self._pad_read_at is None

    def pause_ms(self) -> int:
        match = self.state
        if match.to_move is None:
            return 0
        after_person = match.turns > 0 and (match.to_move - 1) % match.seats in self.people
        return 800 if after_person else 1500

    def hint_view(self) -> SeatView | None:
        return self._view if self.can_act else None

    def describe(self, index: int) -> str:
        step = Step(self.session.states[index], parse_move(self.session.moves[index]))
        known = self.open_hands or self.in_hindsight or step.known_to(self.sight.viewer)
        return wording.describe(step, self.names, known)

    def phrase(self, move: str) -> str:
        parsed = parse_move(move)
        made_openly = isinstance(parsed, Turn) and move in self.session.moves[len(self.moves) :][:1]
        if made_openly or self.open_hands or self.sight.viewer == self.state.to_move:
            return wording.advise(Step(self.state, parsed))
        return tr("A move from a hidden hand")

    def readout(self) -> Readout:
        return table_in_words(self.state, self.sight, self.names)
