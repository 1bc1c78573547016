"""How the game introduces itself."""

from boardgames.language import Text

TITLE = Text("Pletrix")
TAGLINE = Text("Roll, draw and fit the figures, for 1 to 6")
