"""Earlier releases read stored files in CP949 or CP1252. This gives such a file's text as they showed it."""

import re
from contextlib import suppress


def as_it_was_shown(data: bytes) -> str:
    """Empty if it fits neither code page. People know their games by these names, so don't improve it."""
    korean, western = _decoded(data, "cp949"), _decoded(data, "cp1252")
    is_western = western and all(map(_is_western, _words(western)))
    return western if is_western and not any(map(_is_korean, _words(korean))) else korean


def _decoded(data: bytes, encoding: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return ""


def _words(text: str) -> set[str]:
    return {word for word in re.findall(r"[A-Za-z\x80-\U0010ffff]++", text) if not word.isascii()}


def _is_western(word: str) -> bool:
    """Accented letters come singly or in pairs among plain ones, in an ordinary mix of letter case."""
    parts = filter(None, re.split("[‘’“”„«»–—…•·×°©®™€£¡¿½\xa0]", word))
    odd = "[^A-Za-z]{4}|^[^A-Za-z]{2,}$|[a-zà-ÿ][À-Þ]"
    return not re.fullmatch("[^A-Za-z]{3,}", word) and all(
        part.isalpha() and not re.search(odd, part) for part in parts
    )


def _is_korean(word: str) -> bool:
    """Western text read as CP949 has lone Chinese characters or rare syllables, inside Latin words."""
    syllables = re.findall("[가-힣]", word[0] + word[-1] if word.isupper() else word)
    codes = (each.encode("cp949") for each in syllables)
    return not re.search("[A-Za-z]", word) or any(lead >= 0xB0 and trail >= 0xA1 for lead, trail in codes)
