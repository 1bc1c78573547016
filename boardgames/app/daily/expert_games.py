"""Expert's own game of each daily challenge. It is played once, in the background, and then kept."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from boardgames.ai.requests import PlayOutRequest
from boardgames.engine.game import GameError
from boardgames.engine.record import Player, Record, read_record, record_bytes
from boardgames.engine.session import Session
from boardgames.host.names import COMPUTER
from boardgames.household.daily import challenge
from boardgames.household.medals import experts_file_name
from boardgames.processes.worker_process import WorkerProcess
from boardgames.storage.atomic import write_atomically
from boardgames.storage.folders import Folders

_Key = tuple[str, date]


class ExpertGames(QObject):
    changed = Signal()

    def __init__(self, folders: Folders, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folders.daily
        self._games: dict[_Key, Session[Any]] = {}
        self._wanted: list[_Key] = []  # The first is being played.
        self._worker = WorkerProcess(self)
        self.failed: set[_Key] = set()

    def get(self, game: str, day: date) -> Session[Any] | None:
        """None until `changed` says that it has been played."""
        key = game, day
        if key not in self._games and key not in self._wanted and key not in self.failed:
            with suppress(GameError):
                if (session := Session[Any](read_record(self._path(key)))).state.over:
                    self._games[key] = session
            if key not in self._games:
                self._wanted.append(key)
                if len(self._wanted) == 1:
                    self._play()
        return self._games.get(key)

    def close(self) -> None:
        self._wanted.clear()
        self._worker.close()

    def _path(self, key: _Key) -> Path:
        return self._folder / experts_file_name(*key)

    def _play(self) -> None:
        game, day = self._wanted[0]
        so_far: list[Record] = []
        request = PlayOutRequest(
            game, replace(challenge(game, day, Player(COMPUTER, "expert")), kind="normal")
        )
        self._worker.ask(request, so_far.append, lambda: self._finish(None), lambda: self._finish(so_far[-1]))

    def _finish(self, record: Record | None) -> None:
        key = self._wanted.pop(0)
        if record is None:
            self.failed.add(key)
        else:
            self._games[key] = Session(record)
            with suppress(OSError):  # It can be played again.
                write_atomically(self._path(key), record_bytes(record), briefly=True)
        if self._wanted:
            self._play()
        else:
            self._worker.close()
        self.changed.emit()
