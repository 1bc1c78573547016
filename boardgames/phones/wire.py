"""What a phone may send, and the limits on it. docs/reference/phone-messages.md describes the messages."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from boardgames.engine.game import MalformedMove
from boardgames.language import LANGUAGES, Text

Json = dict[str, Any]

MAX_MESSAGE_BYTES = 2048
MESSAGES_AT_ONCE = 100
MESSAGES_A_SECOND = 20
MAX_UNSENT = 256  # Messages that a phone hasn't read.
MAX_CONNECTIONS = 96  # Of any kind. A browser opens about six while it loads the page.
MAX_CONNECTIONS_A_DEVICE = 64  # So that one device can't shut the others out.
IDLE_SECONDS = 15  # After which a connection that is no WebSocket, and asks for nothing, is closed.
HEARTBEAT_SECONDS = 20  # Of silence, before a ping that must be answered in half that time.

# Why a socket was closed for good. After any other close, the page connects again.
REPLACED, LINK_ENDED = 4001, 4002
GOING_AWAY = 1001


@dataclass(frozen=True)
class Tap:
    step: int
    words: str
    half: bool = False  # The first words of a move, such as a card laid before the draw.
    asks: bool = False  # For help, which is no move.


@dataclass(frozen=True)
class Ping:
    """A page can't see the protocol's own pings, so it sends these to learn that its socket is dead."""


def parse(message: str | bytes) -> Tap | Ping:
    """Raises MalformedMove for anything else."""
    try:
        value = json.loads(message) if isinstance(message, str) else None
    except (ValueError, RecursionError):
        value = None
    match value:
        case {"step": int(step), "offer": str(words)} if not isinstance(step, bool):
            return Tap(step, words)
        case {"step": int(step), "half": str(words)} if not isinstance(step, bool):
            return Tap(step, words, half=True)
        case {"step": int(step), "ask": str(words)} if not isinstance(step, bool):
            return Tap(step, words, asks=True)
        case {"ping": _}:
            return Ping()
    raise MalformedMove(Text("The message wasn't understood. Please load the page again."))


def encode(message: Mapping[str, object]) -> str:
    text = json.dumps(message, ensure_ascii=False, check_circular=False, separators=(",", ":"))
    return text.encode("utf-8", "replace").decode()  # Half a surrogate pair can't be sent.


def language_of(chosen: str, accepted: str) -> str:
    """The language chosen on the page, or else the first of an Accept-Language header that we have."""
    wanted = [chosen, *(part.strip()[:2].lower() for part in accepted.split(","))]
    return next((language for language in wanted if language in LANGUAGES), "en")


class Allowance:
    """How many more messages one connection may send now."""

    def __init__(self, now: float) -> None:
        self._left, self._at = float(MESSAGES_AT_ONCE), now

    def spend(self, now: float) -> bool:
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._at) * MESSAGES_A_SECOND) - 1
        self._at = now
        return self._left >= 0

    def refund(self) -> None:
        """For a tap that counted: playing quickly is no flood."""
        self._left += 1
