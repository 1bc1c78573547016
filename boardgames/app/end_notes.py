"""What an end screen says beyond the score. Each source in `SOURCES` may add notes to every game's."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, QTimer

from boardgames.app.context import AppContext
from boardgames.app.progress import progress_notes
from boardgames.host.end_note import EndNote
from boardgames.host.names import shown_name
from boardgames.household.statistics import rivalry
from boardgames.language import tr
from boardgames.storage.entry import Entry

_HISTORY_SECONDS, _PAUSE_MS = 0.1, 60
_MOST_NOTES = 6  # Two rows.

# It is given the game that has ended, and the games that ended before it, the oldest first.
Source = Callable[[Entry, Sequence[Entry]], Iterable[EndNote]]


def running_record(game: Entry, earlier: Sequence[Entry]) -> Iterable[EndNote]:
    found = rivalry(game, earlier)
    if found is None or found.games < 2:
        return
    names = [" & ".join(map(shown_name, side)) for side in found.names]
    if len(names) == 2:
        ahead = int(found.wins[1] > found.wins[0])
        text = f"{names[ahead]} {found.wins[ahead]} – {found.wins[1 - ahead]} {names[1 - ahead]}"
    else:
        ranked = sorted(zip(found.wins, names, strict=True), key=lambda each: -each[0])
        text = tr("Wins: {list}", list=" · ".join(f"{name} {wins}" for wins, name in ranked))
    if found.run > 1 and found.leader is not None:
        text = tr(
            "{record}, and {count} in a row for {name}",
            record=text,
            count=found.run,
            name=names[found.leader],
        )
    yield EndNote("people", text)


SOURCES: list[Source] = [running_record, progress_notes]


def end_notes(
    context: AppContext, game_id: str, page: QObject, again: Callable[[], object]
) -> tuple[EndNote, ...]:
    """For a game that is saved and over. While the history is still being read there are none yet.

    The page's `again` is then called in a moment, to ask once more.
    """
    history = context.library.history(_HISTORY_SECONDS)
    game = next((entry for entry in history if entry.id == game_id), None)
    if context.library.unread:
        QTimer.singleShot(_PAUSE_MS, page, again)
    if game is None or context.library.unread:
        return ()
    earlier = [entry for entry in reversed(history) if entry is not game and entry.updated <= game.updated]
    return tuple(note for source in SOURCES for note in source(game, earlier))[:_MOST_NOTES]
