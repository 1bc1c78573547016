"""The work of a migration."""

import time
from collections.abc import Container, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record, record_to_json
from boardgames.engine.session import Session
from boardgames.household import people
from boardgames.household.library import Library
from boardgames.household.old_records import OldRecords, old_names
from boardgames.household.transfer.automatic import back_up_before_migration
from boardgames.storage.admission import admitted
from boardgames.storage.changes import Change
from boardgames.storage.file_names import KEY_LENGTH
from boardgames.storage.reader import in_any_encoding, read_file
from boardgames.storage.settings import Settings


def convert(
    library: Library,
    settings: Settings,
    games: Sequence[Path],
    others: Sequence[Path],
    keys: Sequence[str],
    experts: Sequence[Path],
) -> None:
    """Takes what is old: games, files in a game's old folders, keys in the settings and Expert's games."""
    folders, old = library.folders, OldRecords()
    new_names = _read_games(games, old)
    converted = _read_others(library, others)
    if experts:
        _read_renamed_tries(library, new_names.keys(), old)
    if not (new_names or converted or keys or experts):
        return
    is_backed_up = back_up_before_migration(folders)
    values = {key: settings.get(key, None) for key in keys}
    records = (
        *old.from_settings(values, _modified(folders.settings)),
        *old.medals(lambda name: read_file(folders.daily / name)),
        *converted.values(),
    )
    for record in records:
        if isinstance(record, Change):
            folders.changes.add(record)
        else:
            _keep_tally(library, settings, record)
    if not (library.retry(briefly=False) and is_backed_up):
        return
    if names := old_names(values):
        known = people.People(settings)
        settings.set(people.RECENT, list(filter(None, (known.id_of(Player(name)) for name in names))))
    settings.remove(keys)
    for path in (*converted, *experts):
        folders.files.remove(path)
    for path, name in new_names.items():
        if name:
            folders.files.move(path, path.with_name(name))
        else:
            library.files.index.learn(path)
    for name in list(folders.files.listing(folders.deleted).names()):
        library.files.stored(name[:KEY_LENGTH])  # Which records the deletion.


def _read_games(paths: Sequence[Path], old: OldRecords) -> dict[Path, str | None]:
    """The new name of each that can be read, or None if it must be rewritten. The library tells of others."""
    names: dict[Path, str | None] = {}
    for path in paths:
        with suppress(GameError):
            data = read_file(path)
            file, _ = in_any_encoding(data, partial(admitted, modified=_modified(path)))
            old.see(file)
            names[path] = file.name if file.data == data else None
    return names


def _read_renamed_tries(library: Library, read: Container[Path], old: OldRecords) -> None:
    """After a migration that was cut short, a try can have its new name and no medal yet."""
    folders = library.folders
    for folder in (folders.history, folders.deleted):
        for name in folders.files.listing(folder).names():
            with suppress(GameError):
                if folder / name not in read and b"daily " in (data := read_file(folder / name)):
                    old.see_try(admitted(data, 0))


def _read_others(library: Library, paths: Sequence[Path]) -> dict[Path, Change]:
    converters = {name: each for game in GAMES.values() for name, each in game.old_folders.items()}
    converted = {}
    for path in paths:
        with suppress(GameError):  # The reader keeps a notice.
            parse = partial(converters[path.parent.name], path.stem, _modified(path))
            converted[path] = library.folders.changes.reader.read(path, parse)
    return converted


def _keep_tally(library: Library, settings: Settings, record: Record) -> None:
    if record.tally and record.tally.steps() and not library.files.has(record.id or ""):
        opened = library.open(Session(record))
        opened.save()
        opened.close()
    if settings.get(key := f"table/{record.game}", None) is None:
        settings.set(key, record_to_json(Record(record.game, record.players, record.options)))


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return time.time()
