"""Lists a folder of saved games quickly. The files are the truth, and the index is only a cache of them."""

import gc
import hashlib
import json
import math
import os
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from boardgames.engine.game import GameError
from boardgames.engine.record import SUFFIX, Player
from boardgames.storage.atomic import move, remove_temporary_files, write_atomically
from boardgames.storage.entry import Entry, entry_from_json
from boardgames.storage.reader import Reader, exists
from boardgames.storage.reviews import Reviews

_HEADER = b"boardgames-index 3 %08x"
# Reading a few new games again is quicker than writing a large cache, so it may lag by one in this many.
_LAG = 500
_STORED_ID = re.compile("[0-9a-f]{32}")

Stamp = tuple[int, int]  # A file's size and time. While they stay the same, so does the file.


def stored_id(game_id: str) -> str:
    """The id as a file name. Any id but our own kind is hashed, so it can never name another place."""
    if _STORED_ID.fullmatch(game_id):
        return game_id
    return hashlib.sha256(game_id.encode("utf-8", "backslashreplace")).hexdigest()[:32]


def stamp_of(status: os.stat_result) -> Stamp:
    return status.st_size, status.st_mtime_ns


class Index:
    def __init__(self, folder: Path, cache_folder: Path, reader: Reader, reviews: Reviews) -> None:
        self.folder = folder
        self.unread = 0  # The files that the last listing had no time for.
        self._cache = cache_folder / f"{folder.name}.index"
        self._reader = reader
        self._reviews = reviews
        self._known: dict[str, tuple[Stamp, Entry]] = {}
        self._unfinished_reviews: set[str] = set()
        self._cache_is_read = False
        self._changes = 0  # Since the cache was written.

    def path(self, game_id: str) -> Path:
        return self.folder / f"{game_id}{SUFFIX}"

    def entries(self, seconds: float = math.inf) -> list[Entry]:
        """Stops reading files that the cache doesn't know after `seconds`. The next call carries on."""
        self._read_cache()
        stamps, reviewed = self._stamps(), self._reviews.fingerprints() - self._unfinished_reviews
        for gone in self._known.keys() - stamps.keys():
            del self._known[gone]
            self._changes += 1
        deadline, self.unread = time.monotonic() + seconds, 0
        for game_id, stamp in sorted(stamps.items(), key=lambda item: -item[1][1]):  # The newest first.
            known_stamp, entry = self._known.get(game_id, (None, None))
            if entry and known_stamp == stamp and (entry.losses or entry.fingerprint not in reviewed):
                continue
            if time.monotonic() > deadline:
                self.unread += 1
            else:
                self._learn(game_id, stamp)
        if self._changes > len(self._known) // _LAG and not self.unread:
            self._write_cache()
        return [entry for _, entry in self._known.values()]

    def entry(self, game_id: str) -> Entry | None:
        try:
            return self._learn(game_id, stamp_of(self.path(game_id).stat()))
        except OSError:
            return None

    def hand_over(self, game_id: str, to: "Index", touch: bool = False) -> None:
        """Moves a game together with its entry, so that it needn't be read again. Raises OSError."""
        self._read_cache()
        source, target = self.path(game_id), to.path(game_id)
        known_stamp, entry = self._known.get(game_id, (None, None))
        unchanged = known_stamp == stamp_of(source.stat())
        if touch:
            os.utime(source)
        move(source, target)
        if entry and unchanged:
            with suppress(OSError):
                to._known[game_id] = stamp_of(target.stat()), entry
                to._changes += 1

    def review_changed(self, fingerprint: str) -> None:
        self._unfinished_reviews.discard(fingerprint)
        self._read_cache()
        for game_id, (stamp, entry) in self._known.items():
            if entry.fingerprint == fingerprint and entry.losses:  # From a review that has been replaced.
                self._known[game_id] = stamp, replace(entry, losses=None)

    def _learn(self, game_id: str, stamp: Stamp) -> Entry | None:
        known_stamp, entry = before = self._known.pop(game_id, (None, None))
        if entry is None or known_stamp != stamp:
            try:
                entry = self._reader.read(
                    self.path(game_id), lambda value: entry_from_json(value, game_id, stamp[1] / 1e9)
                )
            except GameError:
                return None
        if entry.losses is None:
            losses = self._reviews.mean_losses(entry.fingerprint, len(entry.players), entry.moves)
            if losses:
                entry = replace(entry, losses=losses)
            elif self._reviews.load(entry.fingerprint) is not None:
                self._unfinished_reviews.add(entry.fingerprint)
        self._known[game_id] = stamp, entry
        self._changes += before != (stamp, entry)
        return entry

    def _stamps(self) -> dict[str, Stamp]:
        files: list[os.DirEntry[str]] = []
        with suppress(OSError):
            files = list(os.scandir(self.folder))
        stamps = {}
        for file in files:
            # Names with a dot in front are macOS's notes on other files, or our own temporary files.
            if not file.name.lower().endswith(SUFFIX) or file.name.startswith("."):
                continue
            game_id = stored_id(file.name[: -len(SUFFIX)])
            try:
                stamp = stamp_of(file.stat())
                if file.name != game_id + SUFFIX:
                    if self._reader.waits_for(Path(file.path)):
                        continue  # Whoever is copying it may still need it under that name.
                    game_id = self._take_in(Path(file.path), game_id)
            except OSError:
                continue
            stamps[game_id] = stamp
        return stamps

    def _take_in(self, path: Path, game_id: str) -> str:
        """Gives a name of our kind to a game that somebody has copied into the folder."""
        game_id = stored_id(f"{game_id} {self.folder.name} {path.stat().st_mtime_ns}")
        while exists(self.path(game_id)):
            game_id = stored_id(f"{game_id} again")
        move(path, self.path(game_id), briefly=True)
        return game_id

    def _read_cache(self) -> None:
        if self._cache_is_read:
            return
        self._cache_is_read = True
        remove_temporary_files(self.folder)
        remove_temporary_files(self._cache.parent)
        with suppress(OSError):
            header, _, body = self._cache.read_bytes().partition(b"\n")
            if header == _HEADER % zlib.crc32(body):
                with _collector_paused():
                    self._known = {row[2]: _from_row(*row) for row in json.loads(body)} | self._known

    def _write_cache(self) -> None:
        body = json.dumps([_to_row(*known) for known in self._known.values()], separators=(",", ":")).encode()
        self._changes = 0
        with suppress(OSError):
            write_atomically(self._cache, _HEADER % zlib.crc32(body) + b"\n" + body, briefly=True)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """It would search thousands of new entries for garbage again and again, and they hold none."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _to_row(stamp: Stamp, e: Entry) -> list[Any]:
    players = [(player.name, player.level, player.id) for player in e.players]
    scores = e.totals, e.winners, e.sides
    rest = e.moves, e.assisted, e.kind, e.options, e.fingerprint
    return [
        *stamp,
        e.id,
        e.game,
        players,
        e.started,
        e.updated,
        e.over,
        scores,
        rest,
        e.losses,
        e.at_table,
        e.facts,
    ]


_player = cache(Player)


def _from_row(*row: Any) -> tuple[Stamp, Entry]:
    size, modified, game_id, game, players, started, updated, over, scores, rest, losses, at_table, facts = (
        row
    )
    totals, winners, sides = map(tuple, scores)
    moves, assisted, kind, options, fingerprint = rest
    return (size, modified), Entry(
        game_id,
        game,
        tuple([_player(*player) for player in players]),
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
    )
