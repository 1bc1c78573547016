"""Lets a head start that Make it even gave follow the suggestion from one game to the next."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from boardgames.app.context import AppContext
from boardgames.app.page import Page
from boardgames.app.slices import Slices
from boardgames.engine.head_start import given, with_head_start
from boardgames.engine.record import Record
from boardgames.household.head_starts import Table, gaps_in


def note_suggestion(context: AppContext, game: str, points: Sequence[int]) -> None:
    context.settings.set(f"suggested/{game}", sorted(points))


def play_rematch(page: Page, record: Record) -> None:
    """A long history takes a few slices of time first. Nothing starts if the page is left meanwhile."""

    def work() -> Iterator[None]:
        again = yield from _suggested_again(page.context, record)
        if page.navigator.pages.page is page:
            page.navigator.play(again)

    Slices(page).run(work(), page.context.history.patience)


def _suggested_again(context: AppContext, record: Record) -> Generator[None, None, Record]:
    """A head start that somebody typed stays as it is."""
    points = sorted(given(record.options))
    if not points or points != context.settings.get(f"suggested/{record.game}", list[int]()):
        return record
    if (history := context.history.whole()) is None:
        return record
    gaps = yield from gaps_in(history.finished[::-1], record.game)
    players = tuple(map(context.people.as_now, record.players))
    suggestion = gaps.suggest(Table.set_for(record.game, players, with_head_start(record.options, ())))
    if suggestion.unknown:
        return record
    note_suggestion(context, record.game, suggestion.points)
    return replace(record, options=with_head_start(record.options, suggestion.points))
