"""A deletion is a change that names one version of a game. So a game that was played on elsewhere stays."""

from collections.abc import Callable, Sequence

from boardgames.storage.changes import Change, Changes
from boardgames.storage.entry import Entry
from boardgames.storage.versions import Version

DELETED = "deleted"
# Once a deleted game's file is removed, this lists its positions, so that no earlier version comes back.
ERASED = "erased"


def key_of(entry: Entry) -> str:
    return f"{entry.game_id} {entry.fingerprint}"


def found_deleted(entry: Entry, deleted: bool = True) -> Change:
    """For a game of which nothing tells but the folder that it lies in, as in earlier releases."""
    return Change(DELETED, key_of(entry), deleted)


def is_deleted(changes: Changes, key: str) -> bool:
    return says_deleted(changes.of(DELETED, key))


def says_deleted(standing: Sequence[Change]) -> bool:
    """If one computer deletes a game while another brings it back, it stays."""
    return bool(standing) and all(change.value is True for change in standing)


def erasure(entry: Entry, version: Version) -> Change:
    return Change(
        ERASED, entry.game_id, {"deletion": key_of(entry), "positions": " ".join(sorted(version.seen))}
    )


def covers(erasures: Sequence[Change], version: Version, is_still_deleted: Callable[[str], bool]) -> bool:
    """Whether the version is, or leads to, one that some computer has removed for good."""
    return any(
        is_still_deleted(str(note.get("deletion"))) and version.path[-1] in str(note.get("positions")).split()
        for note in (change.value for change in erasures)
        if isinstance(note, dict)
    )
