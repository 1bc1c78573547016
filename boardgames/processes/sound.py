"""The window's end of the sound process. Nothing here waits for it."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

from boardgames.sound import Cue

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

    from boardgames.storage.settings import Settings

DEFAULT_VOLUME = 70
_RESTART_SECONDS = 3


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process: QProcess | None = None
        self._started_at = float("-inf")

    @property
    def volume(self) -> int:
        """From 0 to 100."""
        return min(100, max(0, self._settings.get("volume", DEFAULT_VOLUME)))

    @property
    def muted(self) -> bool:
        return self._settings.get("muted", False)

    def toggle_mute(self) -> None:
        self._settings.set("muted", not self.muted)
        if self.muted:
            self.close()  # Also cuts off what is playing.

    def play(self, name: str, delay_ms: int = 0, semitones: int = 0, volume: int | None = None) -> None:
        """A `volume` overrules the settings, to try it out. The empty name only starts the process."""
        level = (0 if self.muted else self.volume) if volume is None else volume
        if level:  # Loudness is heard on a curve.
            self.send(Cue(name, delay_ms, semitones, 2 * (level / 100) ** 2))

    def send(self, cue: Cue) -> None:
        from boardgames.processes.child_process import is_running, start_child

        if not is_running(self._process) and time.monotonic() - self._started_at > _RESTART_SECONDS:
            self.close()
            self._process, self._started_at = start_child("sound"), time.monotonic()
        # A process that has stopped reading must not make the cues pile up.
        if self._process and is_running(self._process) and self._process.bytesToWrite() < 4096:
            self._process.write(json.dumps(cue).encode() + b"\n")

    def close(self) -> None:
        process, self._process, self._started_at = self._process, None, float("-inf")
        if process:
            from boardgames.processes.child_process import end_child

            end_child(process)
