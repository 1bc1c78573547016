"""The speed of motion and of the computer's moves."""

from dataclasses import dataclass

SPEEDS = {"off": 0.0, "fast": 0.5, "normal": 1.0, "slow": 1.7}


@dataclass
class Pace:
    """Shared by every table, and read afresh for each movement, so a new setting holds at once."""

    speed: str = "normal"

    def ms(self, at_normal_speed: int) -> int:
        """0 when motion is off."""
        return round(at_normal_speed * SPEEDS.get(self.speed, 1.0))
