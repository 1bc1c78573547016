"""`boardgames sheet`: everything that the print dialog offers, as a PDF."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from boardgames.app.startup.system_libraries import missing_libraries_message
from boardgames.cli.inputs import chosen_sheet, naming, warn
from boardgames.engine.codes import new_code
from boardgames.engine.game import GameError, excerpt
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.host.timeline import Timeline
from boardgames.language import LANGUAGES, Text, isolating, speaking
from boardgames.views.paper import MAX_COPIES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en", help="default: en")
    subject = parser.add_mutually_exclusive_group()
    subject.add_argument(
        "--sheet", metavar="SHEET", help="a sheet file or the name of a sheet, in place of Orbit"
    )
    subject.add_argument("--code", help="a sheet's code; or new, easy, medium or hard for a fresh one")
    subject.add_argument("--game", type=Path, metavar="FILE", help="a saved game's sheets or score pad")
    subject.add_argument("--score-pad", action="store_true", help="a blank Lost Cities score pad")
    parser.add_argument("--copies", type=_copies, default=1, metavar="N", help=f"1 to {MAX_COPIES}")
    parser.add_argument("--per-page", type=int, choices=(1, 2), default=1, help="sheets on a page")
    parser.add_argument("--ink-saving", action="store_true", help="black outlines, without colour")
    parser.add_argument("--rules", action="store_true", help="add the rules of Pletrix on one page")
    parser.add_argument("--dice-faces", action="store_true", help="add faces to stick on dice")


def run(args: argparse.Namespace) -> int:
    subject = _subject(args)
    _check_target(args.out)
    if message := missing_libraries_message(window=False):
        print(message, file=sys.stderr)
        return 1

    from PySide6.QtGui import QGuiApplication

    from boardgames.games.lost_cities.paper.score_pad import Pad
    from boardgames.views.paper.job import Job, as_it_stands, local_paper
    from boardgames.views.paper.output import write_pdf

    if QGuiApplication.instance() is None:
        QGuiApplication(["boardgames", "-platform", "offscreen"])
    with speaking(args.language):
        content = as_it_stands(Timeline(subject)) if isinstance(subject, Session) else subject or Pad()
    job = Job(
        content,
        paper=args.paper or local_paper(),
        language=args.language,
        per_page=args.per_page,
        copies=args.copies,
        ink_saving=args.ink_saving,
        rules=args.rules,
        dice_faces=args.dice_faces,
    )
    if job.sheet is None and (job.rules or job.dice_faces):
        raise GameError(Text("The rules page and the dice faces go with Pletrix only."))
    with isolating(True):
        write_pdf(job, args.out)
    return 0


def _copies(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_COPIES):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MAX_COPIES}")
    return int(text)


def _subject(args: argparse.Namespace) -> Sheet | Session[Any] | None:
    if args.sheet is not None:
        return chosen_sheet(args.sheet)
    if args.game:
        with naming(args.game):
            return Session(read_record(args.game, warn))
    if args.code is not None:
        return generate_sheet(_code(args.code))
    return None if args.score_pad else orbit()


def _code(given: str) -> str:
    if level := [each for each in Difficulty if each.name == given.upper()]:
        return new_sheet_code(*level)
    return new_code() if given.lower() == "new" else given


def _check_target(path: Path) -> None:
    """`boardgames sheet mine.json` is an easy slip, and mustn't cost the sheet."""
    if path.suffix.lower() in (".json", ".boardgame") or _holds_json(path):
        raise GameError(
            Text("{file} isn't a name for a PDF. The PDF to write comes first.", file=excerpt(path.name))
        )


def _holds_json(path: Path) -> bool:
    """Notepad saves mine.json as mine.json.txt."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")
    return False
