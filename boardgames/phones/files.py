"""The fixed list of files that phones may fetch. No request ever names a path on disk."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cached_property, partial
from typing import get_args

from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.host.characters import Mood, portrait, portrait_address
from boardgames.language import LANGUAGES
from boardgames.phones import game_list
from boardgames.phones.rules import rules_file, rules_path

PAGE = "phone/index.html"
_PATTERNS = ("phone/**/*", "art/**/*.svg", "icon/*.svg", "fonts/Pretendard-Bold.ttf")
# Our own list, since Windows takes these from its registry, where ".js" is often wrong.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".ttf": "font/ttf",
}


class File:
    """Read when it is first wanted."""

    def __init__(self, suffix: str, read: Callable[[], bytes]) -> None:
        self.type = _TYPES[suffix]
        self._read = read

    @cached_property
    def plain(self) -> bytes:
        return self._read()

    @cached_property
    def zipped(self) -> bytes:
        return gzip.compress(self.plain, 6, mtime=0)

    @cached_property
    def tag(self) -> str:
        return f'W/"{hashlib.sha256(self.plain).hexdigest()[:16]}"'


def served_files() -> dict[str, File]:
    """By their paths under resources/."""
    root = resource_path()
    paths = (path for pattern in _PATTERNS for path in root.glob(pattern))
    stored = {
        path.relative_to(root).as_posix(): File(path.suffix, path.read_bytes)
        for path in paths
        if path.suffix in _TYPES
    }
    games = {
        "phone/games.js": File(".js", game_list.script),
        "phone/games.css": File(".css", game_list.style_sheet),
    }
    portraits = {
        f"art/{portrait_address(each, mood)}": File(".svg", partial(portrait, each, mood))
        for game in GAMES.values()
        for each in game.characters.values()
        for mood in get_args(Mood)
    }
    rules = {
        rules_path(key, language): File(".json", partial(rules_file, key, language))
        for key, game in GAMES.items()
        if game.phones and game.help
        for language in LANGUAGES
    }
    return stored | games | portraits | rules
