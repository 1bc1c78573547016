"""Names the slips in text that isn't JSON, each at the line where it was made.

A JSON parser stops where the text becomes impossible, which for a missing comma or bracket is lines later.
"""

import re
from contextlib import suppress
from typing import NoReturn

from boardgames.engine.game import excerpt
from boardgames.engine.json_tokens import LITERAL, Token, misspelling, tokens, unquoted, wrong_mark
from boardgames.language import Text

_MOST_SLIPS = 10
_CLOSERS = {"{": "}", "[": "]"}
_DEEPEST = 50
_CUT_SHORT = Text("The file stops before its end. It may have been copied only in part.")


_Slip = tuple[int, Text]  # With its line.


class _Lost(Exception):
    """Past this slip, the rest of the text can't be followed."""


def find_slips(text: str) -> list[Text]:
    """In the order of their lines. Empty if the text is no attempt at a JSON object, or is very long."""
    text = re.sub(r"\r\n?", "\n", text)
    if text.lstrip().startswith("{\\rtf"):
        return [Text("The file is rich text. Save it as plain text.")]
    scan = _Scan(text)
    with suppress(_Lost):
        scan.document()
    slips = dict.fromkeys(slip for _, slip in sorted(scan.slips, key=lambda found: found[0]))
    return list(slips)[:_MOST_SLIPS]


