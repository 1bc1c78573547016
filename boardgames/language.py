"""Translation of everything that a player reads.

It needs no Qt, so that the rules, the computer players and storage word their own messages, and a page
can be printed in another language than the window's.

A template is a literal in `str.format` style. Its Korean stands in `resources/translations/ko/*.json`.
A prefix such as `dice|` tells apart English words that translate differently, and is never shown.
In Korean, `{name:이/가}` adds the particle that suits the value, and `{turn:번째}` spells an ordinal.
A value in a right-to-left script is isolated, so that it can't reorder the sentence around it.
"""

import json
import string
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from boardgames.assets import resource_path

LANGUAGES = {"en": "English", "ko": "한국어"}

_language = ContextVar("language", default="en")
_isolating = ContextVar("isolating", default=True)

# Qt's documents take their direction from their first letter even inside an isolate, hence the mark in front.
ISOLATE, END_ISOLATE = "\u200e\u2068", "\u2069"
_ORDINALS = ("첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN", "RLE", "RLO"))


def current_language() -> str:
    return _language.get()


def set_language(language: str) -> None:
    _language.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Uses another language for a while, as when printing."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@contextmanager
def isolating(wanted: bool) -> Iterator[None]:
    """The marks are for text that is laid out for the eye. Commands omit them, as programs read those."""
    token = _isolating.set(wanted)
    try:
        yield
    finally:
        _isolating.reset(token)


def isolated(text: str) -> str:
    """Somebody's text, between invisible marks if any of it runs from right to left."""
    if text.isascii() or ISOLATE in text or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"{ISOLATE}{text}{END_ISOLATE}"


def unmarked(text: str) -> str:
    """Shown text without the marks of `isolated`, to store it or to take its first letter."""
    return text.replace(ISOLATE, "").replace(END_ISOLATE, "")


class Text:
    """A message that is translated when it is shown, so it can be a constant or cross between processes."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        template = catalogue(current_language()).get(self.template) or self.template.rpartition("|")[2]
        return _Formatter().vformat(template, (), self.values) if "{" in template else template

    def __repr__(self) -> str:
        return f"Text({self.template!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


def tr(template: str, /, **values: object) -> str:
    return str(Text(template, **values))


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """Picks the English singular or plural. Both templates may use `{count}`."""
    return str(Text(one if count == 1 else many, count=count, **values))


@cache
def catalogue(language: str) -> dict[str, str]:
    entries: dict[str, str] = {}
    for path in sorted(resource_path("translations", language).glob("*.json")):
        entries.update(json.loads(path.read_text(encoding="utf-8")))
    return entries


class _Formatter(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec == "번째" and isinstance(value, int):
            return ordinal(value)
        if format_spec and "/" not in format_spec:
            return format(value, format_spec)
        text = isolated(str(value)) if _isolating.get() else unmarked(str(value))
        return with_particle(text, format_spec) if format_spec else text


def ordinal(number: int) -> str:
    """In Korean, which writes the first ten in words."""
    return f"{_ORDINALS[number - 1]} 번째" if 1 <= number <= len(_ORDINALS) else f"{number}번째"


def with_particle(word: str, particles: str) -> str:
    """Adds one of a pair such as `이/가`: the first after a final consonant, the second after a vowel."""
    closed, open_ = particles.split("/")
    ending = _ending(word)
    if ending is None:
        return f"{word}({closed[0]}){open_}" if closed.endswith(open_) else f"{word}{closed}({open_})"
    takes_closed = ending == "consonant" or (ending == "ㄹ" and closed != "으로")
    return word + (closed if takes_closed else open_)


def _ending(word: str) -> str | None:
    """How the word ends when read aloud in Korean: "vowel", "ㄹ", "consonant", or None when unknown."""
    letters = [c for c in unicodedata.normalize("NFC", word) if c.isalnum()]
    if not letters:
        return None
    last = letters[-1]
    if "가" <= last <= "힣":
        return {0: "vowel", 8: "ㄹ"}.get((ord(last) - ord("가")) % 28, "consonant")
    if not last.isascii():
        return None
    if last.isdigit() or last.isupper():  # Read by name: 삼, 엘, 엠.
        return "ㄹ" if last in "178LR" else "consonant" if last in "036MN" else "vowel"
    tail = "".join(letters[-2:]).lower()
    if last == "l" or tail == "le":
        return "ㄹ"
    if last in "mn" or tail in ("ng", "ck"):
        return "consonant"
    # After these a name may gain a vowel or not (Pat 팻, Kurt 커트), so both particles are written.
    return None if last in "bcgkpt" or tail in ("ne", "me") else "vowel"
