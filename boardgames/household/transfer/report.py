"""What an intake adds, in words."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from boardgames.engine.game import excerpt
from boardgames.household.kinds import record_kinds
from boardgames.language import tr, trn


class Count(Enum):
    FINISHED = auto()
    UNFINISHED = auto()
    CONTINUED = auto()
    BROUGHT_BACK = auto()
    DELETED = auto()  # It comes as a deleted game.
    DELETED_THERE = auto()  # It is here, and its deletion comes.
    REMOVED = auto()  # Likewise, a record that is a file.
    PLAYED_TWICE = auto()


_GAMES: dict[Count, Callable[[int], str]] = {
    Count.FINISHED: lambda n: trn("{count:,} finished game", "{count:,} finished games", n),
    Count.UNFINISHED: lambda n: trn("{count:,} game to continue", "{count:,} games to continue", n),
    Count.CONTINUED: lambda n: trn(
        "{count:,} later version of a game", "{count:,} later versions of games", n
    ),
    Count.BROUGHT_BACK: lambda n: trn("{count:,} game brought back", "{count:,} games brought back", n),
    Count.DELETED: lambda n: trn(
        "{count:,} game in Recently deleted", "{count:,} games in Recently deleted", n
    ),
}
_REMARKS: dict[Count, Callable[[int], str]] = {
    Count.PLAYED_TWICE: lambda n: trn(
        "{count:,} game was played on in two places. Both versions are kept.",
        "{count:,} games were played on in two places. Both versions of each are kept.",
        n,
    ),
    Count.DELETED_THERE: lambda n: trn(
        "{count:,} of your games was deleted there, and moves to Recently deleted.",
        "{count:,} of your games were deleted there, and move to Recently deleted.",
        n,
    ),
    Count.REMOVED: lambda n: trn(
        "{count:,} thing that you made was replaced or removed there, and goes here too.",
        "{count:,} things that you made were replaced or removed there, and go here too.",
        n,
    ),
}


class Report(NamedTuple):
    counts: Counter[Count | str]  # A string is a kind of record.
    newer: list[str]  # The names of files that a newer version wrote.
    unreadable: list[str]
    doubts: list[str]  # About a typed file.

    def added(self) -> list[str]:
        """Such as "3 finished games"."""
        totals = Counter({words: self.counts[count] for count, words in _GAMES.items()})
        for kind in record_kinds().values():
            totals[kind.counted] += self.counts[kind.key]
        return [words(count) for words, count in totals.items() if count]

    def remarks(self) -> list[str]:
        return [words(self.counts[count]) for count, words in _REMARKS.items() if self.counts[count]]

    def warnings(self, shared: bool = False) -> list[str]:
        found = list(self.doubts)
        if self.newer:
            files = _listed(self.newer)
            found.append(
                tr("Left alone, because a newer version of Boardgames wrote it: {files}", files=files)
            )
        if self.unreadable and shared:
            count = len(set(self.unreadable))
            found.append(
                trn("{count:,} file is still arriving.", "{count:,} files are still arriving.", count)
            )
        elif self.unreadable:
            found.append(tr("Left alone, because it can't be read: {files}", files=_listed(self.unreadable)))
        return found


def _listed(names: list[str]) -> str:
    return excerpt(names[0]) + (f" (+{len(names) - 1})" if names[1:] else "")
