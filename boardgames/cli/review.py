"""Prints the loss, grade and reason of each decision in a saved game, and where its result came from."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from boardgames.ai.grading import WITHHELD, Scale
from boardgames.catalogue import GAMES
from boardgames.cli.inputs import warn
from boardgames.coach.account import account
from boardgames.coach.quality import quality
from boardgames.engine.game import GameError
from boardgames.engine.record import read_record
from boardgames.engine.review import Candidate, MoveReview, Verdict
from boardgames.engine.session import Session
from boardgames.language import Text

_FIGURES = ("start", "luck", "loss", "others_loss", "unexplained", "final")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")


def run(args: argparse.Namespace) -> int:
    session: Session[Any] = Session(read_record(args.file, warn))
    if not session.has_decisions:
        raise GameError(Text("Nobody has moved in this game yet, so there is nothing to review."))
    computer, reviews, watched = GAMES[session.record.game].computer, [], sys.stderr.isatty()
    for review in computer.player().review(session):
        reviews.append(review)
        if watched:
            print(f"{review.index + 1}/{len(session.moves)}", end="\r", file=sys.stderr, flush=True)
    state = session.state
    accounts = [account(reviews, side, state.side_of) for side in range(len(state.result().totals))]
    moves = [_decision(review, review.verdict, computer.scale()) for review in reviews if review.verdict]
    sides = [{key: getattr(each, key) for key in _FIGURES} for each in accounts]
    for side, figures in enumerate(sides if state.over else ()):
        graded = quality(reviews, side, state.side_of, computer.scale())
        figures.update(
            quality=graded.figure, medal=None if graded.medal is None else graded.medal.name.lower()
        )
    print(json.dumps({"moves": moves, "sides": sides}))
    return 0


def _decision(review: MoveReview, verdict: Verdict, scale: Scale) -> dict[str, object]:
    told = verdict.reason if verdict.reason and verdict.reason.cause != WITHHELD else None
    return {
        "move": review.index + 1,
        "seat": review.seat,
        "loss": verdict.loss,
        "best": verdict.best,
        "grade": verdict.grade,
        "reason": str(scale.explain(verdict.reason)) if verdict.reason else "",
        "best_reason": str(scale.praise(verdict.merit)) if told else "",
        "theme": scale.theme(told) if told else "",
        "candidates": list(map(_candidate, verdict.candidates)),
    }


def _candidate(candidate: Candidate) -> dict[str, object]:
    chance = {} if candidate.chance is None else {"chance": candidate.chance}
    return {"move": candidate.move, "loss": candidate.loss, **chance}
