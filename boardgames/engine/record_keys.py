"""Finds the keys of a typed saved game that are misspelt or misplaced, and would be ignored."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from boardgames.engine.json_file import word
from boardgames.engine.spelling import is_remark, why_ignored
from boardgames.language import Text

_TOP_KEYS = (
    *("format", "version", "game", "players", "options", "moves", "id", "started", "updated"),
    *("code", "assisted", "kind", "pending", "prepared", "summary", "parts", "draft", "dice", "errors"),
    *("assisted_seats", "held", "points", "dated"),
)
_PLAYER_KEYS = ("name", "level", "id")
_SYNONYMS = {
    "settings": "options",
    "difficulty": "level",
    "computer": "level",
    "handicap": "head_start",
    "덤": "head_start",
    "이름": "name",
    "난이도": "level",
}
_MOST_KEYS = 50


def stray_keys(top: Mapping[str, object], option_keys: Collection[str]) -> list[Text]:
    """A key that resembles none is passed over, since other programs and later releases may add their own."""
    homes = {
        **dict.fromkeys(_PLAYER_KEYS, Text("in an entry of “{key}”", key="players")),
        **dict.fromkeys(option_keys, Text("directly in “{key}”", key="options")),
        **dict.fromkeys(_TOP_KEYS, Text("at the top of the file")),
    }
    found = (
        why_ignored(key, known, homes, _SYNONYMS)
        for entry, known in _objects(top, option_keys)
        for key in islice(map(word, entry), _MOST_KEYS)
        if key not in known and not is_remark(key)
    )
    return [text for text in dict.fromkeys(found) if text]


def _objects(
    top: Mapping[str, object], option_keys: Collection[str]
) -> Iterator[tuple[Mapping[str, object], Collection[str]]]:
    yield top, _TOP_KEYS
    for key, value in top.items():
        if word(key) == "options" and isinstance(value, Mapping):
            yield value, option_keys
        if word(key) == "players" and isinstance(value, list):
            yield from (
                (player, _PLAYER_KEYS) for player in value[:_MOST_KEYS] if isinstance(player, Mapping)
            )
