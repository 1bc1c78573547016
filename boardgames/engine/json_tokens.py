"""Cuts mistyped JSON into the pieces that were meant, and says how a single piece is misspelt."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from boardgames.engine.game import excerpt
from boardgames.language import Text

_MOST_TOKENS = 60_000
_ODD_QUOTES = "“”„‟″＂‘’‚′'`´＇「」『』«»"
# Mostly from an input method in full-width mode.
_ODD_MARKS = dict(zip("，、；;：=｛｝［］【】〔〕()（）", ",,,,::{}[][][][][]", strict=True))
_MARKS = re.escape("{}[],:" + "".join(_ODD_MARKS))
_TOKEN = re.compile(
    rf"""(?P<comment>(?://|\#\s)[^\n]*+|/\*.*?(?:\*/|\Z))
    |(?P<string>"(?:[^"\\\n]|\\.)*+"(?=\s*+(?:[{_MARKS}/]|\Z|\.\s)|\s++\S))
    |(?P<misquoted>["{_ODD_QUOTES}][^"{_ODD_QUOTES}\n]*+["{_ODD_QUOTES}](?=\s*+(?:[{_MARKS}]|\Z)|\s*?\n))
    |(?P<glued>"[^"\n,:]*+"(?="))
    |(?P<mark>[{_MARKS}]|\.(?=\s))
    |(?P<broken>["{_ODD_QUOTES}][^\n]*+)
    |(?P<bare>[^\s{_MARKS}]++)""",
    re.VERBOSE | re.DOTALL,
)
LITERAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?|true|false|null|NaN|-?Infinity")
_ESCAPES = re.compile(r'\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})')


class Token(NamedTuple):
    kind: str  # A plain mark, the name of a group in _TOKEN, or "end".
    text: str
    line: int
    indent: int  # Of its line.


def tokens(text: str) -> Iterator[Token]:
    line, indent, position = 1, 0, 0
    for match in islice(_TOKEN.finditer(text), _MOST_TOKENS):
        if breaks := text.count("\n", position, match.start()):
            indent = len(text[text.rfind("\n", 0, match.start()) + 1 : match.start()].expandtabs(4))
        line, position, kind = line + breaks, match.end(), match.lastgroup or ""
        if kind == "mark":
            kind = "," if match[0] == "." else _ODD_MARKS.get(match[0], match[0])
        yield Token(kind, match[0], line, indent)
        line += match[0].count("\n")
    if not text[position:].strip():
        yield Token("end", "", line, 0)


def misspelling(token: Token) -> Text | None:
    text, line = token.text, token.line
    if token.kind in ("misquoted", "broken", "bare") and set(text) & set(_ODD_QUOTES):
        return Text('Line {line} needs plain quotation marks (").', line=line)
    if token.kind in ("broken", "bare") and '"' in text:
        return Text("Line {line} lacks a quotation mark, or has one too many.", line=line)
    if token.kind == "bare" and not LITERAL.fullmatch(text):
        return unquoted(token)
    if token.kind == "string" and "\\" in _ESCAPES.sub("", text):
        return Text("Line {line} holds a backslash (\\), which JSON needs written twice.", line=line)
    if len(token.kind) == 1 and text != token.kind:
        return wrong_mark(token, token.kind)
    return None


def unquoted(token: Token) -> Text:
    plain = unicodedata.normalize("NFKC", token.text[:40]).lower().replace("none", "null").lstrip("+")
    plain = re.sub("^0+(?=[0-9])", "", plain)
    if plain != token.text and LITERAL.fullmatch(plain):
        return wrong_mark(token, plain)
    return Text(
        "Line {line} needs quotation marks around “{text}”.", line=token.line, text=excerpt(token.text)
    )


def wrong_mark(token: Token, plain: str) -> Text:
    return Text(
        "Line {line} has “{mark}” where “{plain}” belongs.",
        line=token.line,
        mark=excerpt(token.text),
        plain=plain,
    )
