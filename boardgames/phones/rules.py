"""A game's rules for the page: the window's own text, as a tree, with data in place of each picture."""

from html.parser import HTMLParser
from typing import Any

from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.language import speaking
from boardgames.phones import wire


def rules_path(game: str, language: str) -> str:
    return f"phone/rules/{game}.{language}.json"


def rules_file(game: str, language: str) -> bytes:
    """resources/phone/common/rules.js has its types."""
    with speaking(language):
        tree = _Tree(game)
        tree.feed(resource_path("help", f"{game}.{language}.html").read_text(encoding="utf-8"))
        return wire.encode({"title": str(GAMES[game].title), "parts": tree.open[0]}).encode()


class _Tree(HTMLParser):
    def __init__(self, game: str) -> None:
        super().__init__()
        self.open: list[list[Any]] = [[]]  # The children of each element that hasn't ended.
        self._phones = GAMES[game].phones

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named = {name: value or "" for name, value in attrs}
        if tag != "img":
            children: list[Any] = []
            self.open[-1].append({"tag": tag, "look": named.get("class", ""), "children": children})
            self.open.append(children)
        elif self._phones and self._phones.picture:
            self.open[-1].append({"alt": named["alt"], "picture": self._phones.picture(named["src"])})

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        if data.strip("\n"):
            self.open[-1].append(data)
