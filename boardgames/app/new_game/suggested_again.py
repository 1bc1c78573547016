"""Lets a head start that Make it even gave follow the suggestion from one game to the next."""

from collections.abc import Sequence
from dataclasses import replace

from boardgames.app.context import AppContext
from boardgames.engine.head_start import given, with_head_start
from boardgames.engine.record import Record
from boardgames.household.head_starts import Gaps, Table


def note_suggestion(context: AppContext, game: str, points: Sequence[int]) -> None:
    context.settings.set(f"suggested/{game}", sorted(points))


def suggested_again(context: AppContext, record: Record) -> Record:
    """For a rematch. A head start that somebody typed stays as it is."""
    points = sorted(given(record.options))
    if not points or points != context.settings.get(f"suggested/{record.game}", list[int]()):
        return record
    if (history := context.history.whole()) is None:
        return record
    gaps, players = Gaps(record.game), tuple(map(context.people.as_now, record.players))
    gaps.add(history.finished[::-1])
    suggestion = gaps.suggest(Table.set_for(record.game, players, with_head_start(record.options, ())))
    if suggestion.unknown:
        return record
    note_suggestion(context, record.game, suggestion.points)
    return replace(record, options=with_head_start(record.options, suggestion.points))
