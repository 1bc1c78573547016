"""Who plays each level of each game."""

from typing import Literal, NamedTuple

from boardgames.language import Text

Mood = Literal["calm", "thinking", "pleased", "dismayed"]  # Each is a group in every portrait.


class Character(NamedTuple):
    key: str
    name: Text
    style: Text  # One true line on how that level plays.

    @property
    def portrait(self) -> str:
        """A path under resources/art."""
        return f"characters/{self.key}.svg"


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
