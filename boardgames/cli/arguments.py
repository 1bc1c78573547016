"""Reads the command line, and runs what it asks for."""

import argparse
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from boardgames import __version__
from boardgames.app.launch import launch

# Each is a module beside this one, with `add_arguments(parser)` and `run(args)`.
COMMANDS = {
    "score": "replay a saved game and print its score",
    "sheet": "write Pletrix sheets as a PDF",
    "arena": "play computer players against each other",
    "review": "print the points that each move of a saved game lost",
    "bot": "answer requests for moves on standard input",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def run(words: list[str]) -> int:
    return _run_command(words[0], words[1:]) if words[0] in COMMANDS else _open_window(words)


def _run_command(name: str, words: list[str]) -> int:
    from boardgames.engine.game import GameError

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    command = import_module(f"boardgames.cli.{name}")
    parser = _Parser(
        prog=f"boardgames {name}", description=f"Use this to {COMMANDS[name]}.", allow_abbrev=False
    )
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(words)))
    except GameError as error:
        print(f"boardgames: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again while it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _open_window(words: list[str]) -> int:
    parser = _Parser(
        prog="boardgames",
        usage="boardgames [FILE]\n       boardgames COMMAND ...",
        description="Play Lost Cities and Pletrix. With no command, opens the window.",
        epilog="commands:\n" + "\n".join(f"  {name:8}{purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    parser.add_argument("--version", action="version", version=f"Boardgames {__version__}")
    return launch(parser.parse_args(words).file)
