"""What an end screen says beyond the score. Each source in `SOURCES` may add notes to every game's."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from PySide6.QtCore import QObject

from boardgames.app.context import AppContext
from boardgames.app.progress import progress_notes
from boardgames.app.slices import Slices
from boardgames.host.end_note import EndNote
from boardgames.host.names import shown_name
from boardgames.household.people import person_of
from boardgames.household.statistics import Play, rivalry
from boardgames.language import tr
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

_MOST_NOTES = 6  # Two rows.

# It is given the game that has ended, and by id each of its people's plays until then, the oldest first.
# It yields None wherever it can pause.
Source = Callable[[Entry, Mapping[str, Sequence[Play]]], Iterable[EndNote | None]]


def running_record(game: Entry, plays: Mapping[str, Sequence[Play]]) -> Iterable[EndNote | None]:
    fewest = min(plays.values(), key=len, default=())
    found = yield from rivalry(game, [play.entry for play in fewest[:-1]])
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
    """For a game that is saved and over. While they are being worked out there are none yet.

    The page's `again` is then called when they are ready, to ask once more.
    """
    game = context.library.entry(game_id)
    if game is None or not game.over:
        return ()
    return (page.findChild(_Notes) or _Notes(context, page)).of(game, again)


class _Notes(Slices):
    def __init__(self, context: AppContext, page: QObject) -> None:
        super().__init__(page)
        self._history = context.history
        self._game: Entry | None = None
        self._notes: tuple[EndNote, ...] = ()
        self._again: Callable[[], object] | None = None

    def of(self, game: Entry, again: Callable[[], object]) -> tuple[EndNote, ...]:
        if game != self._game:
            self._game, self._notes, self._again = game, (), None
            self.run(self._work_out(game), self._history.patience)
        self._again = again
        return self._notes

    def _work_out(self, game: Entry) -> Iterator[None]:
        while (history := self._history.whole(0.002)) is None:
            yield
        people, plays = [person_of(player) for player in game.players], dict[str, list[Play]]()
        for seat, person in enumerate(people):
            if person and people.count(person) == 1:
                plays[person] = []
                for part in parts(history.plays.get(person, ())):
                    plays[person] += (play for play in part if _is_before(play.entry, game))
                    yield
                plays[person].append(Play(game, seat))
        notes = []
        for note in (note for source in SOURCES for note in source(game, plays)):
            notes += [note] if note else []
            yield
        self._notes = tuple(notes[:_MOST_NOTES])
        if self._again:
            self._again()


def _is_before(entry: Entry, game: Entry) -> bool:
    if entry.updated != game.updated:
        return entry.updated < game.updated
    return (entry.game_id, entry.fingerprint) != (game.game_id, game.fingerprint)
