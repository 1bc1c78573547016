"""What an end screen says beyond the score. Each source in `SOURCES` may add notes to every game's."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QObject, QTimer

from boardgames.app.context import AppContext
from boardgames.app.progress import progress_notes
from boardgames.host.end_note import EndNote
from boardgames.host.names import shown_name
from boardgames.household.people import person_of
from boardgames.household.statistics import Play, rivalry
from boardgames.language import tr
from boardgames.storage.entry import Entry

_PAUSE_MS = 100
_MOST_NOTES = 6  # Two rows.

# It is given the game that has ended, and by id each of its people's plays until then, the oldest first.
Source = Callable[[Entry, Mapping[str, Sequence[Play]]], Iterable[EndNote]]


def running_record(game: Entry, plays: Mapping[str, Sequence[Play]]) -> Iterable[EndNote]:
    found = rivalry(game, (play.entry for play in min(plays.values(), key=len, default=())[:-1]))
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
    history = context.history.whole()
    if history is None:
        QTimer.singleShot(_PAUSE_MS, page, again)
    game = context.library.entry(game_id)
    if history is None or game is None or not game.over:
        return ()
    people = [person_of(player) for player in game.players]
    plays = {
        person: [
            *(play for play in history.plays.get(person, ()) if _is_before(play.entry, game)),
            Play(game, seat),
        ]
        for seat, person in enumerate(people)
        if person and people.count(person) == 1
    }
    return tuple(note for source in SOURCES for note in source(game, plays))[:_MOST_NOTES]


def _is_before(entry: Entry, game: Entry) -> bool:
    if entry.updated != game.updated:
        return entry.updated < game.updated
    return (entry.game_id, entry.fingerprint) != (game.game_id, game.fingerprint)
