"""Knows the summary of each stored game's file. The files are the truth, and the index only a cache."""

import json
import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from boardgames.engine.game import GameError
from boardgames.engine.record import SUFFIX, Player
from boardgames.storage.admission import GameFile, Seating, admitted
from boardgames.storage.atomic import remove_temporary_files, write_cache
from boardgames.storage.entry import Entry
from boardgames.storage.file_names import has_suffix, is_old_name, is_own_name
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader
from boardgames.storage.reviews import Reviews

# The cache has a line for each so many games, so that it can be read and written a little at a time.
_HEADER = b"boardgames-index 7 %08x "
_PART = 250
# Reading a few new games again is quicker than writing a large cache, so it may lag by one in this many.
_LAG = 500

Stamp = tuple[int, int]  # A file's size and time. While they stay the same, so does the file.
T = TypeVar("T")


def parts(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each is a millisecond or two of work."""
    return (items[start : start + _PART] for start in range(0, len(items), _PART))


class Index:
    def __init__(self, folders: Folders, reader: Reader, reviews: Reviews) -> None:
        self.unread = 0  # The files that the scan has yet to read.
        self.has_gaps = False  # Whether some file couldn't be read, and may be another time.
        self.seating: Seating | None = None
        self._folders, self._reader, self._reviews = folders, reader, reviews
        self._known: dict[str, tuple[Stamp, Entry]] = {}  # By file name, in whichever folder.
        self._cached: dict[Path, set[str]] = {}  # By folder, the names whose entries its cache has.
        self._cache_stamps: dict[Path, Stamp] = {}
        self._checked: set[Path] = set()
        self._unfinished_reviews: set[str] = set()
        self._replaced_reviews: set[str] = set()  # What a cache says of these is out of date.

    def scan(self, folder: Path, found: dict[str, Entry], thorough: bool = False) -> Iterator[None]:
        """Fills `found` by file name, in short steps.

        The app changes no file. So it looks for edits only in a folder's first scan, or a `thorough` one.
        """
        yield from self._read_cache(folder)
        thorough = thorough or folder not in self._checked
        names = list(self._folders.files.listing(folder).names())
        yield
        reviewed = self._reviews.fingerprints() - self._unfinished_reviews
        unknown: list[tuple[int, str]] = []
        for part in parts(names):
            for name in part:
                stamp, entry = self._known.get(name, (None, None))
                if entry and not (thorough and stamp != _stamp(f"{folder}/{name}")):
                    if entry.losses or entry.fingerprint not in reviewed:
                        found[name] = entry
                        continue
                elif not has_suffix(name, SUFFIX):
                    continue
                unknown.append((_stamp(f"{folder}/{name}")[1], name))
            yield
        unknown.sort(key=lambda each: each[0])
        while unknown:  # The newest first.
            self.unread = len(unknown)
            yield
            if learned := self.learn(folder / unknown.pop()[1]):
                found[learned[0].name] = learned[1]
        self.unread = 0
        self._checked.add(folder)
        if len(self._cached[folder].symmetric_difference(found)) > len(found) // _LAG:
            yield from self._write_cache(folder, list(found))

    def learn(self, path: Path) -> tuple[Path, Entry] | None:
        """Also gives where the file is now, since one that was copied in gets a name of our kind."""
        stamp, entry = before = self._known.get(path.name, (None, None))
        if entry is None or stamp != _stamp(path):
            try:
                path, entry = self._take_in(path)
            except GameError:
                self._known.pop(path.name, None)
                self.has_gaps = self.has_gaps or _stamp(path) != _NO_STAMP
                return None
        if entry.losses is None:
            losses = self._reviews.mean_losses(entry.fingerprint, len(entry.players), entry.moves)
            if losses:
                entry = replace(entry, losses=losses)
            elif self._reviews.load(entry.fingerprint) is not None:
                self._unfinished_reviews.add(entry.fingerprint)
        if before != (_stamp(path), entry):
            self._known[path.name] = _stamp(path), entry
            self._cached.get(path.parent, set()).discard(path.name)
        return path, entry

    def review_changed(self, fingerprint: str) -> None:
        self._unfinished_reviews.discard(fingerprint)
        self._replaced_reviews.add(fingerprint)
        for name, (stamp, entry) in self._known.items():
            if entry.losses and entry.fingerprint == fingerprint:  # From a review that has been replaced.
                self._known[name] = stamp, replace(entry, losses=None)

    def _take_in(self, path: Path) -> tuple[Path, Entry]:
        seating = None if is_own_name(path.name) or is_old_name(path.name) else self.seating

        def parse(data: bytes) -> tuple[bool, GameFile, Entry]:
            file = admitted(data, _stamp(path)[1] / 1e9, seating)
            return file.data == data, file, file.entry()

        is_unchanged, file, entry = self._reader.read_data(path, parse)
        files, own = self._folders.files, path.with_name(file.name)
        if not is_unchanged:
            with suppress(OSError):
                files.write_now(own, file.data, briefly=True)
                files.remove(path)
                return own, entry
        return files.move(path, own) if is_unchanged and own != path else path, entry

    def _cache(self, folder: Path) -> Path:
        return self._folders.cache / f"{folder.name}.index"

    def _read_cache(self, folder: Path) -> Iterator[None]:
        """Again whenever another running copy has written it."""
        path = self._cache(folder)
        if self._cache_stamps.get(folder) == (stamp := _stamp(path)):
            return
        if folder not in self._cache_stamps:
            listing = self._folders.files.listing(folder)
            remove_temporary_files(folder, listing.starting("."))
            remove_temporary_files(path.parent)
        cached, place = set(), 0
        while line := _line_at(path, place):  # The file isn't held between steps, so it can be replaced.
            place += len(line)
            header, body = line[: len(_HEADER % 0)], line[len(_HEADER % 0) :]
            if header != _HEADER % zlib.crc32(body):
                break
            for name, *row in json.loads(body):
                if name not in self._known:
                    self._known[name] = known = _from_row(*row)
                    if known[1].fingerprint in self._replaced_reviews:
                        self._known[name] = known[0], replace(known[1], losses=None)
                        continue
                cached.add(name)
            yield
        self._cached[folder], self._cache_stamps[folder] = cached, stamp

    def _write_cache(self, folder: Path, names: Sequence[str]) -> Iterator[None]:
        lines = []
        for part in parts(names):
            rows = [[name, *_to_row(*self._known[name])] for name in part if name in self._known]
            body = json.dumps(rows, separators=(",", ":")).encode() + b"\n"
            lines.append(_HEADER % zlib.crc32(body) + body)
            yield
        write_cache(self._cache(folder), lines)
        self._cached[folder], self._cache_stamps[folder] = set(names), _stamp(self._cache(folder))


_NO_STAMP = (0, 0)


def _stamp(path: str | Path) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 (thousands of Path objects are slow)
    except OSError:
        return _NO_STAMP
    return status.st_size, status.st_mtime_ns


def _line_at(path: Path, place: int) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(place)
            return file.readline()
    except OSError:
        return b""


def _to_row(stamp: Stamp, e: Entry) -> list[Any]:
    players = [(player.name, player.level, player.id) for player in e.players]
    scores = e.totals, e.winners, e.sides, e.head_start
    helped = e.assisted, e.assisted_seats
    table = e.at_table, e.dated, e.only_totals
    rest = e.moves, helped, e.kind, e.options, e.fingerprint, e.losses, table, e.facts
    return [stamp, e.id, e.game, players, e.started, e.updated, e.over, scores, rest]


@cache
def _players(seats: tuple[tuple[str, str | None, str | None], ...]) -> tuple[Player, ...]:
    return tuple(Player(*seat) for seat in seats)


def _from_row(*row: Any) -> tuple[Stamp, Entry]:
    (size, modified), game_id, game, players, started, updated, over, scores, rest = row
    totals, winners, sides, head_start = map(tuple, scores)
    moves, (assisted, assisted_seats), kind, options, fingerprint, losses, table, facts = rest
    at_table, dated, only_totals = table
    return (size, modified), Entry(
        game_id,
        game,
        _players(tuple(map(tuple, players))),
        started,
        updated,
        over,
        totals,
        winners,
        sides,
        moves,
        assisted,
        kind,
        options,
        fingerprint,
        losses and tuple(losses),
        at_table,
        tuple(facts),
        head_start,
        assisted_seats=tuple(assisted_seats),
        dated=dated,
        only_totals=only_totals,
    )
