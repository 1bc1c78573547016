"""A match of Lost Cities."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from boardgames.engine import head_start
from boardgames.engine.codes import hashed
from boardgames.engine.game import BadFile, Event, GameEnded, IllegalMove, TurnLimitReached, Variant
from boardgames.engine.json_file import whole_number
from boardgames.games.lost_cities.engine.cards import (
    HAND_SIZE,
    SUITS,
    Card,
    Cards,
    full_deck,
    in_order,
    without,
)
from boardgames.games.lost_cities.engine.events import Dealt, Drew, Laid, Passed, RoundEnded
from boardgames.games.lost_cities.engine.knowledge import Knowledge
from boardgames.games.lost_cities.engine.moves import DECK, Deal, Pass, Turn, parse_lay, parse_move
from boardgames.games.lost_cities.engine.table import Piles, Table
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.language import Text, tr, trn

MAX_ROUNDS = 9
_PUBLIC = tuple(field.name for field in fields(Table))
OPTION_KEYS: tuple[str, ...] = ("rounds", "suits", "first", "counting", "open_hands", head_start.KEY)


@dataclass(frozen=True, slots=True, kw_only=True)
class Match(Table):
    hands: tuple[Cards, ...]
    knowledge: Knowledge
    deck: Cards = ()  # Top first.
    turn_limit: int | None = None

    @property
    def in_round(self) -> bool:
        return bool(self.deck)

    @property
    def chance_key(self) -> str | None:
        return None if self.deck or self.over else f"{self.round + 1}.0"

    def variant(self) -> Variant:
        return {"rounds": self.rounds, "suits": len(self.suits)}

    def view(self, seat: int | None, face_up: bool = False, pending: str | None = None) -> SeatView:
        face_up = face_up or not self.in_round  # Everybody turns their cards over at the end.
        # What a rival knows of a hand, everybody knows.
        seats, sure = range(self.seats), self.knowledge.sure
        public = self.hands if face_up else tuple(sure[(each + 1) % self.seats][each] for each in seats)
        known = public if face_up or seat is None else sure[seat]
        return SeatView(
            **{name: getattr(self, name) for name in _PUBLIC},
            viewer=seat,
            hand=() if seat is None else self.hands[seat],
            deck=len(self.deck),
            hand_sizes=tuple(map(len, self.hands)),
            known=tuple(() if each == seat else known[each] for each in seats),
            exposed=() if seat is None else public[seat],
            taken=self.knowledge.taken,
            laid=parse_lay(pending) if pending and not pending.startswith("pass") else None,
        )

    def events(self, move: str, seat: int | None, face_up: bool = False) -> tuple[Event, ...]:
        parsed, after, mover = parse_move(move), self.apply(move), self.to_move or 0
        if isinstance(parsed, Deal):
            return (Dealt(after.round, after.starter),)
        events: list[Event]
        if isinstance(parsed, Pass):
            partner = self.partner_of(mover)
            seen = face_up or seat in (mover, partner)
            events = [Passed(mover, partner, parsed.cards if seen else (None, None))]
        else:
            seen = face_up or seat == mover or parsed.source != DECK
            events = [
                Laid(mover, parsed.lay),
                Drew(mover, parsed.source, self._top(parsed) if seen else None),
            ]
        if after.turns == self.turn_limit:
            events.append(TurnLimitReached())
        if not after.in_round:
            events.append(RoundEnded(self.round, (after.round_score(0), after.round_score(1))))
        if outcome := after.outcome():
            events.append(GameEnded(outcome))
        return tuple(events)

    def chance_move(self, code: str) -> str:
        deck = full_deck(self.suits, self.seats)
        order = sorted(range(len(deck)), key=lambda i: hashed(code, "lost-cities", self.chance_key, i))
        return str(Deal(tuple(deck[i] for i in order)))

    def legal_moves(self) -> list[str]:
        return [] if self.to_move is None else [str(move) for move in self.view(self.to_move).moves()]

    def normal(self, move: str) -> str:
        return str(parse_move(move))

    def apply(self, move: str) -> "Match":
        parsed, seat = parse_move(move), self.to_move
        if self.over:
            raise IllegalMove(Text("The game is over."))
        if isinstance(parsed, Deal):
            return self._deal(parsed.cards)
        if seat is None:
            raise IllegalMove(Text("The cards must be dealt first."))
        after = self._pass(seat, parsed) if isinstance(parsed, Pass) else self._turn(seat, parsed)
        return replace(after, deck=()) if after.turns == self.turn_limit else after

    def _top(self, turn: Turn) -> Card:
        """The card that the turn draws."""
        return self.deck[0] if turn.source == DECK else self.discards[turn.source][-1]

    def _deal(self, cards: Cards) -> "Match":
        if self.deck:
            raise IllegalMove(Text("The round isn't over, so there can be no new deal."))
        deck = full_deck(self.suits, self.seats)
        if in_order(cards) != deck:
            raise IllegalMove(
                Text("A deal must hold exactly the {count} cards of the deck.", count=len(deck))
            )
        return replace(
            _empty_table(self.seats, self.suits),
            rounds=self.rounds,
            head_start=self.head_start,
            counting=self.counting,
            turn_limit=self.turn_limit,
            starter=self.next_starter(),
            hands=tuple(in_order(cards[s * HAND_SIZE : (s + 1) * HAND_SIZE]) for s in range(self.seats)),
            deck=cards[self.seats * HAND_SIZE :],
            round=self.round + 1,
            earlier=self.result().parts,
        )

    def _turn(self, seat: int, turn: Turn) -> "Match":
        view, card = self.view(seat), turn.lay.card
        if reason := view.why_not_lay(turn.lay) or view.why_not_draw(turn.lay, turn.source):
            raise IllegalMove(reason)
        laid, drawn, from_deck = (
            self.with_card(self.side_of(seat), turn.lay),
            self._top(turn),
            turn.source == DECK,
        )
        hands, discards = list(self.hands), dict(laid.discards)
        if not from_deck:
            discards[turn.source] = discards[turn.source][:-1]
        hands[seat] = in_order((*without(view.hand, card), drawn))
        return replace(
            laid,
            hands=tuple(hands),
            discards=discards,
            deck=self.deck[1:] if from_deck else self.deck,
            knowledge=self.knowledge.after_turn(seat, card, None if from_deck else drawn),
            turns=self.turns + 1,
            idle_turns=0 if from_deck else self.idle_turns + 1,
        )

    def _pass(self, seat: int, move: Pass) -> "Match":
        if reason := self.view(seat).why_not_pass(move.cards):
            raise IllegalMove(reason)
        hands, partner = list(self.hands), self.partner_of(seat)
        hands[seat] = without(hands[seat], *move.cards)
        hands[partner] = in_order(hands[partner] + move.cards)
        return replace(
            self,
            hands=tuple(hands),
            knowledge=self.knowledge.after_pass(seat, partner, move.cards),
            turns=self.turns + 1,
            idle_turns=self.idle_turns + 1,
        )


def start(seats: int, options: Mapping[str, Any], turn_limit: int | None = None) -> Match:
    if seats not in (2, 4):
        raise BadFile(Text("Lost Cities needs two or four players, not {count}.", count=seats))
    return replace(
        _empty_table(seats, SUITS[: whole_number(options.get("suits", 5), "suits", 5, 6)]),
        rounds=whole_number(options.get("rounds", 3), "rounds", 1, MAX_ROUNDS),
        starter=whole_number(options.get("first", 0), "first", 0, seats - 1),
        head_start=head_start.by_side(options, 2),
        counting=is_on(options, "counting"),
        turn_limit=turn_limit,
    )


def option_warnings(options: Mapping[str, Any]) -> list[Text]:
    return []


def describe_variant(variant: Variant, seats: int) -> list[str]:
    return [
        trn("history|{count} round", "history|{count} rounds", int(variant["rounds"])),
        *([tr("history|Six expeditions")] if variant["suits"] == 6 else []),
        *([tr("history|Teams")] if seats == 4 else []),
    ]


def is_on(options: Mapping[str, Any], key: str) -> bool:
    """An option that changes only what is shown is never a reason to refuse a file."""
    try:
        return options.get(key) is True
    except BadFile:
        return False


def _empty_table(seats: int, suits: str) -> Match:
    empty: Piles = dict.fromkeys(suits, ())
    return Match(
        seats=seats,
        suits=suits,
        expeditions=(empty, empty),
        discards=empty,
        round=0,
        hands=((),) * seats,
        knowledge=Knowledge.blank(seats),
    )
