"""How the game introduces itself."""

from boardgames.language import Text

TITLE = Text("Lost Cities")
TAGLINE = Text("Daring expeditions in cards, for 2 or 4")
