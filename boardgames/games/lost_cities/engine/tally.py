"""Lost Cities as a tally: for each side and round, the cards that it played or just their score."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any

from boardgames.engine import head_start
from boardgames.engine.game import BadFile, GameError
from boardgames.engine.tally import Facts, Part, Scored, Tally, check_sides
from boardgames.games.lost_cities.engine.cards import (
    NUMBERS,
    SUITS,
    WAGER,
    Card,
    Cards,
    full_deck,
    in_order,
    parse_card,
)
from boardgames.games.lost_cities.engine.expedition import length_bonus, multiplier, score
from boardgames.games.lost_cities.engine.knowledge import side_of
from boardgames.games.lost_cities.engine.rules import start
from boardgames.games.lost_cities.engine.table import Piles, Table, starter_after
from boardgames.language import Text

_CARD_WORDS = re.compile(r"[^\s,;]+")


def cards_of(part: str) -> Cards:
    return in_order(map(parse_card, _CARD_WORDS.findall(unicodedata.normalize("NFKC", part))))


def part_of(cards: Sequence[Card]) -> str:
    return " ".join(map(str, in_order(cards)))


def expeditions(part: str) -> dict[str, Cards]:
    """By suit, without those that weren't started."""
    piles: dict[str, Cards] = {}
    for card in cards_of(part):
        piles[card.suit] = (*piles.get(card.suit, ()), card)
    return piles


def round_score(part: Part) -> int:
    return part if isinstance(part, int) else sum(map(score, expeditions(part).values()))


def why_not_round(parts: Sequence[Part], suits: str, seats: int) -> Text | None:
    """Takes each side's entry for one round."""
    deck, played = Counter(full_deck(suits, seats)), Counter[Card]()
    for part in parts:
        if isinstance(part, int):
            if part not in _round_scores(len(suits)):
                return Text("No round can score {score}.", score=part)
            continue
        try:
            own = Counter(cards_of(part))
        except GameError as error:
            return error.reason
        played += own
        for card, copies in own.items():
            name = Text("{card} ({notation})", card=card.name, notation=str(card))
            if not deck[card]:
                return Text("{card} belongs to the sixth suit, and this game has five.", card=name)
            if played[card] > deck[card]:
                return Text(
                    "{card} is played more often than the deck holds it: {copies}.",
                    card=name,
                    copies=deck[card],
                )
            if copies > 1 and not card.is_wager:
                return Text("One side can't play {card} twice, since numbers must rise.", card=name)
    return None


@cache
def _round_scores(suits: int) -> frozenset[int]:
    """Whatever some choice of cards gives."""
    wager, numbers = Card(SUITS[0], WAGER), [Card(SUITS[0], rank) for rank in NUMBERS]
    choices = (chosen for count in range(len(numbers) + 1) for chosen in combinations(numbers, count))
    one = {score((wager,) * wagers + chosen) for chosen in choices for wagers in range(4)}
    lowest, sums = min(one), 1  # A set of sums as bits, counted from the lowest.
    for _ in range(suits):
        before, sums = sums, 0
        for points in one:
            sums |= before << points - lowest
    return frozenset(bit + suits * lowest for bit in range(sums.bit_length()) if sums >> bit & 1)


def possible_totals(seats: int, options: Mapping[str, Any]) -> range:
    match = start(seats, options)
    scores = _round_scores(len(match.suits))
    return range(match.rounds * min(scores), match.rounds * max(scores) + 1)


def score_tally(seats: int, options: Mapping[str, Any], tally: Tally) -> Scored:
    match = start(seats, options)
    check_sides(tally, 2)
    first, second = map(len, tally.parts)
    if first != second:
        raise BadFile(
            Text(
                "The sides have different numbers of rounds: {first} and {second}.",
                first=first,
                second=second,
            )
        )
    if first > match.rounds:
        raise BadFile(
            Text("“parts” has {count} rounds, but “rounds” is {rounds}.", count=first, rounds=match.rounds)
        )
    for number, parts in enumerate(zip(*tally.parts, strict=True), 1):
        if reason := why_not_round(parts, match.suits, seats):
            raise BadFile(Text("round {number}: {reason}", number=number, reason=reason))
    over, drafted = first == match.rounds, False
    with suppress(ValueError):
        [left], [right] = tally.draft
        drafted = not over and not why_not_round((left or "", right or ""), match.suits, seats)
    scores = tuple(tuple(map(round_score, side)) for side in tally.parts)
    totals = head_start.totals(scores, match.head_start)
    normal = tuple(
        tuple(p if isinstance(p, int) else part_of(cards_of(p)) for p in side) for side in tally.parts
    )
    winners = tuple(side for side in (0, 1) if over and totals[side] == max(totals))
    kept = Tally(normal, tally.draft if drafted else ())
    sides = tuple(map(side_of, range(seats)))
    return Scored(kept, sides, match.variant(), scores, winners, head_start=match.head_start)


