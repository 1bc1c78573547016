"""Reads the command line, and runs what it asks for."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, NoReturn, Protocol

from boardgames import __version__
from boardgames.app.startup.launch import launch
from boardgames.catalogue import GAMES, papers, title
from boardgames.cli.streams import with_guarded_streams
from boardgames.language import isolating


class CommandModule(Protocol):
    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, args: argparse.Namespace) -> int: ...


class Command(NamedTuple):
    purpose: str
    module: Callable[[], CommandModule]  # Imports it, so that no command waits for the others.


def _score() -> CommandModule:
    from boardgames.cli import score

    return score


def _sheet() -> CommandModule:
    from boardgames.cli import sheet

    return sheet


def _arena() -> CommandModule:
    from boardgames.cli import arena

    return arena


def _review() -> CommandModule:
    from boardgames.cli import review

    return review


def _bot() -> CommandModule:
    from boardgames.cli import bot

    return bot


def _host() -> CommandModule:
    from boardgames.cli import host

    return host


def _backup() -> CommandModule:
    from boardgames.cli import backup

    return backup


def _restore() -> CommandModule:
    from boardgames.cli import restore

    return restore


def _sync() -> CommandModule:
    from boardgames.cli import sync

    return sync


def _people() -> CommandModule:
    from boardgames.cli import people

    return people


COMMANDS = {
    "score": Command("replay a saved game and print its score", _score),
    "sheet": Command(f"write {title(next(iter(papers())))} sheets as a PDF", _sheet),
    "arena": Command("play computer players against each other", _arena),
    "review": Command("print the points that each move of a saved game lost", _review),
    "bot": Command("answer requests for moves on standard input", _bot),
    "host": Command("play a saved game on phones, with no window", _host),
    "backup": Command("write all of the household's records into one ZIP file", _backup),
    "restore": Command("add the records of a backup, a data folder or one file", _restore),
    "sync": Command("exchange records with a folder that computers share", _sync),
    "people": Command("print each person's games, ratings and medals", _people),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def run(words: list[str]) -> int:
    if words[0] in COMMANDS:
        return with_guarded_streams(lambda: _run_command(words[0], words[1:]))
    args = argparse.Namespace()
    return with_guarded_streams(lambda: _read_window_arguments(words, args)) or launch(args.file)


def _run_command(name: str, words: list[str]) -> int:
    from boardgames.cli.inputs import protect_inputs
    from boardgames.engine.game import GameError

    parser = _Parser(
        prog=f"boardgames {name}", description=f"Use this to {COMMANDS[name].purpose}.", allow_abbrev=False
    )
    with isolating(False):
        try:
            command = COMMANDS[name].module()
            command.add_arguments(parser)
            args = parser.parse_args(words)
            protect_inputs(args)
            return command.run(args)
        except GameError as error:
            print(f"boardgames: {error}", file=sys.stderr)
            return 1
        except KeyboardInterrupt:
            return 130


def _read_window_arguments(words: list[str], args: argparse.Namespace) -> int:
    parser = _Parser(
        prog="boardgames",
        usage="boardgames [FILE]\n       boardgames COMMAND ...",
        description=f"Play {' and '.join(map(title, GAMES))}. With no command, opens the window.",
        epilog="commands:\n" + "\n".join(f"  {name:9}{each.purpose}" for name, each in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved game to open, or a sheet or backup to add"
    )
    parser.add_argument("--version", action="version", version=f"Boardgames {__version__}")
    parser.parse_args(words, args)
    return 0
