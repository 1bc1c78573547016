"""`boardgames host FILE`."""

import argparse
import hashlib
import json
import os
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.cli.inputs import warn
from boardgames.engine.game import GameError
from boardgames.engine.record import read_record, record_bytes
from boardgames.engine.session import Session
from boardgames.host.event_loop import EventLoop, ThreadWorker
from boardgames.host.host import Host, Update
from boardgames.host.seats import Phone, seat_of
from boardgames.household.migration import open_library
from boardgames.language import Text
from boardgames.phones.addresses import addresses, allowed, likeliest
from boardgames.phones.links import Links, link_owners
from boardgames.phones.sharing import Sharing
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.storage.early_moves import EarlyMoveFiles
from boardgames.storage.folders import Folders
from boardgames.storage.locks import Lock


class _NotSaved(Exception):
    """Ends the command before any phone is told of the move. A GameError would pass for a refused tap."""


class _Complaints:
    def follow(self, update: Update) -> None:
        """The phones are the only screens."""

    def warn(self, trouble: Text) -> None:
        _tell(trouble)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a saved game, which is saved again after each move"
    )
    parser.add_argument("--address", metavar="A", help="the address of this computer to listen on")
    parser.add_argument(
        "--port", type=_port, metavar="N", help="0 picks a free one (default: the last one used)"
    )


def run(args: argparse.Namespace) -> int:
    folders, loop = Folders.default(), EventLoop()
    with ExitStack() as stack:
        stack.callback(_lock(args.file, folders).release)
        host = _host(args.file, folders, loop)
        links = Links(folders)
        address = likeliest(addresses(), links.address).ip if args.address is None else allowed(args.address)
        sharing = Sharing(links, address, args.port, loop.post)
        stack.callback(sharing.join)
        stack.callback(sharing.stop)
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        try:
            host.start()
            sharing.attach(host)
            _invite(host, sharing)
            if args.address is None and address.startswith("127."):
                _tell(Text("No home network was found, so the links work only on this computer."))
            if sharing.note:
                _tell(sharing.note)
            while True:
                loop.run_once()
        except _NotSaved as failure:
            raise failure.args[0] from None


def _host(path: Path, folders: Folders, loop: EventLoop) -> Host:
    session: Session[Any] = Session(read_record(path, warn))
    if not (game := GAMES[session.record.game]).phones:
        raise GameError(Text("{game} can't be played on phones.", game=game.title))
    if not path.is_file():
        raise GameError(
            Text("The game must be in an ordinary file, since it is saved there after each move.")
        )
    if all(player.level for player in session.players):
        raise GameError(Text("Only computers play in this game, so there is nobody to invite."))

    def save() -> None:
        try:
            write_chosen_file(path, record_bytes(session.record))
        except GameError as error:
            raise _NotSaved(error) from None

    seats = [seat_of(player) if player.level else Phone() for player in session.players]
    host = Host(
        session, loop, ThreadWorker(loop.post), save, seats=seats, early_files=EarlyMoveFiles(folders)
    )
    host.known_people = open_library(folders).people
    host.viewers.append(_Complaints())
    return host


def _lock(path: Path, folders: Folders) -> Lock:
    """Two hosts of one file would overwrite each other's moves."""
    lock = Lock(
        folders.locks / f"host-{hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]}"
    )
    with suppress(OSError):
        if not lock.acquire():
            raise GameError(Text("This game is being hosted already."))
    return lock


def _invite(host: Host, sharing: Sharing) -> None:
    players = host.session.players
    for seat in host.phones:
        name = players[seat].name
        link = sharing.invite(link_owners(players)[seat], name)
        print(json.dumps({"seat": seat, "name": name, "link": link}), flush=True)
        if sys.stderr.isatty():
            import segno

            print(name, file=sys.stderr)
            segno.make_qr(link).terminal(sys.stderr, border=2, compact="utf" in sys.stderr.encoding.lower())


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) < 2**16):
        raise argparse.ArgumentTypeError("the port must be a whole number from 0 to 65535")
    return int(text)


def _tell(news: Text) -> None:
    print(f"boardgames: {news}", file=sys.stderr, flush=True)
