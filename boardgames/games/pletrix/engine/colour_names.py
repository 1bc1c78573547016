"""The colours that a sheet file or the editor can give a panel by name."""

import re

from boardgames.engine.json_file import word
from boardgames.language import LANGUAGES, Text, speaking

NAMED = {
    "#d92b2b": Text("colour|Red"),
    "#f57c1f": Text("colour|Orange"),
    "#f7d117": Text("colour|Yellow"),
    "#1e9e4a": Text("colour|Green"),
    "#14b8b0": Text("colour|Aqua"),
    "#6ec6f5": Text("colour|Sky"),
    "#1f56d1": Text("colour|Blue"),
    "#7d3cc4": Text("colour|Purple"),
    "#f268b0": Text("colour|Pink"),
    "#80502b": Text("colour|Brown"),
    "#ffffff": Text("colour|White"),
    "#a0a0a0": Text("colour|Grey"),
    "#1a1a1a": Text("colour|Black"),
}
_OTHER_NAMES = {
    "gray": "grey",
    "빨강": "red",
    "노랑": "yellow",
    "파랑": "blue",
    "검정": "black",
    "하양": "white",
    "녹": "green",
}


def read_colour(value: object) -> str | None:
    """From "#d92b2b", "d92b2b", "#f00" or a name in either language. None for anything else."""
    typed = word(value)
    if found := re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", typed):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    name = typed.removesuffix("색")
    name = _OTHER_NAMES.get(name, name)
    for language in LANGUAGES:
        with speaking(language):
            for colour, title in NAMED.items():
                if word(str(title)).removesuffix("색") == name:
                    return colour
    return None
