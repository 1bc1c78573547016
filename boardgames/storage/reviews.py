"""Reviews, kept once computed. Each is filed under the fingerprint of the moves that it judges."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames.engine.game import BadFile, GameError
from boardgames.engine.json_file import document, fields, items, json_bytes
from boardgames.language import Text
from boardgames.storage.atomic import write_atomically
from boardgames.storage.folders import Folders
from boardgames.storage.reader import Reader, exists

FORMAT = "boardgames-review"
VERSION = 2
_FIELDS = ("index", "seat", "best", "loss", "mistake", "luck", "outlook")
# Version 2 adds these. Their reader checks them, and works the review out again if they are unsound.
_DETAILS = ("others_loss", "chances", "verdict")


class Reviews:
    def __init__(self, folders: Folders, reader: Reader) -> None:
        self._folder = folders.reviews
        self._reader = reader
        self._unsaved: dict[str, list[dict[str, Any]]] = {}

    def save(self, fingerprint: str, reviews: Sequence[Mapping[str, Any]]) -> None:
        self._unsaved[fingerprint] = [dict(review) for review in reviews]
        self.retry()

    def retry(self) -> None:
        """A review can be computed again, so a failure isn't worth a notice."""
        for fingerprint, reviews in list(self._unsaved.items()):
            if self._read(fingerprint) is None and exists(self._path(fingerprint)):
                continue
            with suppress(OSError):
                top = {"format": FORMAT, "version": VERSION, "moves": reviews}
                write_atomically(self._path(fingerprint), json_bytes(top, indent=None), briefly=True)
                del self._unsaved[fingerprint]

    def load(self, fingerprint: str) -> list[dict[str, Any]] | None:
        return self._unsaved.get(fingerprint) or self._read(fingerprint)

    def fingerprints(self) -> set[str]:
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self._folder)  # noqa: PTH208 (thousands of Path objects are slow)
        return {name.removesuffix(".json") for name in names} | self._unsaved.keys()

    def mean_losses(self, fingerprint: str, seats: int, moves: int) -> tuple[float | None, ...] | None:
        """By seat, over the moves where it had a choice. None until the whole game is reviewed."""
        reviews = self.load(fingerprint)
        if reviews is None or len(reviews) != moves:
            return None
        losses = [[r["loss"] for r in reviews if r["seat"] == seat and r["best"]] for seat in range(seats)]
        return tuple(round(sum(own) / len(own), 3) if own else None for own in losses)

    def _read(self, fingerprint: str) -> list[dict[str, Any]] | None:
        try:
            return self._reader.read(self._path(fingerprint), _parse)
        except GameError:
            return None

    def _path(self, fingerprint: str) -> Path:
        return self._folder / f"{fingerprint}.json"


def _parse(value: object) -> list[dict[str, Any]]:
    wrong = Text("The file doesn't hold the review of a game.")
    reviews = []
    for index, item in enumerate(items(document(value, FORMAT, VERSION, wrong).get("moves"), "moves")):
        given = (
            item
            if isinstance(item, dict) and tuple(item)[: len(_FIELDS)] == _FIELDS
            else fields(item, "moves")
        )
        luck, outlook = (tuple(items(given.get(key), key)) for key in ("luck", "outlook"))
        review = {**{key: given.get(key) for key in _FIELDS}, "luck": luck, "outlook": outlook}
        review.update({key: given[key] for key in _DETAILS if key in given})
        if not (
            review["index"] == index
            and isinstance(review["seat"], int | None)
            and isinstance(review["best"], str | None)
            and isinstance(review["mistake"], bool)
            and all(map(_is_points, (review["loss"], *luck, *outlook)))
        ):
            raise BadFile(wrong)
        reviews.append(review)
    return reviews


def _is_points(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e9
