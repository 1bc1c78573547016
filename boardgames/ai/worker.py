"""The process in which computer players think. It answers requests on its standard input and output."""

import os
import pickle
import queue
import struct
import threading
import traceback
from collections.abc import Iterator
from typing import Any, BinaryIO

from boardgames.ai.requests import Request

ANSWER, DONE, FAILED = range(3)

_LENGTH = struct.Struct(">I")


def framed(message: object) -> bytes:
    """Pickle is safe here: both ends of the pipe are this program."""
    data = pickle.dumps(message)
    return _LENGTH.pack(len(data)) + data


def take_frames(buffer: bytearray) -> Iterator[Any]:
    """Removes and yields each message that has arrived whole."""
    while len(buffer) >= _LENGTH.size and len(buffer) >= (
        end := _LENGTH.size + _LENGTH.unpack_from(buffer)[0]
    ):
        data = buffer[_LENGTH.size : end]
        del buffer[:end]
        yield pickle.loads(data)


def serve() -> None:
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    with os.fdopen(os.dup(1), "wb") as replies, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 1)  # A stray print must not break a message.
        # On Windows, loading a library hangs while another thread waits on standard input.
        source = os.dup(0)
        os.dup2(nowhere.fileno(), 0)
        threading.Thread(target=_listen, args=(source, requests), daemon=True).start()
        while True:
            request = requests.get()
            if requests.empty():  # Only the newest request is still wanted.
                try:
                    _answer(replies, *request)
                except BrokenPipeError:  # The window has gone.
                    os._exit(0)


def _listen(source: int, requests: queue.SimpleQueue[Any]) -> None:
    """Ends the process when the window goes, however it goes, even in mid-thought."""
    try:
        buffer = bytearray()
        with os.fdopen(source, "rb", buffering=0) as pipe:
            while chunk := pipe.read(65536):
                buffer += chunk
                for request in take_frames(buffer):
                    requests.put(request)
    finally:
        os._exit(0)


def _answer(replies: BinaryIO, number: int, request: Request[Any]) -> None:
    def send(kind: int, value: object = None) -> None:
        replies.write(framed((number, kind, value)))
        replies.flush()

    try:
        for answer in request.answers():
            send(ANSWER, answer)
        send(DONE)
    except Exception:
        send(FAILED, traceback.format_exc())
