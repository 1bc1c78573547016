"""Answers bot protocol requests, one JSON object a line, until the input ends."""

import argparse
import json
import sys
import zlib
from collections.abc import Iterator, Mapping

from boardgames.ai.contract import Choice
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.json_file import MAX_BYTES, fields, parse_json
from boardgames.engine.levels import LEVELS
from boardgames.language import Text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=str.lower, choices=LEVELS, required=True)


def run(args: argparse.Namespace) -> int:
    warned = False
    for line in _lines():
        try:
            choice = _answer(line, args.level)
        except GameError as error:
            print(json.dumps({"error": str(error)}), flush=True)
            continue
        if choice.notice and not warned:
            print(choice.notice, file=sys.stderr)
            warned = True
        print(json.dumps({"move": choice.move}), flush=True)
    return 0


def _lines() -> Iterator[bytes]:
    """The rest of an overlong line is dropped, so that it still gets exactly one reply."""
    try:
        while sys.stdin and (line := sys.stdin.buffer.readline(MAX_BYTES + 1)):
            rest = line
            while rest and not rest.endswith(b"\n") and len(line) > MAX_BYTES:
                rest = sys.stdin.buffer.readline(MAX_BYTES)
            yield line
    except OSError as error:
        raise GameError(Text("The input can't be read: {cause}.", cause=error.strerror)) from None


def _game_of(request: Mapping[str, object]) -> str:
    """A request with no game's key goes to the first game, which names what it lacks."""
    named = (key for key in reversed(GAMES) if GAMES[key].computer.request_key in request)
    return next(named, next(iter(GAMES)))


def _answer(line: bytes, level: str) -> Choice:
    try:
        request = fields(parse_json(line), "request")
    except GameError:
        raise GameError(Text("A request must be one JSON object on one line, of at most 5 MB.")) from None
    player = GAMES[_game_of(request)].computer.player()
    # Each request stands alone, so the same one gets the same answer.
    return player.choose(player.view_from_request(request), level, zlib.crc32(line))
