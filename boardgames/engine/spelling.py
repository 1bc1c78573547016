"""Finds what a mistyped key was meant to be."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from textwrap import wrap

from boardgames.engine.game import excerpt
from boardgames.language import Text

_LOOK_ALIKES = dict(zip("авсеһіјкмнорѕтхуαβεικονρ", "abcehijkmhopstxyabeikovp", strict=True))
# The keys that give each letter on the standard Korean keyboard.
_KEYS_OF_JAMO = dict(
    zip(
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ",
        [
            *"qwertyuiopasdfghjklzxcvbnmqwertop",
            *wrap("hkhohlnjnpnlmlrtswsgfrfafqftfxfvfgqt", 2),
        ],
        strict=True,
    )
)
_KEYS_BY_NAME = {unicodedata.name(jamo).split()[-1]: keys for jamo, keys in _KEYS_OF_JAMO.items()}
_REMARKS = ("note", "comment", "description", "author", "_", "$", "#", "//", "메모", "설명")
_LONGEST_KEY = 30


def latin(text: str) -> str:
    """What the same keys would have typed with the keyboard set to English."""
    letters = []
    for letter in unicodedata.normalize("NFKD", text):
        name = unicodedata.name(letter, "")
        jamo = _KEYS_BY_NAME.get(name.split()[-1]) if name.startswith("HANGUL") else None
        letters.append(jamo or _LOOK_ALIKES.get(letter, letter))
    return "".join(letters)


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known word that `typed` is a misspelling of, if there is one."""
    from difflib import get_close_matches

    typed, known = latin(typed[:_LONGEST_KEY]), list(known)
    for each in known:
        if sorted(each) == sorted(typed) or each in typed.replace("_", " ").replace("-", " ").split():
            return each
    return next(iter(get_close_matches(typed, known, 1, 0.66)), None)


def why_ignored(
    key: str, known: Collection[str], homes: Mapping[str, Text], synonyms: Mapping[str, str]
) -> Text | None:
    """For a key that is misspelt, or that has one of `homes` elsewhere in the file. None for any other."""
    meant = synonyms.get(key)
    if meant not in known and key not in homes:
        meant = nearest(key, known)
    if meant in known:
        shown = meant.upper() if meant and len(meant) == 1 else meant
        return Text("The key “{key}” is ignored. Did you mean “{meant}”?", key=excerpt(key), meant=shown)
    if home := homes.get(key) or homes.get(synonyms.get(key) or nearest(key, homes) or ""):
        return Text("The key “{key}” is ignored here. It belongs {place}.", key=excerpt(key), place=home)
    return None


def is_remark(key: str) -> bool:
    """JSON has no comments, so people make keys for them."""
    return key.startswith(_REMARKS)
