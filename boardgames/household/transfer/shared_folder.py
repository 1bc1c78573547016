"""One exchange with a folder that several computers see.

Each computer keeps a copy of all its records in a subfolder of its own, and reads the others'. A file's name
holds its checksum, so comparing names finds what is new, and a file that has half arrived gives itself away.
Nothing is remembered between exchanges, so nothing can be remembered wrongly.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from boardgames.engine.game import GameError
from boardgames.engine.record import SUFFIX
from boardgames.household.kinds import file_kinds
from boardgames.household.library import Library
from boardgames.household.transfer import sources
from boardgames.household.transfer.intake import Intake
from boardgames.household.transfer.own_files import Progress, no_progress, own_files, record_places
from boardgames.household.transfer.report import Report
from boardgames.language import Text
from boardgames.storage.atomic import why_not_written, write_atomically, write_many
from boardgames.storage.file_names import checksum, has_suffix, is_own_name, is_whole
from boardgames.storage.folders import Folders
from boardgames.storage.reader import read_file


class Exchange(NamedTuple):
    report: Report
    brought_news: bool
    sent: int  # Files.
    others: int  # Computers.


class _Shared(NamedTuple):
    role: str
    folder: str
    file: os.DirEntry[str]


def exchange(library: Library, shared: Path, progress: Progress = no_progress) -> Exchange:
    """Raises a GameError. The folder is never made, since a missing one is a drive that isn't plugged in."""
    folders, computers = library.folders, _computers(library.folders, shared)
    _take_in_copies(library)
    try:
        own = shared / (sources.SHARED_PREFIX + _computer_id(folders))
        found = {computer: list(_files_of(computer)) for computer in computers}
        here = _own_records(folders)
        items = [
            sources.file_item(each.role, each.folder, each.file.name)
            for files in found.values()
            for each in files
            if each.file.name not in here
        ]
        intake = Intake(library, items, progress, shared=True)
        if not intake.is_empty:
            intake.apply(progress)
            here = _own_records(folders)
        sent = _publish(folders, here, own, found.get(own, []), intake.needless, progress)
    except OSError as error:
        reason = Text("The shared folder can't be written to. {cause}", cause=why_not_written(error))
        raise GameError(reason) from None
    return Exchange(intake.report, not intake.is_empty, sent, len(found.keys() - {own}))


def _computers(folders: Folders, shared: Path) -> list[Path]:
    try:
        names = sorted(os.listdir(shared))  # noqa: PTH208
    except (OSError, ValueError):
        raise GameError(
            Text("The folder {folder} can't be reached. Is its drive plugged in?", folder=shared)
        ) from None
    if shared.resolve().is_relative_to(folders.root.resolve()):
        raise GameError(Text("That is the app's own data folder. Choose one that both computers see."))
    paths = (shared / name for name in names if name.startswith(sources.SHARED_PREFIX))
    return [path for path in paths if os.path.isdir(path / "games") or os.path.isdir(path / "changes")]  # noqa: PTH112


def _computer_id(folders: Folders) -> str:
    """It is filed under where the data folder lies, so that a copy of that folder gets its own."""
    folders.identity.mkdir(parents=True, exist_ok=True)
    path = folders.identity / checksum(os.fsencode(f"{folders.root.resolve()} {folders.root.stat().st_ino}"))
    if not path.exists():
        write_atomically(path, os.urandom(16).hex().encode())
    return checksum(path.read_bytes())[:12]


def _take_in_copies(library: Library) -> None:
    """Games that were copied in by hand travel under their own names."""
    for folder in library.files.places:
        for name in list(library.folders.files.listing(folder).names()):
            is_copy = not is_own_name(name) and has_suffix(name, SUFFIX)
            if is_copy and (learned := library.files.index.learn(folder / name)):
                library.files.stored(learned[1].id)


def _own_records(folders: Folders) -> dict[str, str | tuple[str, bytes]]:
    """By name: a place in the data folder, or else a place in the shared one and what to put there."""
    records: dict[str, str | tuple[str, bytes]] = {}
    kinds = file_kinds()
    for place in record_places(folders):
        folder, _, name = place.rpartition("/")
        if folder not in kinds and is_own_name(name):
            records[name] = place
    for place, data in own_files(folders, trusting=True).items():
        records[place.rpartition("/")[2]] = place, data
    return records


def _files_of(computer: Path) -> Iterator[_Shared]:
    """Whatever else a sync tool or a desktop leaves there is passed over."""
    folders = [(str(computer / kind), kind) for kind in file_kinds()]
    for name, role in (("games", sources.GAME), ("changes", sources.CHANGE)):
        folders += [(each.path, role) for each in _scanned(str(computer / name))]
    for folder, role in folders:
        yield from (_Shared(role, folder, file) for file in _scanned(folder) if is_own_name(file.name))


def _scanned(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


def _publish(
    folders: Folders,
    records: dict[str, str | tuple[str, bytes]],
    own: Path,
    published: list[_Shared],
    needless: set[str],
    progress: Progress,
) -> int:
    """A file goes from there only once what replaces it is there. That it is missing here is no reason."""
    sizes, root = {each.file.name: _size(each.file) for each in published}, str(folders.root)
    wanted = [
        (name, record)
        for name, record in records.items()
        if sizes.get(name, -1) != (_size(f"{root}/{record}") if isinstance(record, str) else len(record[1]))
    ]
    sent, missed = list[str](), list[str]()

    def files() -> Iterator[tuple[Path, bytes]]:
        for done, (name, record) in enumerate(wanted):
            progress(done, len(wanted))
            try:
                place, data = (
                    (record, read_file(folders.root / record)) if isinstance(record, str) else record
                )
            except GameError:  # It has just been replaced, so the next exchange sends the new one.
                missed.append(name)
                continue
            if is_whole(name, data):
                sent.append(name)
                # A memory stick holds only so many names in one folder.
                yield own / (f"games/{name[0]}/{name}" if name.endswith(SUFFIX) else place), data

    for folder in (own, own / "games"):
        folder.mkdir(exist_ok=True)
    if wanted:
        write_many(files())
    for each in published if not missed else ():
        if each.file.name in needless and each.file.name not in records:
            Path(each.file.path).unlink(missing_ok=True)
    return len(sent)


def _size(file: str | os.DirEntry[str]) -> int | None:
    try:
        return (os.stat(file) if isinstance(file, str) else file.stat()).st_size  # noqa: PTH116
    except OSError:
        return None
