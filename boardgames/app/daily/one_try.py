"""Keeps a challenge's cards and dice from whoever has yet to play it.

The app can't tell who is at the screen. So such a game is shown only from the challenge's page, where a name
is chosen first.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.app.daily.page import Choice, DailyPage, only_name
from boardgames.app.daily.standing import named_people
from boardgames.app.window.notices import Notice
from boardgames.engine.game import GameError
from boardgames.engine.record import Record, daily_kind, day_of
from boardgames.household import daily
from boardgames.household.daily_tries import first_tries, yet_to_finish
from boardgames.language import tr
from boardgames.storage.entry import continues

if TYPE_CHECKING:
    from boardgames.app.context import AppContext
    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.session import Session


def _is_open(context: AppContext, game: str, day: date) -> bool:
    history = context.history.whole()
    people = [person.id or "" for person in named_people(context)]
    return history is None or bool(yet_to_finish(history.tries, people, game, day))


def check_export(navigator: Navigator, record: Record) -> None:
    """Raises a GameError for a challenge that is under way, or is today's and still open to somebody."""
    context, today = navigator.context, navigator.date.today()
    if day := daily.day_dealt(record, today):
        kinds = {entry.kind for entry in context.library.unfinished() if entry.game == record.game}
        if daily_kind(day) in kinds or (day >= today and _is_open(context, record.game, day)):
            raise GameError(daily.NOT_EXPORTED)


def turns_away(navigator: Navigator, record: Record) -> bool:
    """For a finished game. If it would give a challenge away, that challenge's page opens instead."""
    context, today = navigator.context, navigator.date.today()
    day = daily.day_dealt(record, today)
    if day is None or not _is_open(context, record.game, day):
        return False
    navigator.pages.open_over(partial(DailyPage, choice=Choice(record.game, only_name(context), day, today)))
    words = tr("Somebody has yet to play this challenge. Choose your name to play it, or to review your try.")
    navigator.notices.add(Notice(words, False, passing=True))
    return True


def takes_over(navigator: Navigator, session: Session[Any]) -> bool:
    """For a game from a file. Whether something else was opened, since it is no way to a second try."""
    context, record = navigator.context, session.record
    day = day_of(record.kind)
    if day is None or record.game not in daily.challenges():
        return False
    if session.state.over:
        opened = context.library.open(session)
        opened.save()
        opened.close()
        return turns_away(navigator, session.record)
    history = context.history.whole()
    if history is None:
        words = tr("The games are still being read. Open this challenge again in a moment.")
        navigator.notices.add(Notice(words, False, passing=True))
        return True
    entries = [*history.tries, *context.library.unfinished()]
    own = first_tries(entries, record.game).get(context.people.id_of(record.players[0]) or "", {}).get(day)
    own = own or next((entry for entry in entries if entry.game_id == record.id), None)  # A guest's.
    if own is None:
        return False
    with suppress(GameError):
        if own.game_id == record.id and continues(record, context.library.record(own.id)):
            return False
    navigator.show_daily(record)
    words = tr("Each person has one try, so the copy wasn't opened. This is the try that counts.")
    navigator.notices.add(Notice(words, False, passing=True))
    return True
