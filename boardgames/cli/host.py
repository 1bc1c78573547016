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

from boardgames.app.note_sources import Notes, notes_on
from boardgames.catalogue import GAMES
from boardgames.cli.inputs import warn
from boardgames.engine.game import GameError
from boardgames.engine.record import Record, read_record, record_bytes
from boardgames.engine.session import Session
from boardgames.host.event_loop import EventLoop, ThreadWorker
from boardgames.host.host import Host, Update
from boardgames.host.seats import Phone, seat_of
from boardgames.household.library import Library
from boardgames.household.migration import open_library
from boardgames.language import LANGUAGES, Text
from boardgames.phones.addresses import (
    addresses,
    allowed,
    likeliest,
    picked_address,
    remember_pick,
    why_unreachable,
)
from boardgames.phones.links import Links, link_owners
from boardgames.phones.sharing import Sharing
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.storage.early_moves import EarlyMoveFiles
from boardgames.storage.entry import entry_of
from boardgames.storage.folders import Folders
from boardgames.storage.locks import Lock
from boardgames.storage.settings import Settings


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
        sharing, unreachable = _share(args, folders, loop)
        stack.callback(sharing.join)
        stack.callback(sharing.stop)
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        try:
            host.start()
            sharing.attach(host)
            _invite(host, sharing)
            for news in filter(None, (unreachable, sharing.note)):
                _tell(news)
            while True:
                loop.run_once()
        except _NotSaved as failure:
            raise failure.args[0] from None


def _share(args: argparse.Namespace, folders: Folders, loop: EventLoop) -> tuple[Sharing, Text | None]:
    """Also says why no phone may be able to reach it."""
    settings, links = Settings(folders), Links(folders)
    if args.address is not None:
        sharing = Sharing(links, allowed(args.address), args.port, loop.post)
        remember_pick(settings, sharing.address)
        return sharing, None
    address = likeliest(addresses(), picked := picked_address(settings))
    unreachable = why_unreachable(address, picked)
    return Sharing(links, address.ip, args.port, loop.post, stopgap=bool(unreachable)), unreachable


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
        if session.state.over:
            host.end_notes = _end_notes(session.record, library)

    library = open_library(folders)
    seats = [seat_of(player) if player.level else Phone() for player in session.players]
    host = Host(
        session, loop, ThreadWorker(loop.post), save, seats=seats, early_files=EarlyMoveFiles(folders)
    )
    host.known_people = library.people
    host.viewers.append(_Complaints())
    return host


def _end_notes(record: Record, library: Library) -> Notes:
    """As the window would give them on opening the file."""
    assert library.people
    history = library.read_all()
    game = library.people.naming()(entry_of(library.people.from_outside(record), None))
    return next(filter(None, notes_on(game, history, LANGUAGES)))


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
        name = host.players[seat].name
        link = sharing.invite(link_owners(players)[seat], name)
        print(json.dumps({"seat": seat, "name": players[seat].name, "link": link}), flush=True)
        if sys.stderr.isatty():
            import segno

            print(name, file=sys.stderr)
            segno.make_qr(link).terminal(sys.stderr, border=4, compact="utf" in sys.stderr.encoding.lower())


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) < 2**16):
        raise argparse.ArgumentTypeError("the port must be a whole number from 0 to 65535")
    return int(text)


def _tell(news: Text) -> None:
    print(f"boardgames: {news}", file=sys.stderr, flush=True)
