"""What an end screen says beyond the score. Each source in `SOURCES` may add notes to every game's.

It needs no Qt, since `boardgames host` uses it too.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from boardgames.app.head_start_words import shrinking_notes
from boardgames.app.progress import progress_notes
from boardgames.host.end_note import EndNote
from boardgames.host.names import shown_name
from boardgames.household.history import History
from boardgames.household.people import person_of
from boardgames.household.statistics import Play, rivalry
from boardgames.language import speaking, tr
from boardgames.storage.entry import Entry
from boardgames.storage.index import parts

_MOST_NOTES = 6  # Two rows.

Notes = dict[str, tuple[EndNote, ...]]  # By language.

# It is given the game that has ended, by id each of its people's plays until then, and everybody's earlier
# games, all with the oldest first. It yields None wherever it can pause.
Source = Callable[[Entry, Mapping[str, Sequence[Play]], Sequence[Entry]], Iterable[EndNote | None]]


def running_record(
    game: Entry, plays: Mapping[str, Sequence[Play]], earlier: Sequence[Entry]
) -> Iterable[EndNote | None]:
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
    if found.helped:
        text = tr("{record} · {count:,} of them with a head start", record=text, count=found.helped)
    if found.run > 1 and found.leader is not None:
        text = tr(
            "{record}, and {count} in a row for {name}",
            record=text,
            count=found.run,
            name=names[found.leader],
        )
    yield EndNote("people", text)


SOURCES: list[Source] = [running_record, shrinking_notes, progress_notes]


def notes_on(game: Entry, history: History, languages: Iterable[str]) -> Iterator[Notes | None]:
    """For a finished game, in the history or not. It yields None wherever it can pause, then the notes."""
    people, plays = [person_of(player) for player in game.players], dict[str, list[Play]]()
    for seat, person in enumerate(people):
        if person and people.count(person) == 1:
            plays[person] = []
            for part in parts(history.plays.get(person, ())):
                plays[person] += (play for play in part if _is_before(play.entry, game))
                yield None
            plays[person].append(Play(game, seat))
    earlier: list[Entry] = []
    for entries in parts(history.finished[::-1]):
        earlier += (entry for entry in entries if _is_before(entry, game))
        yield None
    by_language = {}
    for language in languages:
        steps, notes = (note for source in SOURCES for note in source(game, plays, earlier)), list[EndNote]()
        while True:
            with speaking(language):  # Step by step, or the language would hold during the pauses too.
                taken = list(islice(steps, 1))
            if not taken:
                break
            notes += filter(None, taken)
            yield None
        by_language[language] = tuple(notes[:_MOST_NOTES])
    yield by_language


def _is_before(entry: Entry, game: Entry) -> bool:
    if entry.updated != game.updated:
        return entry.updated < game.updated
    return (entry.game_id, entry.fingerprint) != (game.game_id, game.fingerprint)
