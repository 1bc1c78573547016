"""Standard streams that are closed, full or no longer read end a command quietly or in one line."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

from boardgames.language import tr


class _OutputLost(Exception):
    """No OSError, which argparse would swallow and a command might take for trouble with a file."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class _Stream:
    def __init__(self, stream: TextIO | None, needed: bool) -> None:
        self._stream, self._needed = stream, needed
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream or io.StringIO(), name)

    def write(self, text: str) -> int:
        self._attempt(lambda stream: stream.write(text))
        return len(text)

    def flush(self) -> None:
        if self._stream:
            self._attempt(lambda stream: stream.flush())

    def _attempt(self, action: Callable[[TextIO], object]) -> None:
        try:
            if self._stream is None:
                raise OSError(errno.EBADF, os.strerror(errno.EBADF))
            action(self._stream)
        except OSError as error:
            if self._stream:  # Python flushes once more at exit, and would complain.
                with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                    os.dup2(nowhere.fileno(), self._stream.fileno())
            if self._needed:
                raise _OutputLost(error) from None


def with_guarded_streams(command: Callable[[], int]) -> int:
    """Output that is lost ends the command with status 1. Progress and warnings that are lost don't."""
    output, errors = cast(TextIO, _Stream(sys.stdout, True)), cast(TextIO, _Stream(sys.stderr, False))
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            try:
                return command()
            finally:
                output.flush()
        except _OutputLost as lost:
            # A reader that has gone, as `head` does, wants no word about it. Windows calls that EINVAL.
            if lost.error.errno not in (errno.EPIPE, errno.EINVAL):
                message = tr("The output can't be written: {cause}.", cause=lost.error.strerror)
                print(f"boardgames: {message}", file=errors)
            return 1
        finally:
            errors.flush()
