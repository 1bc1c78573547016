"""Synthesises resources/sounds/ from noise and sine waves: `python packaging/sounds.py`, with NumPy.

A sound that is heard often gets several takes, and the mixer varies each playing a little more.
"""

import wave
from collections.abc import Callable, Iterable

import numpy as np
from environment import ROOT, fresh_folder

from boardgames.sound.mixer import RATE, Samples

# The loudest 50 ms of each sound is brought to this level, so that all are about equally loud.
LOUDNESS = 0.085
PEAK = 0.5
_random = np.random.default_rng(1)


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _near(value: float, spread: float = 0.08) -> float:
    return value * _random.uniform(1 - spread, 1 + spread)


def _noise(seconds: float, centre: float, octaves: float) -> Samples:
    """Noise in a band around a frequency."""
    count = len(_times(seconds))
    distance = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(_random.normal(size=count)) * np.exp(-(distance**2)), count)
    return np.asarray(band / band.std(), np.float32)


def _struck(seconds: float, partials: Iterable[tuple[float, float, float]], attack: float = 0.002) -> Samples:
    """Each partial is a frequency, a strength and the time in which it dies away."""
    t = _times(seconds)
    ring = sum(gain * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay) for hertz, gain, decay in partials)
    return np.asarray(ring * np.minimum(1, t / attack), np.float32)


def _together(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its time."""
    mix = np.zeros(max(round(start * RATE) + len(part) for start, part in parts), np.float32)
    for start, part in parts:
        mix[round(start * RATE) :][: len(part)] += part
    return mix


def _burst(seconds: float, centre: float, decay: float) -> Samples:
    t = _times(seconds)
    return np.asarray(
        _noise(seconds, centre, 1.1) * np.exp(-t / decay) * np.minimum(1, t / 0.001), np.float32
    )


def _knock(hertz: float, decay: float = 0.014) -> Samples:
    """A small hard thing on wood."""
    body = _struck(
        7 * decay, [(hertz, 1, decay), (hertz * 1.58, 0.5, decay * 0.7), (hertz * 2.4, 0.25, decay / 2)]
    )
    return _together((0, body), (0, 0.25 * _burst(0.02, 2600, 0.003)))


def _bell(semitones: int, decay: float = 0.13) -> Samples:
    """Counted from the C above middle C."""
    hertz = 523.25 * 2 ** (semitones / 12)
    partials = [(hertz, 1, decay), (2 * hertz, 0.22, decay / 2), (4 * hertz, 0.07, decay / 4)]
    return _struck(5 * decay, partials, attack=0.005)


def _tune(gap: float, *notes: int, last: float = 0.16) -> Samples:
    bells = [*map(_bell, notes[:-1]), _bell(notes[-1], last)]
    return _together(*((number * gap, bell) for number, bell in enumerate(bells)))


def card_slide() -> Samples:
    seconds = _near(0.2)
    swell = np.sin(np.pi * (_times(seconds) / seconds) ** 0.6) ** 2
    return np.asarray(_noise(seconds, _near(2100, 0.15), 1.0) * swell, np.float32)


def card_land() -> Samples:
    thump = _struck(0.09, [(_near(190), 1.2, 0.014)])
    return _together((0, _burst(0.09, _near(1100, 0.15), 0.012)), (0, thump))


def deal() -> Samples:
    return _together(
        *((0.045 * n, _near(1, 0.25) * _burst(0.08, _near(1700, 0.2), 0.014)) for n in range(10))
    )


def dice() -> Samples:
    """Ten dice, each bouncing ever sooner and softer."""
    knocks = []
    for die in range(10):
        start, gap, hertz = 0.03 * die + _random.uniform(0, 0.03), _near(0.15, 0.3), _near(1350, 0.3)
        for bounce in range(4):
            knocks.append((start, 0.62**bounce * _knock(_near(hertz), 0.006)))
            start += gap * 0.66**bounce
    return _together(*knocks)


def fall() -> Samples:
    """It lands as the figure does."""
    t = _times(0.3)
    glide = np.sin(2 * np.pi * (_near(760) * t - 600 * t**2)) * np.sin(np.pi * t / 0.3) ** 2
    return np.asarray(glide, np.float32)


def error() -> Samples:
    thud = _struck(0.3, [(128, 1, 0.06), (197, 0.7, 0.05), (305, 0.4, 0.03)], attack=0.004)
    return _together((0, thud), (0, 0.15 * _burst(0.06, 500, 0.012)))


def count() -> Samples:
    return _together(*((0.075 * n, _knock(900 * 1.035**n, 0.007)) for n in range(13)))


# Each with its number of takes, and its loudness against the others.
SOUNDS: dict[str, tuple[Callable[[], Samples], int, float]] = {
    "card_slide": (card_slide, 4, 0.45),
    "card_land": (card_land, 4, 0.9),
    "deal": (deal, 2, 0.7),
    "dice": (dice, 4, 0.8),
    "take": (lambda: _knock(_near(1000), 0.008), 3, 0.55),
    "click": (lambda: _knock(_near(560)), 4, 0.9),
    "fall": (fall, 2, 0.45),
    "bonus": (lambda: _tune(0.06, 7, 12, last=0.09), 1, 0.8),
    "row": (lambda: _tune(0.07, 0, 4, 7), 1, 0.9),
    "complete": (lambda: _tune(0.08, 0, 4, 7, 12, 16), 1, 1),
    "error": (error, 1, 1.1),
    "count": (count, 1, 0.5),
    "end": (lambda: _tune(0.15, -5, 0, 4, 7, 12, last=0.26), 1, 1),
    "your_turn": (lambda: _tune(0.13, -5, 2), 1, 0.6),
}


def levelled(sound: Samples, loudness: float) -> Samples:
    window = RATE // 20
    loudest = np.sqrt(np.convolve(sound**2, np.ones(window) / window).max())
    fade = np.minimum(1, np.arange(len(sound))[::-1] / (0.015 * RATE))
    return np.asarray(sound * fade * min(loudness / loudest, PEAK / np.abs(sound).max()), np.float32)


def main() -> None:
    folder = fresh_folder(ROOT / "resources" / "sounds")
    for name, (make, takes, share) in SOUNDS.items():
        for take in range(1, takes + 1):
            with wave.open(str(folder / f"{name}-{take}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((levelled(make(), LOUDNESS * share) * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
