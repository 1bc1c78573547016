"""`boardgames score FILE`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from boardgames.cli.inputs import warn
from boardgames.engine import score_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game or a tally")


def run(args: argparse.Namespace) -> int:
    result = score_file(args.file, warn=warn)
    print(json.dumps(asdict(result) | ({"head_start": result.head_start} if any(result.head_start) else {})))
    return 0
