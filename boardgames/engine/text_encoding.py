"""Works out how a file's text was saved: as Unicode, or as Windows does in Korea or in the West."""

import codecs
import json
import re
from contextlib import suppress

from boardgames.engine.game import BadFile
from boardgames.language import Text

# Letters, with any marks beyond ASCII among them.
_WORD = r"[A-Za-z\x80-\U0010ffff]++"  # Compiled only when needed, as it would slow the launch.
_MARKS = "[‘’“”„«»–—…•·×°©®™€£¡¿½\xa0]"


def decode_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    if encoding == "utf-8" and not data.startswith(codecs.BOM_UTF8):
        korean, western = _decoded(data, "cp949"), _decoded(data, "cp1252")
        if western and _reads_as_western(western) and not (korean and _reads_as_korean(korean)):
            return western
        if korean:
            return korean
    raise BadFile(Text("The file isn't text in UTF-8, UTF-16, CP949 or CP1252. Save it as UTF-8."))


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None


def _foreign_words(text: str) -> set[str]:
    return {word for word in set(re.findall(_WORD, text)) if not word.isascii()}


def _reads_as_western(text: str) -> bool:
    """Accented letters come singly or in pairs among plain ones, in an ordinary mix of letter case."""
    for word in _foreign_words(text):
        if len(word) > 2 and not re.search("[A-Za-z]", word):
            return False
        for part in filter(None, re.split(_MARKS, word)):
            if not part.isalpha() or re.search(r"[^A-Za-z]{4}", part):
                return False
            if len(part) > 1 and not re.search("[A-Za-z]", part):
                return False
            if re.search("[a-zà-ÿ][À-Þ]", part):
                return False
    return True


def _reads_as_korean(text: str) -> bool:
    """Western text read as CP949 has lone Chinese characters or rare syllables, inside Latin words."""
    for word in _foreign_words(text):
        if not re.search("[A-Za-z]", word):
            return True
        for match in re.finditer("[가-힣]", word):
            everyday = match[0].encode("cp949") >= b"\xb0\xa1" and match[0].encode("cp949")[1] >= 0xA1
            if everyday and not (0 < match.start() < len(word) - 1 and word.isupper()):
                return True
    return False
