"""The kinds of record other than games, and the words in which a restore counts them.

A change of any kind is stored, backed up and exchanged. One that isn't named here only goes unmentioned.
"""

from typing import Any

from boardgames.catalogue import GAMES
from boardgames.definition import RecordKind
from boardgames.language import trn

ASSISTANCE = "assistance"  # By game and company. The value has each person's help.
LESSON = "lesson"  # By "PERSON/GAME/THEME".
PUZZLE = "puzzle"  # By "PERSON/PUZZLE".
REMOVED = "removed"  # By "KIND/FILE", for a kind that is kept as files. The value is what the file held.


def _people_changed(count: int) -> str:
    return trn("{count:,} change to a person", "{count:,} changes to people", count)


def _medal_won(key: str, grade: Any) -> str:
    """A try's grade may be too low for one."""
    return key if isinstance(grade, dict) and grade.get("medal") else ""


_SHARED = (
    RecordKind("person", lambda count: trn("{count:,} person", "{count:,} people", count)),
    *(RecordKind(key, _people_changed) for key in ("name", "merge", "colour")),
    RecordKind(
        "medal", lambda count: trn("{count:,} medal", "{count:,} medals", count), counts_as=_medal_won
    ),
    RecordKind(LESSON, lambda count: trn("{count:,} lesson done", "{count:,} lessons done", count)),
    RecordKind(PUZZLE, lambda count: trn("{count:,} puzzle tried", "{count:,} puzzles tried", count)),
)


def record_kinds() -> dict[str, RecordKind]:
    return {kind.key: kind for kind in (*_SHARED, *(k for game in GAMES.values() for k in game.record_kinds))}


def file_kinds() -> dict[str, RecordKind]:
    return {key: kind for key, kind in record_kinds().items() if kind.as_file}
