"""`boardgames people`"""

import argparse
import json

from boardgames.cli.records import household
from boardgames.household.overview import overview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(args: argparse.Namespace) -> int:
    with household() as library:
        for person in overview(library):
            print(json.dumps(person))
    return 0
