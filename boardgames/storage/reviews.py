"""Reviews, kept once computed. Each is filed under the fingerprint of the moves that it judges.

The format is imported only when a file is read or written, so that the home screen doesn't wait for it.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.engine.game import GameError
from boardgames.engine.json_file import json_bytes
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader, exists

if TYPE_CHECKING:
    from boardgames.engine.review import MoveReview


class Reviews:
    def __init__(self, folders: Folders, reader: Reader) -> None:
        self._folder = folders.reviews
        self.listing = folders.files.listing(folders.reviews)
        self._files, self._reader = folders.files, reader
        self._unsaved: dict[str, list[MoveReview]] = {}

    def save(self, fingerprint: str, reviews: Sequence[MoveReview]) -> None:
        self._unsaved[fingerprint] = list(reviews)
        self.retry()

    def retry(self) -> None:
        """A review can be computed again, so a failure isn't worth a notice."""
        for fingerprint, reviews in list(self._unsaved.items()):
            if self._read(fingerprint) is None and exists(self._path(fingerprint)):
                continue
            from boardgames.engine.review_file import review_json

            with suppress(OSError):
                data = json_bytes(review_json(reviews), indent=None)
                self._files.write_now(self._path(fingerprint), data, briefly=True)
                del self._unsaved[fingerprint]

    def load(self, fingerprint: str) -> list[MoveReview] | None:
        return self._unsaved.get(fingerprint) or self._read(fingerprint)

    def fingerprints(self) -> set[str]:
        return {name.removesuffix(".json") for name in self.listing.names()} | self._unsaved.keys()

    def mean_losses(self, fingerprint: str, seats: int, moves: int) -> tuple[float | None, ...] | None:
        """By seat, over the moves where it had a choice. None until the whole game is reviewed."""
        reviews = self.load(fingerprint)
        if reviews is None or len(reviews) != moves:
            return None
        losses = [[r.loss for r in reviews if r.seat == seat and r.verdict] for seat in range(seats)]
        return tuple(round(sum(own) / len(own), 3) if own else None for own in losses)

    def _read(self, fingerprint: str) -> list[MoveReview] | None:
        if not exists(self._path(fingerprint)):
            return None
        from boardgames.engine.review_file import review_from_json

        try:
            return self._reader.read(self._path(fingerprint), review_from_json)
        except GameError:
            return None

    def _path(self, fingerprint: str) -> Path:
        return self._folder / f"{fingerprint}.json"