class _Scan:
    def __init__(self, text: str) -> None:
        self.slips: list[_Slip] = []
        self._text, self._tokens = text, tokens(text)
        self._last = self._next = self._closer = self._last_key = Token("", "", 1, 0)
        # Where the indentation first disagrees with the brackets. It is blamed if they don't pair off.
        self._suspect: _Slip | None = None

    def document(self) -> None:
        self._take()
        if self._next.kind != "{":
            if re.match(r'\s*\[?\s*"[^"\n]*"\s*:', self._text):
                self.slips.append(_lacks_opener(self._next._replace(line=1), "{"))
            elif re.search(r'\{\s*"format"', self._text[:2000]):
                self._note(
                    self._next, Text("Line {line} holds text before the first bracket.", line=self._next.line)
                )
            return
        self._value(0)
        if self._next.kind != "end":
            line = self._next.line
            if self._next.kind in ("]", "}"):
                self._give_up(self._suspect or _stray_closer(self._next))
            self._give_up(
                self._suspect or (line, Text("Line {line} holds text after the last bracket.", line=line))
            )

    def _take(self) -> Token:
        taken = self._last = self._next
        if slip := misspelling(taken):
            cut_short = taken.kind == "broken" and self._text.endswith(taken.text) and taken.line > 1
            if taken.kind == "broken" or (taken.kind == "bare" and '"' in taken.text):
                self._give_up((taken.line, _CUT_SHORT if cut_short else slip))
            self._note(taken, slip)
        for token in self._tokens:
            self._next = token
            if token.kind != "comment":
                return taken
            self._note(
                self._next,
                Text("Line {line} holds a comment, which JSON doesn't allow.", line=self._next.line),
            )
        raise _Lost

    def _note(self, token: Token, slip: Text) -> None:
        self.slips.append((token.line, slip))

    def _give_up(self, slip: _Slip) -> NoReturn:
        self.slips = [*(found for found in self.slips if found[0] < slip[0]), slip]
        raise _Lost

    def _value(self, depth: int) -> None:
        if self._next.kind == "end":
            self._give_up((self._last.line, _CUT_SHORT))
        if self._next.kind in (",", "]", "}"):
            self._note(self._last, Text("Line {line} lacks a value after a colon.", line=self._last.line))
        elif self._take().kind in _CLOSERS:
            if depth > _DEEPEST:
                raise _Lost
            self._entries(self._last, depth + 1)
        elif self._last.kind == "bare":
            while self._next.kind == "bare" and self._next.line == self._last.line:
                self._next = self._next._replace(text="0")  # Words in a row lack one pair of quotes.
                self._take()

    def _entries(self, opener: Token, depth: int) -> None:
        margin, first = None, self._next  # The margin is that of the entries that start a line.
        while True:
            token, last = self._next, self._last
            if token.kind == "end":
                self._give_up((last.kind == "}" and self._suspect) or (last.line, _CUT_SHORT))
            if token.line > last.line:
                self._check_indentation(opener, margin)
                margin = token.indent if margin is None else margin
            if token.kind in ("]", "}"):
                return self._close(opener)
            if token.kind == ",":
                if last.kind == "," or last is opener:
                    self._note(token, Text("Line {line} has a comma too many.", line=token.line))
                self._take()
                continue
            if opener.kind == "{":
                self._key(opener, margin)
            elif token.kind == ":":
                self._give_up((token.line, Text("Line {line} has a colon too many.", line=token.line)))
            self._value(depth)
            if self._next.kind == ":":
                self._give_up(self._why_a_key(opener, first, token, last))
            if last.kind != "," and last is not opener:
                self._note(
                    last,
                    Text(
                        "Line {line} lacks a comma after “{text}”.",
                        line=last.line,
                        text=excerpt(last.text.strip('"')),
                    ),
                )

    def _why_a_key(self, opener: Token, first: Token, entry: Token, before: Token) -> _Slip:
        """A colon follows what should have been a value."""
        if opener.kind == "{":
            return _lacks_opener(entry, "{")
        line = self._text.split("\n", entry.line)[entry.line - 1]
        if entry is first and line.count("}") <= line.count("{"):
            return opener.line, wrong_mark(opener, "{")
        among_objects = entry is first or (first.kind == "{" and entry.indent > opener.indent)
        return self._suspect or (
            _lacks_opener(entry, "{") if among_objects else _lacks_closer(before, opener)
        )

    def _key(self, opener: Token, margin: int | None) -> None:
        before = self._last
        if self._next.kind in _CLOSERS:
            if before is opener:
                self._give_up((opener.line, wrong_mark(opener, "[")))
            self._give_up(self._suspect or _lacks_closer(before, opener))
        key = self._take()
        if key.kind == "bare" and LITERAL.fullmatch(key.text) and self._next.kind == ":":
            self._note(key, unquoted(key))
        lines_up = before is not opener and key.line > before.line and key.indent == margin
        if self._next.kind == "," and (lines_up or self._next.text != ","):
            self._note(self._next, wrong_mark(self._next, ":"))
            self._next = self._next._replace(kind=":", text=":")
        if self._next.kind in (",", "]", "}"):
            self._give_up(self._suspect or _lacks_opener(before if before is opener else self._last_key, "["))
        if self._next.kind not in (":", "end"):
            self._note(
                key,
                Text(
                    "Line {line} lacks a colon after “{text}”.",
                    line=key.line,
                    text=excerpt(key.text.strip('"')),
                ),
            )
        self._last_key = key
        while self._next.kind == ":":
            if self._last.kind == ":":
                self._note(key, Text("Line {line} has a colon too many.", line=key.line))
            self._take()
        if self._next.kind == "{" and self._next.indent > key.indent:
            self._suspect = self._suspect or _lacks_opener(key, "[")

    def _close(self, opener: Token) -> None:
        token, last = self._next, self._last
        if token.kind != _CLOSERS[opener.kind]:
            # A square bracket in an object closes nothing, and a curly one in a list comes too soon.
            stray = token.kind == "]" and opener.line < token.line == last.line
            self._give_up(self._suspect or (_stray_closer(token) if stray else _lacks_closer(token, opener)))
        if last.kind == ",":
            self._note(
                last, Text("Line {line} has a comma too many, before a closing bracket.", line=last.line)
            )
        self._closer = self._take()

    def _check_indentation(self, opener: Token, margin: int | None) -> None:
        token, last = self._next, self._last
        closes = token.kind in ("]", "}")
        if self._suspect or last is opener:
            return
        if token.indent < opener.indent or (token.indent == opener.indent != margin and not closes):
            self._suspect = _lacks_closer(token if token.kind == "," else last, opener)
        elif token.indent > (opener.indent if closes else margin or token.indent):
            self._suspect = _stray_closer(self._closer) if self._closer.line == last.line else None


def _lacks_opener(token: Token, mark: str) -> _Slip:
    return token.line, Text("Line {line} lacks an opening “{mark}”.", line=token.line, mark=mark)


def _lacks_closer(token: Token, opener: Token) -> _Slip:
    return token.line, Text(
        "Line {line} lacks a closing “{mark}” for the bracket opened on line {opened}.",
        line=token.line,
        mark=_CLOSERS[opener.kind],
        opened=opener.line,
    )


def _stray_closer(token: Token) -> _Slip:
    return token.line, Text(
        "Line {line} has a “{mark}” too many, or lacks its opening bracket.", line=token.line, mark=token.kind
    )
