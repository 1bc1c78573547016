"""The one way in. It adds records to those that are here, in any order and as often as it likes.

Making an `Intake` reads the items and changes nothing, so that it can say first what it would add.
"""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from boardgames.catalogue import GAMES
from boardgames.engine.game import BadFile, GameError, NewerVersion
from boardgames.engine.json_file import parse_json
from boardgames.engine.record import Record, name_key, record_bytes
from boardgames.household.kinds import REMOVED, file_kinds, record_kinds
from boardgames.household.library import Library
from boardgames.household.medals import MEDAL
from boardgames.household.old_records import OldRecords
from boardgames.household.people import MERGE, NAME, PERSON
from boardgames.household.transfer import sources
from boardgames.household.transfer.own_files import Progress, no_progress, own_files
from boardgames.household.transfer.report import Count, Report
from boardgames.household.transfer.sources import DamagedArchive, Item
from boardgames.language import Text
from boardgames.storage import deletions, versions
from boardgames.storage.admission import GameFile, admitted
from boardgames.storage.atomic import why_not_written, write_cache
from boardgames.storage.changes import Change, parse_change, standing
from boardgames.storage.entry import Entry
from boardgames.storage.file_names import KEY_LENGTH, checksum, is_old_name, is_own_name, is_whole
from boardgames.storage.reader import MAX_STORED_BYTES, exists, in_any_encoding
from boardgames.storage.settings import parse_settings

_GAME_ROLES = (sources.GAME, sources.DELETED_GAME, sources.LOOSE_GAME)
_CACHE_NAME = re.compile(r"[-0-9a-z]{10,80}\.[a-z]+")

T = TypeVar("T")


class _Game(NamedTuple):
    """Its file is read again when it is stored, so that memory needn't hold a whole backup."""

    item: Item
    name: str
    entry: Entry
    rewritten: bytes | None  # If it isn't stored as it came.

    def data(self) -> bytes:
        """Raises a GameError."""
        data = self.rewritten or self.item.read()
        if not is_whole(self.name, data):
            raise BadFile(Text("The file is damaged."))
        return data


