"""Sound, played by a process of its own. This file is all that the window imports.

Opening a device can block, ALSA prints to standard error, and mixing needs NumPy.
"""

from typing import NamedTuple


class Cue(NamedTuple):
    """It is sent to the sound process as one line of JSON."""

    name: str  # Of files in resources/sounds.
    delay_ms: int = 0
    semitones: int = 0
    gain: float = 1.0
