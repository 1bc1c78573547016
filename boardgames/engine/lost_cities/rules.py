"""A match of Lost Cities."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from boardgames.engine.codes import hashed
from boardgames.engine.game import BadFile, IllegalMove, Result
from boardgames.engine.json_file import whole_number
from boardgames.engine.lost_cities.cards import HAND_SIZE, SUITS, Cards, full_deck, in_order, without
from boardgames.engine.lost_cities.expedition import score
from boardgames.engine.lost_cities.knowledge import Knowledge
from boardgames.engine.lost_cities.moves import DECK, Deal, Pass, Turn, parse_move
from boardgames.engine.lost_cities.view import Piles, SeatView
from boardgames.language import Text

MAX_ROUNDS = 9


@dataclass(frozen=True, slots=True)
class Match:
    """Between rounds, the finished table stays in place until the next deal."""

    seats: int
    suits: str
    rounds: int
    starter: int  # Of this round, or of the first before any deal.
    hands: tuple[Cards, ...]
    expeditions: tuple[Piles, ...]  # By side.
    discards: Piles
    knowledge: Knowledge
    deck: Cards = ()  # Top first.
    round: int = 0  # From 1, once dealt.
    earlier: tuple[tuple[int, ...], ...] = ((), ())  # [side][round], without this round.
    turns: int = 0
    idle_turns: int = 0

    @property
    def over(self) -> bool:
        return not self.deck and self.round == self.rounds

    @property
    def to_move(self) -> int | None:
        return (self.starter + self.turns) % self.seats if self.deck else None

    @property
    def chance_key(self) -> str | None:
        return None if self.deck or self.over else f"{self.round + 1}.0"

    def side_of(self, seat: int) -> int:
        return seat % 2

    def partner_of(self, seat: int) -> int:
        return (seat + 2) % self.seats

    def round_score(self, side: int) -> int:
        return sum(map(score, self.expeditions[side].values()))

    def result(self) -> Result:
        parts = tuple((*self.earlier[side], self.round_score(side)) if self.round else () for side in (0, 1))
        totals = tuple(map(sum, parts))
        winners = tuple(side for side in (0, 1) if self.over and totals[side] == max(totals))
        return Result(self.over, totals, parts, winners)

    def view(self, seat: int) -> SeatView:
        side = self.side_of(seat)
        return SeatView(
            seat=seat,
            suits=self.suits,
            hand=self.hands[seat],
            mine=self.expeditions[side],
            theirs=self.expeditions[1 - side],
            discards=self.discards,
            deck=len(self.deck),
            hand_sizes=tuple(map(len, self.hands)),
            known=self.knowledge.sure[seat],
            lead=sum(self.earlier[side]) - sum(self.earlier[1 - side]),
            rounds_left=self.rounds - self.round,
            turns=self.turns,
            idle_turns=self.idle_turns,
        )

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
        return self._pass(seat, parsed) if isinstance(parsed, Pass) else self._turn(seat, parsed)

    def next_starter(self) -> int:
        if not self.round:
            return self.starter
        totals, following = self.result().totals, (self.starter + 1) % self.seats
        side = self.side_of(following)
        return following if totals[side] >= totals[1 - side] else (following + 1) % self.seats

    def cut_short(self) -> "Match":
        """Ends the round as it stands. The rules never do, but the arena must."""
        return replace(self, deck=())

    def _deal(self, cards: Cards) -> "Match":
        if self.deck:
            raise IllegalMove(Text("The round isn't over, so there can be no new deal."))
        deck = full_deck(self.suits, self.seats)
        if in_order(cards) != deck:
            raise IllegalMove(
                Text("A deal must hold exactly the {count} cards of the deck.", count=len(deck))
            )
        return replace(
            _empty_table(self.seats, self.suits, self.rounds, self.next_starter()),
            hands=tuple(in_order(cards[s * HAND_SIZE : (s + 1) * HAND_SIZE]) for s in range(self.seats)),
            deck=cards[self.seats * HAND_SIZE :],
            round=self.round + 1,
            earlier=self.result().parts,
        )

    def _turn(self, seat: int, turn: Turn) -> "Match":
        view, card = self.view(seat), turn.lay.card
        if reason := view.why_not_lay(turn.lay) or view.why_not_draw(turn.lay, turn.source):
            raise IllegalMove(reason)
        expeditions, discards, hands = list(self.expeditions), dict(self.discards), list(self.hands)
        if turn.lay.play:
            expeditions[self.side_of(seat)] = {**view.mine, card.suit: (*view.mine[card.suit], card)}
        else:
            discards[card.suit] += (card,)
        from_deck = turn.source == DECK
        drawn = self.deck[0] if from_deck else discards[turn.source][-1]
        if not from_deck:
            discards[turn.source] = discards[turn.source][:-1]
        hands[seat] = in_order((*without(view.hand, card), drawn))
        return replace(
            self,
            hands=tuple(hands),
            expeditions=tuple(expeditions),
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


def start(seats: int, options: Mapping[str, Any]) -> Match:
    if seats not in (2, 4):
        raise BadFile(Text("Lost Cities needs two or four players, not {count}.", count=seats))
    return _empty_table(
        seats,
        SUITS[: whole_number(options.get("suits", 5), "suits", 5, 6)],
        whole_number(options.get("rounds", 3), "rounds", 1, MAX_ROUNDS),
        whole_number(options.get("first", 0), "first", 0, seats - 1),
    )


def _empty_table(seats: int, suits: str, rounds: int, starter: int) -> Match:
    empty: Piles = dict.fromkeys(suits, ())
    return Match(seats, suits, rounds, starter, ((),) * seats, (empty, empty), empty, Knowledge.blank(seats))
