"""Reads JSON files as people really save them, within limits."""

import json
import re
import stat
import unicodedata
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from boardgames.engine.game import BadFile, NewerVersion, excerpt
from boardgames.engine.spelling import nearest
from boardgames.language import Text

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32
MAX_NAME = 500

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NO_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))
# Spaces that JSON doesn't know: from web pages, from Korean input methods, and stray byte order marks.
_ODD_SPACES = re.compile("[\xa0\u2000-\u200b\u202f\u3000\ufeff]")
# Control characters, marks that reverse the text after them, and halves of surrogate pairs.
_NOT_IN_NAMES = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
# What the parser says, as far as it is known, so that it can be translated.
_REASONS = {
    "Expecting value": Text("Expecting value"),
    "Expecting ',' delimiter": Text("Expecting ',' delimiter"),
    "Expecting ':' delimiter": Text("Expecting ':' delimiter"),
    "Expecting property name enclosed in double quotes": Text(
        "Expecting property name enclosed in double quotes"
    ),
    "Extra data": Text("Extra data"),
    "Unterminated string starting at": Text("Unterminated string"),
    "Invalid \\escape": Text("Invalid \\escape"),
    "Invalid \\uXXXX escape": Text("Invalid \\uXXXX escape"),
    "Illegal trailing comma before end of object": Text("Illegal trailing comma"),
    "Illegal trailing comma before end of array": Text("Illegal trailing comma"),
}


class NotUnicode(BadFile):
    """The file is in a code page, or isn't text at all."""


class Unreadable(BadFile):
    """The file is missing or out of reach. What it holds may be sound."""


class _Ambiguous(dict[str, Any]):
    """An object with keys that have two values. That matters only if such a key is asked for."""

    clashes: frozenset[str] = frozenset()

    def __getitem__(self, key: str) -> Any:
        if key in self.clashes:
            raise BadFile(Text("“{key}” is given twice, with different values.", key=excerpt(key)))
        return super().__getitem__(key)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401


def read_json(path: Path, max_bytes: int = MAX_BYTES) -> Any:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise Unreadable(Text("This is a folder, not a file."))
        with path.open("rb") as file:
            data = file.read(min(status.st_size, max_bytes) + 1)
            if len(data) > status.st_size:  # A pipe doesn't tell its size.
                data += file.read(max_bytes + 1 - len(data))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise Unreadable(Text("The file doesn't exist.")) from None
    except PermissionError:
        raise Unreadable(Text("You aren't allowed to read the file, or it is in use.")) from None
    except OSError as error:
        raise Unreadable(Text("The file can't be read: {cause}.", cause=error.strerror)) from None
    return parse_json(data, max_bytes)


def parse_json(data: bytes, max_bytes: int = MAX_BYTES) -> Any:
    if len(data) > max_bytes:
        raise BadFile(Text("The file is larger than the limit of 5 MB."))
    try:
        # As `json.loads` decodes bytes. The text is needed first, to bound its depth.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise NotUnicode(Text("The file isn't text in UTF-8 or UTF-16. Save it as UTF-8.")) from None
    # Old editors end a file with Ctrl+Z, and some copying tools pad it with zeros.
    text = _ODD_SPACES.sub(" ", text).rstrip("\0\x1a")
    if not text.strip():
        raise BadFile(Text("The file is empty."))
    _check_depth(text)
    try:
        return json.loads(text, strict=False, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise BadFile(_why_not_json(error)) from None
    except ValueError:
        raise BadFile(Text("The file holds a number that is too long.")) from None


def json_bytes(value: object, indent: int | None = 1) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=indent, separators=None if indent else (",", ":"))
    # Half a surrogate pair can't be UTF-8. It is written as the escape that JSON reads back.
    data = (text + "\n").encode("utf-8", "backslashreplace")
    return json_bytes(value, None) if indent and len(data) > MAX_BYTES else data


