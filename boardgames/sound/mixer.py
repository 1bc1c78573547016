"""Adds up the sounds that are playing."""

import random
import threading
import wave
from functools import cache

import numpy as np
from numpy.typing import NDArray

from boardgames.assets import resource_path
from boardgames.sound import Cue

RATE = 32_000
Samples = NDArray[np.float32]
_LONGEST_DELAY = 5 * RATE
_ECHO = RATE // 25  # The same sound again within this many samples would only be louder.


@cache
def takes(name: str) -> list[Samples]:
    found = []
    for path in sorted(resource_path("sounds").glob(f"{name}-*.wav")):
        with wave.open(str(path)) as file:
            found.append(np.frombuffer(file.readframes(file.getnframes()), "<i2") / np.float32(32768))
    return found


class Mixer:
    """One thread adds, and the device's thread takes."""

    def __init__(self) -> None:
        self._ahead = np.zeros(0, np.float32)
        self._played = 0
        self._starts: dict[tuple[str, int], int] = {}
        self._lock = threading.Lock()

    def add(self, cue: Cue) -> None:
        choices = takes(cue.name)
        if not choices:
            return
        # Noises vary in pitch, so that the hundredth doesn't grate. Tunes have one take, and stay true.
        semitones = cue.semitones + (random.uniform(-0.7, 0.7) if len(choices) > 1 else 0)
        take = random.choice(choices)
        sound = np.interp(np.arange(0, len(take), 2 ** (semitones / 12)), np.arange(len(take)), take)
        start, kind = min(cue.delay_ms * RATE // 1000, _LONGEST_DELAY), (cue.name, cue.semitones)
        with self._lock:
            if abs(self._played + start - self._starts.get(kind, -_ECHO)) < _ECHO:
                return
            self._starts[kind] = self._played + start
            self._ahead = np.pad(self._ahead, (0, max(0, start + len(sound) - len(self._ahead))))
            self._ahead[start : start + len(sound)] += sound * cue.gain * random.uniform(0.88, 1)

    def take(self, count: int) -> Samples:
        """The next samples. However many sounds overlap, they are bent to stay within the range."""
        with self._lock:
            chunk, self._ahead = self._ahead[:count], self._ahead[count:]
            self._played += count
        return np.asarray(0.95 * np.tanh(np.pad(chunk, (0, count - len(chunk)))), np.float32)
