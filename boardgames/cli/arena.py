"""Plays levels and bots against each other on shared deals, and prints the results."""

import argparse
import signal
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from boardgames.catalogue import GAMES
from boardgames.cli.game_commands import commands_of
from boardgames.engine import head_start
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
        "--head-start",
        type=_points,
        default=(),
        metavar="N,N",
        help="the points with which each side starts, in the order of the players, such as 36,0",
    )
    for game in GAMES:
        commands_of(game).add_arena_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from boardgames.host.arena.bot_process import BotProcess
    from boardgames.host.arena.games import Entrant, play_games
    from boardgames.host.seats import Bot, Computer

    options = _checked_options(args)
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

    sides, commands = len(outcomes[0].result.totals), commands_of(game)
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
        if points := outcomes[0].result.head_start[outcomes[0].sides[side]]:
            details.insert(0, tr("head start: {points}", points=points))
        details += commands.side_lines(figures, outcomes)
        lines += [f"   {detail}" for detail in details]
    return lines + commands.closing_lines(outcomes)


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


def _checked_options(args: argparse.Namespace) -> dict[str, Any]:
    for name in args.players:
        if not name.startswith(_BOT) and name.lower() not in LEVELS:
            raise GameError(
                Text("“{name}” isn't {levels} or cmd:COMMAND.", name=excerpt(name), levels=", ".join(LEVELS))
            )
    for other in GAMES:
        if other != args.game:
            commands_of(other).refuse_arena_arguments(args)
    commands, seats = commands_of(args.game), len(args.players)
    options = head_start.with_head_start(commands.arena_options(args), args.head_start)
    GAMES[args.game].rules().start(seats, options)
    if any(name.startswith(_BOT) for name in args.players):
        commands.refuse_bots(seats)
    return options


def _points(text: str) -> tuple[int, ...]:
    try:
        return head_start.given({head_start.KEY: text.split(",")})
    except GameError:
        raise argparse.ArgumentTypeError(
            tr("“{text}” isn't whole numbers from 0 to 999 with commas between them.", text=excerpt(text))
        ) from None


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(tr("“{text}” isn't a whole number above 0.", text=excerpt(text)))
    return int(text)
