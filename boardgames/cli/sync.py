"""`boardgames sync FOLDER`"""

import argparse
from pathlib import Path

from boardgames.cli.records import household, print_report, show_progress
from boardgames.household.transfer.shared_folder import exchange
from boardgames.language import trn


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a folder that the computers share")


def run(args: argparse.Namespace) -> int:
    with household() as library:
        done = exchange(library, args.folder, show_progress)
        print_report(done.report, shared=True)
        print(trn("Sent {count:,} file.", "Sent {count:,} files.", done.sent))
    return 0
