"""A match or a tally as a score pad."""

from typing import Any

from boardgames.engine.tally import Scored
from boardgames.games.lost_cities.engine.cards import SUITS
from boardgames.games.lost_cities.engine.tally import entered_rounds
from boardgames.games.lost_cities.paper.score_pad import Pad
from boardgames.host.names import names_by_side, seat_names
from boardgames.host.timeline import Timeline
from boardgames.views.paper.parts import date_of


def as_it_stands(timeline: Timeline[Any]) -> Pad:
    view, date = timeline.view(None), date_of(timeline.started)
    sides = list(map(view.side_of, range(view.seats)))
    first, second = names_by_side(seat_names(timeline.players, timeline.game), sides)
    if isinstance(view, Scored):
        rounds, suits = int(view.options["rounds"]), SUITS[: int(view.options["suits"])]
        return Pad(tuple(entered_rounds(view)), rounds, suits, (first, second), date, view.head_start)
    views = (timeline.view(None, made) for made in range(1, timeline.length + 1))
    tables = tuple({each.round: each for each in views}.values())
    return Pad(tables, view.rounds, view.suits, (first, second), date, view.head_start)
