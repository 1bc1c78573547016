"""How a match of Lost Cities starts, pauses and is put into words."""

import secrets
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

from boardgames.engine.game import Event
from boardgames.engine.head_start import with_head_start
from boardgames.engine.levels import FIRST_LEVEL
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.events import Drew, Passed
from boardgames.games.lost_cities.engine.moves import DECK, Turn, parse_move
from boardgames.games.lost_cities.engine.rules import Match, is_on
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.host import wording
from boardgames.games.lost_cities.host.places import positions_of
from boardgames.games.lost_cities.host.readout import table_in_words
from boardgames.games.lost_cities.host.tutorial import tutorial
from boardgames.host.hosted_game import HostedGame, Readout, Setup
from boardgames.host.names import COMPUTER, default_person
from boardgames.host.timeline import Timeline
from boardgames.host.tutorial import Tutorial
from boardgames.language import tr

LOTS = "lots"  # In place of a seat, as a setup's "first".


def latest_turns(timeline: Timeline[SeatView], view: SeatView) -> list[tuple[Event, ...]]:
    """The events of each seat's latest turn in this round, the oldest first."""
    end = timeline.moves_made
    return [timeline.events(index, view.viewer) for index in range(end - min(view.turns, view.seats), end)]


def end_of_round(timeline: Timeline[SeatView], number: int) -> SeatView:
    """The last position of a round so far."""
    positions = range(timeline.moves_made + 1)
    after = bisect_right(positions, number, key=lambda moves: timeline.view(None, moves).round)
    return timeline.view(None, after - 1)


def new_cards(view: SeatView, recent: Iterable[Event]) -> list[int]:
    """The positions of the cards that came into the hand since its owner last laid one."""
    cards: list[Card | None] = []
    for event in recent if view.in_round else ():
        if isinstance(event, Drew) and event.seat == view.viewer:
            cards.append(event.card)
        elif isinstance(event, Passed) and event.partner == view.viewer:
            cards += event.cards
    return positions_of(view.hand, cards)


class HostedCities(HostedGame[Match, SeatView]):
    def default_setup(self) -> Setup:
        return Setup(
            (default_person(0), Player(COMPUTER, FIRST_LEVEL)), {"rounds": 3, "suits": 5, "first": 0}
        )

    def new_record(self, setup: Setup) -> Record:
        options = dict(setup.options)
        if options.get("first") == LOTS:
            options["first"] = secrets.randbelow(max(1, len(setup.players)))
        record = Record("lost-cities", setup.players, options)
        # A computer never looks at an open hand, so seeing its cards is one-sided help.
        return replace(record, assisted=self.open_hands(record) and any(p.level for p in setup.players))

    def rematch(self, session: Session[Match], same_deal: bool) -> Record:
        """The other side starts. With the same deal, everybody moves on a seat, to the rival's cards."""
        players, options = session.players, session.record.options
        if not same_deal:
            first = (session.states[0].starter + 1) % len(players)
            return self.new_record(Setup(players, {**options, "first": first}))
        options = with_head_start(options, session.state.head_start[::-1])  # It stays with its players.
        fresh = self.new_record(Setup((*players[1:], players[0]), options))
        return replace(fresh, code=session.record.code, prepared=session.branch(0).prepared)

    def tutorials(self) -> Sequence[Tutorial]:
        return [tutorial()]

    def open_hands(self, record: Record) -> bool:
        return is_on(record.options, "open_hands")

    def is_break(self, state: Match) -> bool:
        return state.round > 0 and not state.in_round

    def halves(self, state: Match) -> list[str]:
        return [str(lay) for lay in state.view(state.to_move).lays()]

    def completed(self, half: str) -> str:
        return f"{half} {DECK}"

    def pause_ms(self, session: Session[Match], people: Sequence[int]) -> int:
        if session.state.to_move is None:
            return 0
        return 800 if session.states[-2].to_move in people else 1500

    def describe(self, events: Sequence[Event], names: Sequence[str]) -> str:
        return wording.describe(events, names)

    def phrase(self, view: SeatView, move: str) -> str:
        mover = view.to_move
        if mover is not None and mover != view.viewer and view.holding(mover).hidden:
            return tr("A move from a hidden hand")
        return wording.advise(view, parse_move(move))

    def brief(self, view: SeatView, move: str) -> str:
        parsed = parse_move(move)
        if not isinstance(parsed, Turn):
            return wording.advise(view, parsed) if view.viewer == view.to_move else tr("Pass two cards")
        card = parsed.lay.card.name
        lay = tr("Play {card}", card=card) if parsed.lay.play else tr("Discard {card}", card=card)
        if parsed.source == DECK:
            return lay
        return tr("{lay}, take {card}", lay=lay, card=view.discards[parsed.source][-1].name)

    def readout(self, view: SeatView, names: Sequence[str], seat: int | None) -> Readout:
        return table_in_words(view.as_shown(), names)

    def progress(self, view: SeatView) -> str:
        return wording.round_title(view)
