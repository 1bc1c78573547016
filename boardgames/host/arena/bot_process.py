"""Another program that takes a seat in the arena, by the bot protocol."""

import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from boardgames.engine.game import GameError, excerpt
from boardgames.engine.json_file import parse_json
from boardgames.language import Text

PATIENCE = 30  # Seconds.
_LONGEST_REPLY = 1_000_000
_LONGEST_SHOWN = 4000


class BotProcess:
    """A running program. Close it when the games are over."""

    def __init__(self, command: str, patience: float = PATIENCE) -> None:
        self._name, self._patience = excerpt(command), patience
        try:
            words = command if os.name == "nt" else shlex.split(command)
            self._process = subprocess.Popen(
                words or [""], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise GameError(
                Text("The bot “{name}” can't be started: {cause}.", name=self._name, cause=cause)
            ) from None
        self._end_all = _way_to_end_all(self._process.pid)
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
        move = error = None
        with suppress(GameError):
            if isinstance(reply := parse_json(line), dict):
                move, error = reply.get("move"), reply.get("error")
        if isinstance(move, str):
            return move
        if isinstance(error, str):
            raise GameError(
                Text("The bot “{name}” reports: {error}", name=self._name, error=_one_line(error))
            )
        said = _one_line(line.decode(errors="replace"))
        raise GameError(Text("The bot “{name}” gave no move, but: {reply}", name=self._name, reply=said))

    def close(self) -> None:
        """Gives the bot a second to leave, and then ends it and whatever it has started."""
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
        finally:
            with suppress(OSError):
                self._end_all()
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


def _one_line(text: str) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    half = _LONGEST_SHOWN // 2  # A traceback names its cause last.
    return line if len(line) <= _LONGEST_SHOWN else f"{line[:half]}…{line[-half:]}"


if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    def _way_to_end_all(pid: int) -> Callable[[], object]:
        """Whatever a process in a job starts belongs to that job too."""
        kernel = ctypes.WinDLL("kernel32")
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        process = HANDLE(kernel.OpenProcess(0x101, False, pid))  # PROCESS_SET_QUOTA | PROCESS_TERMINATE
        kernel.AssignProcessToJobObject(job, process)
        kernel.CloseHandle(process)
        return lambda: (kernel.TerminateJobObject(job, 1), kernel.CloseHandle(job))

else:

    def _way_to_end_all(pid: int) -> Callable[[], object]:
        return lambda: os.killpg(pid, signal.SIGKILL)
