"""Reads JSON files as people really save them, within limits."""

import codecs
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from boardgames.engine.game import BadFile, NewerVersion, excerpt
from boardgames.language import Text

MAX_BYTES = 5 * 1024 * 1024
MAX_DEPTH = 32

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


class Unreadable(BadFile):
    """The file is missing or out of reach. What it holds may be sound."""


def read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Unreadable(Text("The file doesn't exist.")) from None
    except OSError as error:
        raise Unreadable(Text("The file can't be read: {cause}.", cause=error.strerror)) from None
    return parse_json(data)


def parse_json(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise BadFile(Text("The file is larger than the limit of 5 MB."))
    text = _decode(data)
    if not text.strip():
        raise BadFile(Text("The file is empty."))
    _check_depth(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadFile(
            Text(
                "The file is damaged or of another kind: it isn't JSON at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        raise BadFile(Text("The file holds a number that is too long.")) from None


def json_bytes(value: object, indent: int | None = 1) -> bytes:
    # Half a surrogate pair can't be UTF-8. It is written as the escape that JSON reads back.
    return (json.dumps(value, ensure_ascii=False, indent=indent) + "\n").encode("utf-8", "backslashreplace")


def _decode(data: bytes) -> str:
    encodings: list[str] = [json.detect_encoding(data)]
    if not data.startswith(codecs.BOM_UTF8) and encodings == ["utf-8"]:
        encodings.append("cp949")
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadFile(Text("The file isn't text in UTF-8, UTF-16 or CP949."))


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        if depth > MAX_DEPTH:
            raise BadFile(Text("The file is nested more than {limit} levels deep.", limit=MAX_DEPTH))


def word(value: object) -> str:
    """A key or a keyword without its letter case and outer spaces; empty if it isn't text."""
    return value.strip().lower() if isinstance(value, str) else ""


def fields(value: object, what: str) -> dict[str, Any]:
    """A JSON object with its keys as `word` spells them. `what` names it in messages."""
    if not isinstance(value, Mapping):
        raise BadFile(Text("“{key}” must be an object in curly brackets.", key=what))
    found: dict[str, Any] = {}
    for key, item in value.items():
        if found.setdefault(word(key), item) != item:
            raise BadFile(Text("“{key}” is given twice, with different values.", key=excerpt(key)))
    return found


def items(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise BadFile(Text("“{key}” must be a list in square brackets.", key=what))
    return value


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value):
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high or value % 1:
        raise BadFile(
            Text("“{key}” must be a whole number from {low} to {high}.", key=what, low=low, high=high)
        )
    return int(value)


def document(value: object, kind: str, version: int, other_kind: Text) -> dict[str, Any]:
    """The fields of a file whose `format` is `kind`, and whose `version` this release can read."""
    top = fields(value, "format") if isinstance(value, Mapping) else {}
    if word(top.get("format")) != kind:
        raise BadFile(other_kind)
    if whole_number(top.get("version"), "version", 1, 10**9) > version:
        raise NewerVersion(Text("The file comes from a newer version of Boardgames. Update to open it."))
    return top
