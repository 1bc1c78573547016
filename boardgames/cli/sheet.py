"""`boardgames sheet`: everything that the print dialog offers, as a PDF."""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames.app.startup.system_libraries import missing_libraries_message
from boardgames.catalogue import GAMES, papers
from boardgames.cli.game_commands import commands_of
from boardgames.cli.inputs import naming, warn
from boardgames.engine.game import GameError, excerpt
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.host.timeline import Timeline
from boardgames.language import LANGUAGES, Text, isolating, speaking
from boardgames.views.paper import MAX_COPIES

if TYPE_CHECKING:
    from boardgames.views.paper.job import Subject


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en", help="default: en")
    subject = parser.add_mutually_exclusive_group()
    games = [commands_of(game) for game in papers()]
    for commands in games[:1]:
        commands.add_blank_arguments(subject)
    subject.add_argument("--game", type=Path, metavar="FILE", help="a saved game's sheets or score pad")
    for commands in games[1:]:
        commands.add_blank_arguments(subject)
    courses = [key for key, game in GAMES.items() if game.course]
    subject.add_argument(
        "--strategy",
        type=str.lower,
        choices=courses,
        metavar="GAME",
        help=f"the strategy card of {' or '.join(courses)}",
    )
    parser.add_argument("--copies", type=_copies, default=1, metavar="N", help=f"1 to {MAX_COPIES}")
    parser.add_argument("--per-page", type=int, choices=(1, 2), default=1, help="sheets on a page")
    parser.add_argument("--ink-saving", action="store_true", help="black outlines, without colour")
    for commands in games:
        commands.add_extra_arguments(parser)


def run(args: argparse.Namespace) -> int:
    game, subject = _subject(args)
    _check_target(args.out)
    if message := missing_libraries_message(window=False):
        print(message, file=sys.stderr)
        return 1

    from PySide6.QtGui import QGuiApplication

    from boardgames.views.paper.job import Job, local_paper
    from boardgames.views.paper.output import write_pdf

    if QGuiApplication.instance() is None:
        QGuiApplication(["boardgames", "-platform", "offscreen"])
    with speaking(args.language):
        content = subject()
    job = Job(
        content,
        paper=args.paper or local_paper(),
        language=args.language,
        per_page=args.per_page,
        copies=args.copies,
        ink_saving=args.ink_saving,
        extras=commands_of(game).extras(args),
    )
    for other in papers():
        if other != game:
            commands_of(other).refuse_extras(args)
    with isolating(True):
        write_pdf(job, args.out)
    return 0


def _copies(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_COPIES):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {MAX_COPIES}")
    return int(text)


def _subject(args: argparse.Namespace) -> tuple[str, Callable[[], "Subject"]]:
    """Its game, and how to make it once Qt is loaded."""
    if args.strategy:
        return args.strategy, partial(_strategy_card, args.strategy)
    if args.game:
        with naming(args.game):
            session: Session[Any] = Session(read_record(args.game, warn))
            game = GAMES[session.record.game]
            if not (paper := game.paper):
                raise GameError(Text("{game} has nothing to print.", game=game.title))
        return game.key, lambda: paper.as_it_stands(Timeline(session))
    for key in papers():
        if blank := commands_of(key).blank(args):
            return key, blank
    key, first = next(iter(papers().items()))
    return key, first.blank


def _strategy_card(game: str) -> "Subject":
    from boardgames.views.strategy.card import StrategyCard

    return StrategyCard(game)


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
