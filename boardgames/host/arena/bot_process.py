"""Another program that takes a seat in the arena, by the bot protocol."""

import json
import os
import queue
import shlex
import subprocess
import threading
from contextlib import suppress
from typing import Any

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.json_file import parse_json
from boardgames.language import Text

PATIENCE = 30  # Seconds.
_LONGEST_REPLY = 1_000_000


class BotProcess:
    """A running program. Close it when the games are over."""

    def __init__(self, command: str, patience: float = PATIENCE) -> None:
        self._name, self._patience = excerpt(command), patience
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(words or [""], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise GameError(
                Text("The bot “{name}” can't be started: {cause}.", name=self._name, cause=cause)
            ) from None
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes have no portable timeout, so a thread does the waiting.
        threading.Thread(target=self._converse, daemon=True).start()

    def move(self, request: dict[str, Any], _seed: int) -> str:
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            line = self._replies.get(timeout=self._patience)
        except queue.Empty:
            raise GameError(
                Text("The bot “{name}” was silent for {seconds} s.", name=self._name, seconds=self._patience)
            ) from None
        if not line:
            raise GameError(Text("The bot “{name}” stopped without answering.", name=self._name))
        with suppress(GameError):
            reply = parse_json(line)
            if isinstance(reply, dict) and isinstance(move := reply.get("move"), str):
                return move
        said = excerpt(line.decode(errors="replace").strip())
        raise GameError(Text("The bot “{name}” gave no move, but: {reply}", name=self._name, reply=said))

    def close(self) -> None:
        self._requests.put(b"")
        try:
            self._process.wait(1)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _converse(self) -> None:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        with suppress(OSError), replies, requests:
            while request := self._requests.get():
                requests.write(request)
                requests.flush()
                self._replies.put(replies.readline(_LONGEST_REPLY))
        self._replies.put(b"")
