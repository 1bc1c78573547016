"""Moves, scores and results in words."""

from collections.abc import Iterable, Sequence

from boardgames.engine.game import Event, GameEnded
from boardgames.engine.head_start import favours
from boardgames.games.lost_cities.engine.cards import NUMBERS, SUIT_NAMES, Card, Cards
from boardgames.games.lost_cities.engine.events import Dealt, Drew, Laid, Passed, RoundEnded
from boardgames.games.lost_cities.engine.expedition import (
    BONUS,
    BONUS_LENGTH,
    COST,
    length_bonus,
    multiplier,
    score,
)
from boardgames.games.lost_cities.engine.moves import DECK, Lay, Move, Pass, Turn
from boardgames.games.lost_cities.engine.table import Table
from boardgames.games.lost_cities.host.places import Kind, Place
from boardgames.host.names import listed, points
from boardgames.language import tr, trn

SumLine = tuple[str, list[tuple[int, str]]]  # Its heading, and each side's points with their working.


def card_list(cards: Cards) -> str:
    return ", ".join(str(card.name) for card in cards)


def side_names(names: Sequence[str]) -> list[str]:
    if len(names) == 2:
        return list(names)
    return [tr("{first} and {second}", first=names[side], second=names[side + 2]) for side in (0, 1)]


def round_title(table: Table) -> str:
    return tr("Round {number} of {rounds}", number=max(1, table.round), rounds=table.rounds)


def outcome(table: Table, names: Sequence[str]) -> str:
    return verdict(table.result().winners, names)


def verdict(winners: Sequence[int], names: Sequence[str]) -> str:
    if len(winners) != 1:
        return tr("A shared win!")
    name = side_names(names)[winners[0]]
    return tr("{name} wins!", name=name) if len(names) == 2 else tr("{names} win!", names=name)


def describe(events: Sequence[Event], names: Sequence[str]) -> str:
    """The move, then a line for each result that it settles."""
    lines, sides = [_deed(events, names)], side_names(names)
    for event in events:
        if isinstance(event, RoundEnded):
            scores = ", ".join(f"{name} {points(n)}" for name, n in zip(sides, event.scores, strict=True))
            lines.append(tr("Result of round {number}: {scores}.", number=event.round, scores=scores))
        elif isinstance(event, GameEnded):
            lines.append(verdict(event.outcome.winners, names))
    return "\n".join(lines)


def _deed(events: Sequence[Event], names: Sequence[str]) -> str:
    match events:
        case [Passed(seat, partner, (Card() as first, Card() as second)), *_]:
            return tr(
                "{name} passed {first} and {second} to {partner}.",
                name=names[seat],
                first=first.name,
                second=second.name,
                partner=names[partner],
            )
        case [Passed(seat, partner), *_]:
            return tr("{name} passed two cards to {partner}.", name=names[seat], partner=names[partner])
        case [Laid(seat, lay), Drew() as drew, *_] if lay.play:
            return tr(
                "{name} played {card} and {draw}.", name=names[seat], card=lay.card.name, draw=_draw(drew)
            )
        case [Laid(seat, lay), Drew() as drew, *_]:
            return tr(
                "{name} discarded {card} and {draw}.", name=names[seat], card=lay.card.name, draw=_draw(drew)
            )
        case [Dealt(number, starter)]:
            return tr("Round {number} is dealt. {name} starts.", number=number, name=names[starter])
    raise ValueError(events)


def _draw(drew: Drew) -> str:
    if drew.card is None:
        return tr("drew from the draw pile")
    if drew.source == DECK:
        return tr("drew {card}", card=drew.card.name)
    return tr("took {card} from its discard pile", card=drew.card.name)


def caption(events: Iterable[Event], seat: int) -> tuple[str, ...]:
    """The public part of a seat's turn, in lines short enough to stand under the player's name."""
    lines = []
    for event in events:
        match event:
            case Passed() if event.seat == seat:
                lines.append(tr("Passed two cards"))
            case Laid(_, Lay(card, play)) if event.seat == seat:
                lines.append(
                    tr("Played {card}", card=card.name) if play else tr("Discarded {card}", card=card.name)
                )
            case Drew(_, source, Card() as card) if event.seat == seat and source != DECK:
                lines.append(tr("Took {card}", card=card.name))
    return tuple(lines)