@dataclass(frozen=True, slots=True, kw_only=True)
class EnteredRound(Table):
    """A round of a tally as a finished table, which the score pads can show."""

    entered: tuple[Part, ...]

    @property
    def in_round(self) -> bool:
        return False

    def has_cards(self, side: int) -> bool:
        return isinstance(self.entered[side], str)

    def round_score(self, side: int) -> int:
        return round_score(self.entered[side])


def entered_rounds(scored: Scored, first: int = 0) -> list[Table]:
    """`first` is the seat that started the match."""
    empty: Piles = dict.fromkeys(SUITS[: int(scored.options["suits"])], ())
    rounds = zip(starters(scored.seats, first, scored.scores), *scored.tally.parts, strict=False)
    return [
        EnteredRound(
            seats=scored.seats,
            suits="".join(empty),
            expeditions=tuple(
                {**empty, **expeditions(part)} if isinstance(part, str) else empty for part in parts
            ),
            discards=empty,
            rounds=int(scored.options["rounds"]),
            round=index + 1,
            starter=starter,
            earlier=tuple(side[:index] for side in scored.scores),
            head_start=scored.head_start,
            entered=tuple(parts),
        )
        for index, (starter, *parts) in enumerate(rounds)
    ]


def first_seat(seats: int, options: Mapping[str, Any]) -> int:
    return start(seats, options).starter


def starters(seats: int, first: int, scores: Sequence[Sequence[int]]) -> list[int]:
    """The seat that starts each of these rounds, and the one after them."""
    found = [first]
    for played in range(1, len(scores[0]) + 1):
        found.append(starter_after(found[-1], [sum(side[:played]) for side in scores], seats))
    return found


def tally_of(seats: int, options: Mapping[str, Any], moves: Sequence[str]) -> Tally:
    rounds: list[tuple[list[str], list[str]]] = []  # The cards of the starter's side, and of the other.
    turn = 0
    for move in moves:
        verb, card, _ = move.upper().split(None, 2)
        turn += 1
        if verb == "DEAL":
            rounds.append(([], []))
            turn = -1
        elif verb == "PLAY":
            rounds[-1][turn % 2].append(card)
    parts: tuple[list[str], list[str]] = ([], [])
    starter, totals = first_seat(seats, options), [0, 0]
    for played in rounds:
        for side in (0, 1):
            parts[side].append(part_of(cards_of(" ".join(played[side != side_of(starter)]))))
            totals[side] += round_score(parts[side][-1])
        starter = starter_after(starter, totals, seats)
    return Tally(tuple(map(tuple, parts)))


def facts(tally: Tally) -> tuple[Facts, ...]:
    return tuple(map(_side_facts, tally.parts))


def _side_facts(parts: Sequence[Part]) -> Facts:
    """A round that was entered as a score counts only for `best_round`."""
    rounds = [list(expeditions(part).values()) for part in parts if isinstance(part, str)]
    by_round = [list(map(score, piles)) for piles in rounds]
    found = {"best_round": max([*map(sum, by_round), *(part for part in parts if isinstance(part, int))])}
    piles, scores = (
        [pile for each in rounds for pile in each],
        [points for each in by_round for points in each],
    )
    if not piles:
        return found
    wagers = [(multiplier(pile) - 1, points > 0) for pile, points in zip(piles, scores, strict=True)]
    return found | {
        "expeditions": len(piles),
        "best_expedition": max(scores),
        "failed": sum(points < 0 for points in scores),
        "eight_cards": sum(length_bonus(pile) > 0 for pile in piles),
        "wagered": sum(count > 0 for count, _ in wagers),
        "wagers_paid": sum(count > 0 and paid for count, paid in wagers),
        "three_wagers_paid": wagers.count((3, True)),
        "rounds_without_loss": sum(bool(each) and min(each) >= 0 for each in by_round),
    }
