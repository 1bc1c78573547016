"""The colours that mark people's names."""

from typing import NamedTuple

from boardgames.language import Text


class Colour(NamedTuple):
    name: Text
    value: str  # Light enough to be text on the app's dark ground, or the ground under dark text.


# In the order in which they are handed out, so that the first few people are the easiest to tell apart.
COLOURS = {
    "sky": Colour(Text("colour|Sky"), "#7cc4ff"),
    "pink": Colour(Text("colour|Pink"), "#ffa3d7"),
    "mint": Colour(Text("colour|Mint"), "#74dfb0"),
    "orange": Colour(Text("colour|Orange"), "#ffb562"),
    "lilac": Colour(Text("colour|Lilac"), "#c3a6ff"),
    "lime": Colour(Text("colour|Lime"), "#c5e36b"),
    "coral": Colour(Text("colour|Coral"), "#ff9a8a"),
    "aqua": Colour(Text("colour|Aqua"), "#62dfe6"),
}
