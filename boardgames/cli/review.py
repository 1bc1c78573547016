"""Prints the points that each decision in a saved game is expected to lose against the best move."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from boardgames.ai.games import computer_player
from boardgames.cli.inputs import warn
from boardgames.engine.game import GameError
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.language import Text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")


def run(args: argparse.Namespace) -> int:
    session: Session[Any] = Session(read_record(args.file, warn))
    if not session.has_decisions:
        raise GameError(Text("Nobody has moved in this game yet, so there is nothing to review."))
    moves, watched = [], sys.stderr.isatty()
    for entry in computer_player(session.record.game).review(session):
        if entry.best is not None:
            loss = round(entry.loss, 2)
            moves.append({"move": entry.index + 1, "seat": entry.seat, "loss": loss, "best": entry.best})
        if watched:
            print(f"{entry.index + 1}/{len(session.moves)}", end="\r", file=sys.stderr, flush=True)
    print(json.dumps({"moves": moves}))
    return 0
