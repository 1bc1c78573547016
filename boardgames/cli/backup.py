"""`boardgames backup OUT`"""

import argparse
from pathlib import Path

from boardgames.cli.inputs import warn
from boardgames.cli.records import household, show_progress
from boardgames.household.transfer.backup import back_up


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="the ZIP file to write")


def run(args: argparse.Namespace) -> int:
    with household() as library:
        written = back_up(library.folders, args.out, show_progress)
        if args.out.is_file():  # Into a pipe, nothing must follow the archive.
            print(written.words(args.out))
        for warning in written.warnings():
            warn(warning)
    return 0
