"""Plays levels and bots against each other on shared deals, and prints the results."""

import argparse
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError, excerpt
from boardgames.engine.levels import LEVELS
from boardgames.language import Text, tr

if TYPE_CHECKING:
    from boardgames.host.arena.games import PlayedGame

_BOT = "cmd:"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    parser.add_argument(
        "players", nargs="+", metavar="PLAYER", help=f"one for each seat: {', '.join(LEVELS)} or cmd:COMMAND"
    )
    parser.add_argument("--games", type=_positive, default=20, metavar="N", help="games to play (default 20)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="picks the deals (default 0)")
    parser.add_argument(
        "--rounds", type=int, choices=range(1, 10), metavar="N", help="Lost Cities (default 3)"
    )
    parser.add_argument("--suits", type=int, choices=(5, 6), help="Lost Cities (default 5)")
    parser.add_argument("--sheet", metavar="SHEET", help="Pletrix: a sheet file or the name of a sheet")


def run(args: argparse.Namespace) -> int:
    from boardgames.host.arena.bot_process import BotProcess
    from boardgames.host.arena.games import Entrant, play_games
    from boardgames.host.seats import Bot, Computer

    options = {key: value for key in ("rounds", "suits") if (value := getattr(args, key))}
    _check(args.game, args.players, options)
    if args.sheet is not None:
        options["sheet"] = _sheet_option(args.game, args.sheet)
    with ExitStack() as bots:
        bots.enter_context(_ending_in_order())
        entrants: list[Entrant] = []
        for name in args.players:
            if name.startswith(_BOT):
                bot = BotProcess(name.removeprefix(_BOT))
                bots.callback(bot.close)
                entrants.append(Bot(name, bot.move, speaks_protocol=True))
            else:
                entrants.append(Computer(name.lower()))
        outcomes, shown = [], 0.0
        for outcome, _ in play_games(args.game, entrants, options, args.games, args.seed):
            outcomes.append(outcome)
            if not shown or time.monotonic() - shown >= 5 or len(outcomes) == args.games:
                print(tr("Played {done} of {games}", done=len(outcomes), games=args.games), file=sys.stderr)
                shown = time.monotonic()
    print("\n".join(report(args.game, args.players, outcomes)))
    return 0


def report(game: str, names: Sequence[str], outcomes: Sequence["PlayedGame"]) -> list[str]:
    from boardgames.host.arena.figures import standing

    sides = len(outcomes[0].result.totals)
    lines = [tr("Games: {count}. Intervals are 95%.", count=len(outcomes))]
    for side in range(sides):
        figures = standing(outcomes, side)
        lines.append(f"{side + 1}. {' + '.join(names[side::sides])}")
        details = [tr("mean total: {mean}", mean=f"{figures.total:.1f}")]
        if sides > 1:
            details[:0] = [
                tr("wins: {count}, {share}", count=f"{round(figures.wins, 1):g}", share=figures.win_share),
                tr("mean margin: {mean}", mean=f"{figures.margin}"),
            ]
        if game == "lost-cities" and len(outcomes[0].result.parts[0]) > 1:
            details.append(tr("rounds won: {share}", share=figures.part_share))
            details.append(tr("mean margin a round: {mean}", mean=f"{figures.part_margin}"))
        lines += [f"   {detail}" for detail in details]
    if game == "lost-cities":
        count = sum(outcome.cut_short for outcome in outcomes)
        lines.append(tr("Rounds stopped after 300 turns: {count}", count=count))
    return lines


@contextmanager
def _ending_in_order() -> Iterator[None]:
    """Bots run in sessions of their own, so a kill or a closed terminal must leave time to end them."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _check(game: str, players: Sequence[str], options: dict[str, int]) -> None:
    for name in players:
        if not name.startswith(_BOT) and name.lower() not in LEVELS:
            raise GameError(
                Text("“{name}” isn't {levels} or cmd:COMMAND.", name=excerpt(name), levels=", ".join(LEVELS))
            )
    if options and game != "lost-cities":
        raise GameError(Text("--rounds and --suits are only for Lost Cities."))
    GAMES[game].rules().start(len(players), options)
    if game == "lost-cities" and len(players) == 4 and any(name.startswith(_BOT) for name in players):
        raise GameError(Text("Bots play Lost Cities only with two players."))


def _sheet_option(game: str, given: str) -> object:
    from boardgames.cli.inputs import chosen_sheet
    from boardgames.games.pletrix.engine.sheet_file import sheet_to_json

    if game != "pletrix":
        raise GameError(Text("--sheet is only for Pletrix."))
    return sheet_to_json(chosen_sheet(given))


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(tr("“{text}” isn't a whole number above 0.", text=excerpt(text)))
    return int(text)
