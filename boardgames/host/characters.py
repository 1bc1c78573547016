"""The characters who play the levels, and their portraits."""

from typing import Literal

from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.definition import Character

Mood = Literal["calm", "thinking", "pleased", "dismayed"]  # Each is a group in every portrait.


def character(game: str, level: str | None) -> Character | None:
    return GAMES[game].characters[level] if level else None


def portrait(character: Character, mood: Mood) -> bytes:
    """As SVG."""
    picture = resource_path("art", "characters", f"{character.key}.svg").read_bytes()
    return picture.replace(b"#calm", f"#{mood}".encode())


def portrait_address(character: Character, mood: Mood) -> str:
    """Where phones find the portrait, among the art."""
    return f"characters/{character.key}-{mood}.svg"
