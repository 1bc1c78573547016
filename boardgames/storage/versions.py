"""Which of several files with one game id count.

A version has been through some positions: those that lead to it, and those that it took back or corrected.
It replaces another if it has been through all of the other's. No clock has a say, and the relation is
transitive, so the order in which files arrive makes no difference.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from boardgames.engine.record import Record
from boardgames.storage.entry import setup_of, steps

KEY = "lineage"  # In a stored game's file.


@dataclass(frozen=True)
class Version:
    record: Record
    over: bool
    saves: int = 0  # Orders versions that have been through the same positions.
    replaced: frozenset[str] = frozenset()  # The positions that were taken back or corrected.
    has_summary: bool = False  # A file from a data folder has, and an export hasn't.

    @classmethod
    def of(cls, record: Record, over: bool, top: Any) -> "Version":
        """`top` is the file's JSON."""
        lineage = top.get(KEY) if isinstance(top.get(KEY), dict) else {}
        saves, replaced = lineage.get("saves"), lineage.get("replaces")
        marks = frozenset(replaced.split() if isinstance(replaced, str) else ())
        return cls(record, over, saves if type(saves) is int else 0, marks, "summary" in top)

    def lineage(self) -> dict[str, Any]:
        return {"saves": self.saves} | (
            {"replaces": " ".join(sorted(self.replaced))} if self.replaced else {}
        )

    @cached_property
    def path(self) -> list[str]:
        """A mark for each position from the start. The last is where it stands."""
        digest = hashlib.sha256(setup_of(self.record).encode())
        marks = [digest.hexdigest()[:12]]
        for step in _settled_steps(self.record):
            digest.update(step.encode("utf-8", "backslashreplace") + b"\n")
            marks.append(digest.hexdigest()[:12])
        return marks

    @cached_property
    def seen(self) -> frozenset[str]:
        return self.replaced.union(self.path)

    def followed_by(self, record: Record, over: bool) -> "Version":
        later, before = (
            Version(record, over, self.saves + 1, self.replaced, True),
            _settled_steps(self.record),
        )
        same_setup = (record.players, record.options) == (self.record.players, self.record.options)
        if same_setup and _settled_steps(record)[: len(before)] == before:
            return later
        return replace(later, replaced=self.seen.difference(later.path))

    def rank(self) -> tuple[Any, ...]:
        """Decides between versions that have been through the same positions."""
        record = self.record
        moment = datetime.fromisoformat(record.updated).timestamp() if record.updated else 0
        return self.saves, self.over, len(record.helped), self.has_summary, -moment if self.over else moment


Named = tuple[str, Version]  # With its file's name.


def unreplaced(versions: Sequence[Named]) -> list[Named]:
    """The files that must be kept."""
    return [
        (name, each)
        for name, each in versions
        if not any(
            other.seen > each.seen or (other.seen == each.seen and (other.rank(), by) > (each.rank(), name))
            for by, other in versions
        )
    ]


def shown(kept: Sequence[Named]) -> list[Named]:
    """Of those, the ones to list. An export continues a game without knowing what was taken back in it."""

    def is_continued(name: str, each: Version, others: Iterable[Named]) -> bool:
        return any(
            (other.rank(), by) > (each.rank(), name)
            if other.path == each.path
            else each.path[-1] in other.path and other.path[-1] not in each.seen
            for by, other in others
        )

    return [(name, each) for name, each in kept if not is_continued(name, each, kept)]


def _settled_steps(record: Record) -> tuple[str, ...]:
    """A tally's draft is no position, as half a move isn't."""
    return replace(record.tally, draft=()).steps() if record.tally else steps(record)
