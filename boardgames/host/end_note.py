"""A line on a game's end screen that comes from beyond the game, such as two people's running record."""

from typing import NamedTuple


class EndNote(NamedTuple):
    icon: str  # A name in views/common/icons.py.
    text: str