def advise(table: Table, move: Move) -> str:
    if isinstance(move, Pass):
        return tr("Pass {first} and {second}", first=move.cards[0].name, second=move.cards[1].name)
    if not isinstance(move, Turn):
        return tr("Deal the cards")
    if move.source == DECK:
        draw = tr("draw from the draw pile")
    else:
        draw = tr("take {card} from its discard pile", card=table.discards[move.source][-1].name)
    if move.lay.play:
        return tr("Play {card}, {draw}", card=move.lay.card.name, draw=draw)
    return tr("Discard {card}, {draw}", card=move.lay.card.name, draw=draw)


def round_summary(table: Table, names: Sequence[str]) -> tuple[str, str]:
    """The title of a round's score pad, and the line under it."""
    totals = table.result().totals
    leader = totals.index(max(totals))
    if table.in_round:
        return round_title(table), tr("The scores so far")
    if table.over:
        high, low = points(max(totals)), points(min(totals))
        if favours(table.head_start, table.result().winners):
            return outcome(table, names), tr("{high} to {low}, with a head start", high=high, low=low)
        return outcome(table, names), tr("{high} to {low}", high=high, low=low)
    lead, starter = abs(totals[0] - totals[1]), names[table.next_starter()]
    if not lead:
        line = tr("The scores are level. {name} starts the next round.", name=starter)
    elif table.side_of(table.next_starter()) != leader:  # By a head start, which doesn't decide who starts.
        line = tr(
            "{points} ahead with the head start: {leader}. {name} starts the next round.",
            points=lead,
            leader=side_names(names)[leader],
            name=starter,
        )
    elif table.seats == 2:
        line = tr("{name} is ahead by {points}, and starts the next round.", points=lead, name=starter)
    else:
        line = tr(
            "{name} starts the next round, for the team that is {points} ahead.", points=lead, name=starter
        )
    return tr("End of round {number} of {rounds}", number=table.round, rounds=table.rounds), line


def sum_lines(
    round_name: str, scores: Sequence[int], earlier: Sequence[Sequence[int]], head_start: Sequence[int]
) -> list[SumLine]:
    """What the totals of a score pad are made of. Nothing, where they are this round's scores."""
    lines: list[SumLine] = []
    if earlier[0]:
        entries = [(sum(own), listed(map(points, own)) if len(own) > 1 else "") for own in earlier]
        lines.append((tr("Earlier rounds"), entries))
    if any(head_start):
        lines.append((tr("Head start"), [(each, "") for each in head_start]))
    return [(round_name, [(each, "") for each in scores]), *lines] if lines else []


def why_not_there(place: Place, card: Card, side: int) -> str | None:
    if place.kind is Kind.DRAW_PILE:
        return tr("First lay a card from your hand. Then you draw.")
    if place.kind is Kind.SEAT:
        return None
    if place.kind is Kind.EXPEDITION and place.number != side:
        return tr("That side is your rival's.")
    return tr("This card belongs in the {suit} row.", suit=SUIT_NAMES[card.suit])


def formula(cards: Cards, itemised: bool) -> str:
    """An expedition's score as a sum, without its result."""
    numbers = [card.rank for card in cards if not card.is_wager] or [0]
    text = f"{' + '.join(map(str, numbers)) if itemised else sum(numbers)} − {COST}"
    if multiplier(cards) > 1:
        text = f"({text}) × {multiplier(cards)}"
    return f"{text} + {BONUS}" if length_bonus(cards) else text


def working(cards: Cards) -> str:
    """What stands beside an expedition's score on the pad."""
    return formula(cards, itemised=False) if cards else tr("Not started")


def _longest_possible(cards: Cards) -> int:
    return len(cards) + sum(number > cards[-1].rank for number in NUMBERS)


def arithmetic(cards: Cards) -> list[str]:
    if not cards:
        return [tr("Not started, so it scores 0. Starting it costs 20.")]
    if length_bonus(cards):
        bonus = tr("Eight cards or more: 20 bonus points are included.")
    elif _longest_possible(cards) < BONUS_LENGTH:
        bonus = tr("The bonus for eight cards is out of reach.")
    else:
        bonus = trn(
            "{count} more card earns 20 bonus points.",
            "{count} more cards earn 20 bonus points.",
            BONUS_LENGTH - len(cards),
        )
    return [f"{formula(cards, itemised=True)} = {points(score(cards))}", bonus]
