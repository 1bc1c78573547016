"""Two people's games against each other. Each side of a pair is numbered 0 or 1."""

from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from boardgames.engine.record import Player
from boardgames.household.head_starts import Gaps, Suggestion, Table
from boardgames.household.people import person_of
from boardgames.household.statistics import REAL_GAMES, Play, WinLoss
from boardgames.storage.entry import Entry

_MOST_STEPS = 100  # Of the head start over time. A chart shows no more.


class Meeting(NamedTuple):
    """A game that had the two on different sides, whoever else played."""

    plays: tuple[Play, Play]
    winner: int | None  # Whoever finished ahead of the other.

    @property
    def entry(self) -> Entry:
        return self.plays[0].entry

    @property
    def is_level(self) -> bool:
        """Whether neither started ahead of the other."""
        return self.plays[0].head_start == self.plays[1].head_start

    def lead(self, side: int) -> int:
        """Without head starts."""
        return self.plays[side].score - self.plays[1 - side].score

    def favours(self, side: int) -> bool:
        return self.plays[side].head_start > self.plays[1 - side].head_start


def first_pair(players: Sequence[Player], side_of: Callable[[int], int], kind: str) -> list[str]:
    """The ids of the first two people on different sides, or none. A practice game counts for no pair."""
    people = [(person, side_of(seat)) for seat, each in enumerate(players) if (person := person_of(each))]
    rivals = ([a, b] for (a, one), (b, other) in combinations(people, 2) if a != b and one != other)
    return next(rivals, []) if kind == "normal" else []


def meetings(plays: Iterable[Play], other: str, game: str) -> list[Meeting]:
    """Of one person's plays, in their order."""
    found = []
    for play in plays:
        if play.entry.game == game and play.entry.category in REAL_GAMES:
            people = list(map(person_of, play.entry.players))
            if people.count(other) == 1 and (rival := Play(play.entry, people.index(other))) in play.rivals:
                winner = {WinLoss.WIN: 0, WinLoss.LOSS: 1}.get(play.against(rival))
                found.append(Meeting((play, rival), winner))
    return found


def wins(met: Iterable[Meeting]) -> Counter[int | None]:
    """By side, and the draws under None."""
    return Counter(meeting.winner for meeting in met)


def runs(met: Iterable[Meeting]) -> list[list[Meeting]]:
    """Each of one person's wins, or of draws."""
    return [list(run) for _, run in groupby(met, key=lambda meeting: meeting.winner)]


def by_variant(met: Iterable[Meeting]) -> list[list[Meeting]]:
    """Those whose scores compare, the latest first."""
    variants = defaultdict[tuple[object, ...], list[Meeting]](list)
    for meeting in met:
        variants[len(meeting.entry.players), *sorted(meeting.entry.options.items())].append(meeting)
    return sorted(variants.values(), key=lambda own: own[-1].entry.updated, reverse=True)


def suggestions(
    entries: Sequence[Entry], met: Sequence[Meeting], table: Table
) -> Generator[None, None, list[tuple[Entry, Suggestion]]]:
    """What was suggested for the table after each meeting, or evenly spaced ones. The last is today's.

    Takes everybody's games, the oldest first, and yields wherever it can pause.
    """
    wanted = {meeting.entry.id for meeting in met[:: len(met) // _MOST_STEPS + 1]} - {met[-1].entry.id}
    gaps, found = Gaps(met[0].entry.game), []
    for number, entry in enumerate(entries):
        gaps.add([entry])
        if entry.id in wanted:
            found.append((entry, gaps.suggest(table)))
        if entry.id in wanted or not number % 250:
            yield
    return [*found, (met[-1].entry, gaps.suggest(table))]
