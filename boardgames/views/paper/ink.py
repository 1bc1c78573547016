"""The colours that any page is printed in. None of them comes from the desktop's theme."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Ink:
    ink: str = "#1b2040"
    soft_ink: str = "#565c78"
    solid: bool = True  # Whether badges and icons are filled, or only outlined to save ink.


COLOURED = Ink()
SAVING = Ink(ink="#000000", soft_ink="#444444", solid=False)
