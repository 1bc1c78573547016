"""Who plays each level of each game."""

from typing import Literal, NamedTuple

from boardgames.assets import resource_path
from boardgames.language import Text

Mood = Literal["calm", "thinking", "pleased", "dismayed"]  # Each is a group in every portrait.


class Character(NamedTuple):
    key: str
    name: Text
    style: Text  # One true line on how that level plays.

    def portrait(self, mood: Mood) -> bytes:
        """As SVG."""
        picture = resource_path("art", "characters", f"{self.key}.svg").read_bytes()
        return picture.replace(b"#calm", f"#{mood}".encode())

    def address(self, mood: Mood) -> str:
        """Where phones find the portrait, among the art."""
        return f"characters/{self.key}-{mood}.svg"


CHARACTERS = {
    "lost-cities": {
        "novice": Character("pico", Text("Pico"), Text("Loves a wager, and throws small cards away.")),
        "beginner": Character("kiki", Text("Kiki"), Text("Starts too much, and forgets the draw pile.")),
        "casual": Character("bruno", Text("Bruno"), Text("Plays steadily, and minds the end of the round.")),
        "strong": Character("amara", Text("Amara"), Text("Plays by instinct, learned from practice.")),
        "expert": Character("olga", Text("Olga"), Text("Imagines your hand, and plays the round out.")),
    },
    "pletrix": {
        "novice": Character("popo", Text("Popo"), Text("Grabs the biggest figures, and leaves gaps.")),
        "beginner": Character("mumu", Text("Mumu"), Text("Takes what looks best now, and never blocks you.")),
        "casual": Character("rivet", Text("Rivet"), Text("Packs well, but thinks little of later rounds.")),
        "strong": Character("nova", Text("Nova"), Text("Keeps room for the rounds to come.")),
        "expert": Character("vega", Text("Vega"), Text("Weighs the most ways to play each turn.")),
    },
}


def character(game: str, level: str | None) -> Character | None:
    return CHARACTERS.get(game, {}).get(level or "")
