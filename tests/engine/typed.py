"""The sample of a typed sheet, and mistakes made in it."""

from pathlib import Path

from boardgames.engine.json_file import parse_json
from boardgames.games.pletrix.engine.sheet_file import BadSheet, check_sheet_json

INPUTS = Path(__file__).parent.parent / "inputs"
CLEAN = (INPUTS / "clean.json").read_text(encoding="utf-8")


def retyped(*changes, text=CLEAN):
    """Takes pairs of an old and a new piece of text."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def checked(text):
    return check_sheet_json(parse_json(text.encode()))


def problems(text):
    try:
        return checked(text).warnings
    except BadSheet as error:
        return error.problems
