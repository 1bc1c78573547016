"""Moves, scores and results in words."""

from collections.abc import Sequence

from boardgames.engine.lost_cities.cards import NUMBERS, SUIT_NAMES, Card, Cards
from boardgames.engine.lost_cities.expedition import (
    BONUS,
    BONUS_LENGTH,
    COST,
    length_bonus,
    multiplier,
    score,
)
from boardgames.engine.lost_cities.moves import DECK, Pass, Turn
from boardgames.engine.lost_cities.rules import Match
from boardgames.language import tr, trn
from boardgames.models.lost_cities.history import Step
from boardgames.models.lost_cities.places import Kind, Place
from boardgames.models.names import points


def card_list(cards: Cards) -> str:
    return ", ".join(str(card.name) for card in cards)


def side_names(names: Sequence[str]) -> list[str]:
    if len(names) == 2:
        return list(names)
    return [tr("{first} and {second}", first=names[side], second=names[side + 2]) for side in (0, 1)]


def round_title(match: Match) -> str:
    return tr("Round {number} of {rounds}", number=max(1, match.round), rounds=match.rounds)


def outcome(match: Match, names: Sequence[str]) -> str:
    winners = match.result().winners
    if len(winners) != 1:
        return tr("A shared win!")
    name = side_names(names)[winners[0]]
    return tr("{name} wins!", name=name) if match.seats == 2 else tr("{names} win!", names=name)


def describe(step: Step, names: Sequence[str], known: bool) -> str:
    """`known` says whether the cards that moved face down may be named."""
    move, name = step.move, names[step.seat]
    if isinstance(move, Pass):
        partner = names[step.before.partner_of(step.seat)]
        if known:
            first, second = (card.name for card in move.cards)
            return tr(
                "{name} passed {first} and {second} to {partner}.",
                name=name,
                first=first,
                second=second,
                partner=partner,
            )
        return tr("{name} passed two cards to {partner}.", name=name, partner=partner)
    if not isinstance(move, Turn):
        starter = names[step.before.next_starter()]
        return tr("Round {number} is dealt. {name} starts.", number=step.before.round + 1, name=starter)
    if move.source != DECK:
        draw = tr("took {card} from its discard pile", card=step.drawn.name)
    else:
        draw = tr("drew {card}", card=step.drawn.name) if known else tr("drew from the draw pile")
    if move.lay.play:
        return tr("{name} played {card} and {draw}.", name=name, card=move.lay.card.name, draw=draw)
    return tr("{name} discarded {card} and {draw}.", name=name, card=move.lay.card.name, draw=draw)


def caption(step: Step) -> tuple[str, ...]:
    """The public part of a turn, in lines short enough to stand under the player's name."""
    move = step.move
    if not isinstance(move, Turn):
        return (tr("Passed two cards"),)
    card = move.lay.card.name
    laid = tr("Played {card}", card=card) if move.lay.play else tr("Discarded {card}", card=card)
    return (laid,) if move.source == DECK else (laid, tr("Took {card}", card=step.drawn.name))


def advise(step: Step) -> str:
    move = step.move
    if isinstance(move, Pass):
        return tr("Pass {first} and {second}", first=move.cards[0].name, second=move.cards[1].name)
    if not isinstance(move, Turn):
        return tr("Deal the cards")
    if move.source == DECK:
        draw = tr("draw from the draw pile")
    else:
        draw = tr("take {card} from its discard pile", card=step.drawn.name)
    if move.lay.play:
        return tr("Play {card}, {draw}", card=move.lay.card.name, draw=draw)
    return tr("Discard {card}, {draw}", card=move.lay.card.name, draw=draw)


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
