"""What the commands for a household's records have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from boardgames.cli.inputs import warn
from boardgames.household.library import Library
from boardgames.household.migration import open_library
from boardgames.household.transfer.report import Report
from boardgames.language import tr
from boardgames.storage.folders import Folders


@contextmanager
def household() -> Iterator[Library]:
    """The data folder, brought up to date. Any trouble with it is told at the end."""
    yield (library := open_library(Folders.default()))
    library.retry(briefly=False)
    for notice in library.take_notices(forks=False):
        warn(notice)


def show_progress(done: int, total: int) -> None:
    """On a terminal only."""
    if total > 200 and (done % 50 == 0 or done == total - 1) and sys.stderr.isatty():
        line = f"{done:,} / {total:,}" if done < total - 1 else ""
        print(f"{line:20}", end="\r", file=sys.stderr, flush=True)


def print_report(report: Report, shared: bool = False) -> None:
    added = report.added()
    print(tr("Added: {records}.", records=", ".join(added)) if added else tr("Nothing new was added."))
    for remark in report.remarks():
        print(remark)
    for warning in report.warnings(shared):
        warn(warning)
