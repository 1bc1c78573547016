"""The sound process: plays the cues on its standard input, and ends when that closes."""

import json
import os
import queue
import threading
import time
from collections.abc import Generator

import miniaudio

from boardgames.sound import Cue
from boardgames.sound.mixer import RATE, Mixer

_IDLE_SECONDS = 8  # Longer than any cue with its delay. An open device costs CPU even while it is silent.
_STALL_SECONDS = 0.5
_BUFFER_MS = 25


class Speaker:
    """The system's present default device, open for as long as there is something to play."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        real = [backend for backend in miniaudio.Backend if backend != miniaudio.Backend.NULL]
        self._device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 1, RATE, _BUFFER_MS, backends=real, app_name="Boardgames"
        )
        stream = self._stream()
        next(stream)
        self._device.start(stream)
        self._asked_at = time.monotonic()

    @property
    def working(self) -> bool:
        """A device that is unplugged doesn't always say so. It stops asking for samples."""
        return bool(self._device.running) and time.monotonic() - self._asked_at < _STALL_SECONDS

    def close(self) -> None:
        self._device.close()

    def _stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        while True:
            self._asked_at = time.monotonic()
            count = yield self.mixer.take(count).tobytes()


def serve() -> None:
    cues: queue.SimpleQueue[Cue] = queue.SimpleQueue()
    source = os.dup(0)
    with open(os.devnull, "rb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 0)  # On Windows, loading a library hangs while a thread waits on it.
    threading.Thread(target=_listen, args=(source, cues), daemon=True).start()
    speaker: Speaker | None = None
    while True:
        try:
            cue = cues.get(timeout=_IDLE_SECONDS if speaker else None)
        except queue.Empty:
            cue = None
        if speaker and not speaker.working:
            os._exit(0)  # Closing a dead device can hang. The window starts a new process.
        if speaker and cue is None:
            speaker.close()
            speaker = None
        if cue:
            try:
                speaker = speaker or Speaker()
            except miniaudio.MiniaudioError:
                continue
            speaker.mixer.add(cue)


def _listen(source: int, cues: queue.SimpleQueue[Cue]) -> None:
    try:
        with os.fdopen(source, "rb") as pipe:
            for line in pipe:
                cues.put(Cue(*json.loads(line)))
    finally:
        os._exit(0)