class Intake:
    def __init__(
        self, library: Library, items: Sequence[Item], progress: Progress = no_progress, shared: bool = False
    ) -> None:
        """Raises DamagedArchive.

        In a `shared` folder, a file is waited for until it fits its name, and games that were removed for
        good stay so. From a backup, those come back to Recently deleted.
        """
        self.report = Report(Counter(), [], [], [str(text) for item in items for text in item.warnings])
        self.needless: set[str] = set()  # The names of items that what is here replaces.
        self._library, self._folders, self._shared = library, library.folders, shared
        self._old = OldRecords()
        self._changes = defaultdict[tuple[str, str], list[Change]](list)
        self._games = defaultdict[str, dict[str, _Game]](dict)
        self._files: dict[Path, bytes] = {}
        self._caches: dict[Path, Item] = {}
        self._found_deleted: dict[str, bool] = {}  # By key: whether every copy lay among the deleted.
        self._among_deleted: set[str] = set()
        self._contested: set[str] = set()  # The ids of games that have several versions.
        self._read(items, progress)
        self._choose_changes()
        self._choose_files()
        for game_id in list(self._games):
            self._choose_games(game_id)

    @property
    def is_empty(self) -> bool:
        return not (self._changes or self._games or self._files or self._caches)

    def apply(self, progress: Progress = no_progress) -> None:
        """Raises a GameError if the disk refuses. What was added by then stays, and harms nothing."""
        changes = [change for each in self._changes.values() for change in each]
        games = [game for each in self._games.values() for game in each.values()]
        total, done = len(changes) + len(games) + len(self._caches), itertools.count()

        def counted(things: Iterable[T]) -> Iterator[T]:
            for thing in things:
                progress(next(done), total)
                yield thing

        try:
            for change in counted(changes):
                self._folders.changes.add(change, now=True)
            game_files = filter(None, map(self._file_of, counted(games)))
            self._folders.files.write_many_now(itertools.chain(self._files.items(), game_files))
        except OSError as error:
            raise GameError(Text("Not everything was added. {cause}", cause=why_not_written(error))) from None
        for path, item in counted(self._caches.items()):
            with suppress(GameError):
                write_cache(path, [item.read()])
        deleted = {change.key[:KEY_LENGTH] for change in changes if change.kind == deletions.DELETED}
        for game_id in deleted | self._contested:
            self._library.files.stored(game_id)
        for key in {change.key for change in changes if change.kind == REMOVED}:
            kind, _, name = key.partition("/")
            if kind in file_kinds() and is_own_name(name) and self._value(REMOVED, key) is not None:
                self._folders.files.remove(self._folders.root / kind / name)

    # Reading.

    def _read(self, items: Sequence[Item], progress: Progress) -> None:
        # Old settings are understood only once the games have been seen.
        for done, item in enumerate(sorted(items, key=lambda item: item.role == sources.SETTINGS)):
            progress(done, len(items))
            try:
                self._take(item)
            except DamagedArchive:
                raise
            except NewerVersion:
                self.report.newer.append(item.name)
            except GameError:
                self.report.unreadable.append(item.name)
        experts = {item.name: item for item in items if item.role == "daily"}
        for medal in self._old.medals(lambda name: experts[name].read() if name in experts else b""):
            self._note_change(medal)
        for key in self._among_deleted:
            self._note_change(Change(deletions.DELETED, key, self._found_deleted[key]))

    def _take(self, item: Item) -> None:
        data, root = item.read(), self._folders.root
        if self._shared and not is_whole(item.name, data):
            raise BadFile(Text("The file is damaged."))
        if item.role in _GAME_ROLES:
            self._take_game(item, data)
        elif item.role == sources.CHANGE:
            self._note_change(parse_change(data))
            self.needless.add(item.name)
        elif item.role in sources.CACHES:
            is_wanted = item.role != "daily"  # Expert's games are read only for the medals.
            if is_wanted and _CACHE_NAME.fullmatch(item.name) and not exists(root / item.role / item.name):
                self._caches[root / item.role / item.name] = item
        else:
            self._take_json(item, in_any_encoding(data, partial(parse_json, max_bytes=MAX_STORED_BYTES))[0])

    def _take_json(self, item: Item, value: object) -> None:
        if item.role == sources.SETTINGS:
            for record in self._old.from_settings(parse_settings(value), item.modified()):
                if isinstance(record, Change):
                    self._note_change(record)
                else:
                    self._take_tally(item, record)
        elif (kind := file_kinds().get(item.role)) and kind.as_file:
            data = kind.as_file(value)[0]
            self._files[self._folders.root / kind.key / f"{checksum(data)}.json"] = data
            self.needless.add(item.name)
        else:
            convert = next(g.old_folders[item.role] for g in GAMES.values() if item.role in g.old_folders)
            change = convert(item.name.rpartition(".")[0], item.modified(), value)
            # Another copy of the file has another time.
            if all(each.value != change.value for each in self._folders.changes.of(change.kind, change.key)):
                self._note_change(change)

    def _take_tally(self, item: Item, record: Record) -> None:
        if record.tally and record.tally.steps() and not self._library.files.has(record.id or ""):
            data = record_bytes(record)
            self._take_game(item._replace(role=sources.GAME, read=lambda: data), data)

    def _take_game(self, item: Item, data: bytes) -> None:
        if is_own_name(item.name) and is_whole(item.name, data) and self._is_here(item.name):
            return
        seating = self._library.from_outside if item.role == sources.LOOSE_GAME else None
        parse = partial(admitted, modified=item.modified(), seating=seating)
        file = in_any_encoding(data, parse)[0] if is_old_name(item.name) else parse(data)
        entry = file.entry(with_facts=False)
        self._old.see(file)
        key, is_deleted = deletions.key_of(entry), item.role == sources.DELETED_GAME
        self._found_deleted[key] = is_deleted and self._found_deleted.get(key, True)
        if is_deleted and not is_own_name(item.name):
            self._among_deleted.add(key)
        if not self._is_here(file.name):
            self._games[entry.id][file.name] = _Game(item, file.name, entry, _if_rewritten(file, data))

    def _is_here(self, name: str) -> bool:
        return any(path.name == name for path in self._library.files.paths(name[:KEY_LENGTH]))

    def _note_change(self, change: Change) -> None:
        self._changes[change.kind, change.key].append(parse_change(change.to_bytes()))

    # Choosing what is new.

    def _choose_changes(self) -> None:
        here, kinds, counted = self._folders.changes, record_kinds(), defaultdict[str, set[str]](set)
        for (kind, key), changes in list(self._changes.items()):
            before = here.of(kind, key)
            self._changes[kind, key] = new = list(filter(here.is_news, standing(changes)))
            if not new:
                del self._changes[kind, key]
            elif kind == deletions.DELETED:
                self._count_deletion(key)
            elif kind == REMOVED:
                is_here = key in own_files(self._folders)
                self.report.counts[Count.REMOVED] += is_here and self._value(kind, key) is not None
            elif kind != PERSON and not (before and kind == MEDAL):
                value = self._value(kind, key)
                if value != (before[-1].value if before else None) and (value is not None or kind == MERGE):
                    counted[kind].add(kinds[kind].counts_as(key, value) if kind in kinds else key)
        for kind, things in counted.items():
            self.report.counts[kind] += len(things - {""})
        self._count_people()

    def _count_people(self) -> None:
        """By name, as namesakes are one."""
        new, here = set(), self._library.people
        for (kind, person), changes in self._changes.items():
            if kind == PERSON and self._value(MERGE, person) is None:
                names = (each.value.get("name") for each in changes if isinstance(each.value, dict))
                if name := next(filter(None, names), None):
                    new.add(name_key(str(self._value(NAME, person) or name)))
        self.report.counts[PERSON] = len(new - set(map(name_key, here.names() if here else ())))

    def _after(self, kind: str, key: str) -> list[Change]:
        return standing((*self._folders.changes.of(kind, key), *self._changes.get((kind, key), ())))

    def _value(self, kind: str, key: str) -> object:
        return next((change.value for change in reversed(self._after(kind, key))), None)

    def _will_be_deleted(self, key: str) -> bool:
        return deletions.says_deleted(self._after(deletions.DELETED, key))

    def _count_deletion(self, key: str) -> None:
        was, will_be = deletions.is_deleted(self._folders.changes, key), self._will_be_deleted(key)
        found = self._library.files.found(key[:KEY_LENGTH])
        if was != will_be and any(deletions.key_of(entry) == key for _, entry in found):
            self.report.counts[Count.DELETED_THERE if will_be else Count.BROUGHT_BACK] += 1

    def _choose_files(self) -> None:
        here = own_files(self._folders) if self._files else {}
        for path in list(self._files):
            kind = path.parent.name
            if f"{kind}/{path.name}" in here or self._value(REMOVED, f"{kind}/{path.name}") is not None:
                del self._files[path]
            else:
                self.report.counts[kind] += 1

    def _choose_games(self, game_id: str) -> None:
        files, coming = self._library.files, self._games[game_id]
        here, erasures = files.found(game_id), self._after(deletions.ERASED, game_id)
        listed, known = list(coming), set[str]()
        if here or len(coming) > 1 or erasures:
            self._contested.add(game_id)
            own, theirs = files.versions(here), self._versions(coming)
            kept = versions.unreplaced(list((own | theirs).items()))
            wanted = {
                name
                for name, version in kept
                if not (self._shared and deletions.covers(erasures, version, self._will_be_deleted))
            }
            self.needless.update(coming[name].item.name for name in theirs.keys() - wanted)
            self._games[game_id] = coming = {name: coming[name] for name in theirs if name in wanted}
            shown = versions.shown(kept)
            known = {version.path[-1] for _, version in versions.shown(list(own.items()))}
            listed = [name for name, each in shown if name in coming and each.path[-1] not in known]
            if listed and len(shown) > max(len(known), 1):
                self.report.counts[Count.PLAYED_TWICE] += 1
                known = set()
        for entry in (coming[name].entry for name in listed):
            if self._will_be_deleted(deletions.key_of(entry)):
                self.report.counts[Count.DELETED] += 1
            elif known:
                self.report.counts[Count.CONTINUED] += 1
            else:
                self.report.counts[Count.FINISHED if entry.over else Count.UNFINISHED] += 1
        if not coming:
            del self._games[game_id]

    def _versions(self, games: dict[str, _Game]) -> dict[str, versions.Version]:
        read = {}
        for name, game in games.items():
            with suppress(GameError):  # It has just been replaced in a shared folder.
                read[name] = admitted(game.data(), 0).version(game.entry.over)
        return read

    def _file_of(self, game: _Game) -> tuple[Path, bytes] | None:
        home = self._library.files.home(game.entry, self._will_be_deleted(deletions.key_of(game.entry)))
        try:
            return home / game.name, game.data()
        except GameError:
            self.report.unreadable.append(game.item.name)
            return None


def _if_rewritten(file: GameFile, data: bytes) -> bytes | None:
    return None if file.data == data else file.data