def _check_depth(text: str) -> None:
    steps = _STRING.sub("", text).encode("ascii", "ignore").translate(_DEPTH_STEPS, _NO_BRACKETS)
    if max(accumulate(array("b", steps)), default=0) > MAX_DEPTH:
        raise BadFile(Text("The file is nested more than {limit} levels deep.", limit=MAX_DEPTH))


def _why_not_json(error: json.JSONDecodeError) -> Text:
    # The parser's own count of lines misses those that end in a lone CR.
    before = error.doc[: error.pos].replace("\r\n", "\n").replace("\r", "\n")
    lead, rest = re.sub(r"\s+", " ", before[-200:])[-15:], error.doc[error.pos : error.pos + 200]
    return Text(
        "The file isn't valid JSON at line {line}, column {column}, near “{text}”: {reason}.",
        line=before.count("\n") + 1,
        column=len(before) - before.rfind("\n"),
        text=excerpt(" ".join((lead + rest).split())),
        reason=_REASONS.get(error.msg, error.msg),
    )


def sentences(texts: Sequence[Text], most: int = 20) -> Text:
    """One after another on a line, up to a number that somebody will still read."""
    shown = list(texts[:most])
    if len(texts) > most:
        shown.append(Text("More follow: {count}.", count=len(texts) - most))
    return reduce(lambda first, rest: Text("{first} {rest}", first=first, rest=rest), shown)


def _object(pairs: list[tuple[str, Any]], clashes: Iterable[str] = ()) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) == len(pairs) and not clashes:
        return found
    ambiguous = _Ambiguous(found)
    ambiguous.clashes = frozenset([*clashes, *(key for key, item in pairs if found[key] != item)])
    return ambiguous


def word(value: object) -> str:
    """A key or a keyword without its letter case, width and outer spaces; empty if it isn't text."""
    return unicodedata.normalize("NFKC", value.strip()[:MAX_NAME]).lower() if isinstance(value, str) else ""


def plain_name(text: str) -> str:
    """One line of text, spelled the same however it was typed or saved."""
    # Cut twice, since macOS stores a Hangul syllable as up to three characters.
    name = " ".join(_NOT_IN_NAMES.sub(" ", text.strip()[: 3 * MAX_NAME]).split())
    return unicodedata.normalize("NFC", name)[:MAX_NAME].strip()


def fields(value: object, what: str) -> dict[str, Any]:
    """A JSON object with its keys as `word` spells them. `what` names it in messages."""
    if not isinstance(value, Mapping):
        raise BadFile(Text("“{key}” must be an object in curly brackets.", key=what))
    clashes = value.clashes if isinstance(value, _Ambiguous) else ()
    return _object([(word(key), item) for key, item in value.items()], [word(key) for key in clashes])


def items(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise BadFile(Text("“{key}” must be a list in square brackets.", key=what))
    return value


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if re.fullmatch(r"\+?[0-9]{1,9}", word(value)):
        value = int(word(value))
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high or value % 1:
        raise BadFile(
            Text("“{key}” must be a whole number from {low} to {high}.", key=what, low=low, high=high)
        )
    return int(value)


def document(value: object, kind: str, version: int, other_kind: Text) -> dict[str, Any]:
    """The fields of a file whose `format` is `kind`, and whose `version` this release can read."""
    top = fields(value, "format") if isinstance(value, Mapping) else {}
    for key in ("format", "version"):
        if key not in top and (typed := next((k for k in islice(top, 50) if nearest(k, [key])), None)):
            raise BadFile(
                Text("“{key}” is missing. Is “{typed}” meant to be it?", key=key, typed=excerpt(typed))
            )
        if key == "format" and (given := word(top.get(key))) != kind:
            if nearest(given.removeprefix("boardgames"), [kind.removeprefix("boardgames")]) or (
                not given and "version" in top
            ):
                other_kind = sentences([other_kind, Text("Its “format” must be “{kind}”.", kind=kind)])
            raise BadFile(other_kind)
    if whole_number(top.get("version"), "version", 1, 10**9) > version:
        raise NewerVersion(Text("The file comes from a newer version of Boardgames. Update to open it."))
    return top
