"""Adds the records of a backup, a data folder or one file."""

from collections.abc import Callable
from pathlib import Path

from boardgames.engine.game import BadFile, GameError, NewerVersion, excerpt
from boardgames.household.kinds import REMOVED
from boardgames.household.library import Library
from boardgames.household.transfer import sources
from boardgames.household.transfer.intake import Intake
from boardgames.household.transfer.own_files import Progress, no_progress
from boardgames.household.transfer.report import Report
from boardgames.language import Text
from boardgames.storage.file_names import checksum


def restore(
    library: Library,
    path: Path,
    progress: Progress = no_progress,
    agrees: Callable[[Report, bool], bool] = lambda report, is_empty: True,
) -> Report:
    """Nothing changes before `agrees` does. Raises a GameError that names the source and the cause."""
    try:
        with sources.opened(path) as items:
            intake = Intake(library, items, progress)
            _refuse_if_unusable(intake.report, items)
            removed = _removed_file(library, items[0]) if path.is_file() and len(items) == 1 else None
            if removed:
                intake.report.counts[items[0].role] += 1
            if not agrees(intake.report, intake.is_empty and not removed):
                return intake.report
            if removed:
                library.folders.changes.set(REMOVED, removed, None)
                Intake(library, items).apply()
            intake.apply(progress)
    except BadFile as error:
        name = excerpt(path.name or str(path))
        raise GameError(Text("“{file}” can't be restored. {cause}", file=name, cause=error.reason)) from None
    return intake.report


def _refuse_if_unusable(report: Report, items: list[sources.Item]) -> None:
    records = sum(item.role not in sources.CACHES for item in items)
    if records and len(report.newer) + len(report.unreadable) >= records:
        if report.newer:
            raise NewerVersion(Text("The file comes from a newer version of Boardgames. Update to open it."))
        raise BadFile(Text("None of its files can be read."))


def _removed_file(library: Library, item: sources.Item) -> str | None:
    """Whoever asks for one sheet by its own file wants it, even if it was removed once."""
    key = f"{item.role}/{checksum(item.read())}.json"
    return key if library.folders.changes.get(REMOVED, key) is not None else None
