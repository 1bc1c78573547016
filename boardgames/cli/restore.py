"""`boardgames restore SOURCE`"""

import argparse
from pathlib import Path

from boardgames.cli.records import household, print_report, show_progress
from boardgames.household.transfer.restore import restore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = "a backup, a data folder, or one saved game, tally or sheet"
    parser.add_argument("source", type=Path, metavar="SOURCE", help=what)


def run(args: argparse.Namespace) -> int:
    with household() as library:
        print_report(restore(library, args.source, show_progress))
    return 0
