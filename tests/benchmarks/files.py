"""Time and memory for reading saved games, by size and past each limit: `python -m tests.benchmarks.files`.

Each file is opened in a fresh process, as the window does it, under a cap on the address space (on Linux).
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from boardgames.engine import GameError
from boardgames.engine.json_file import MAX_BYTES
from boardgames.engine.record import MAX_MOVES, Player, Record, read_record, record_bytes
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.storage.folders import Folders

CAP_MB = 256
RUNS = 5


def long_game(moves):
    """Both players take from the discard piles for ever, which the rules allow."""
    session = Session(Record("lost-cities", (Player("A"), Player("B")), code="1K7M-Q2XD"))
    session.play_chance()
    state, made = session.state, list(session.moves)
    while len(made) < moves:
        discards = [move for move in state.legal_moves() if move.startswith("discard")]
        made.append(next((move for move in discards if not move.endswith("deck")), discards[0]))
        state = state.apply(made[-1])
    return Record("lost-cities", session.players, moves=tuple(made))


def files():
    longest = json.loads(record_bytes(long_game(MAX_MOVES)))
    usual = {**longest, "moves": longest["moves"][:200]}

    def padded(piece, size, before="[", after="0]"):
        start = json.dumps(usual)[:-1] + ', "notes": ' + before
        return start + piece * ((size - len(start) - 20) // len(piece.encode())) + after + "}"

    for count in (200, 2000, MAX_MOVES):
        yield f"{count:,} moves", json.dumps({**longest, "moves": longest["moves"][:count]})
    for size in (MAX_BYTES // 100, MAX_BYTES // 10, MAX_BYTES):
        yield f"{size / 2**20:.2f} MB of unknown keys", padded('{"a": "민아"}, ', size)
    yield "5 MB of empty objects", padded("{},", MAX_BYTES)
    yield "5 MB of escapes", padded('\\"', MAX_BYTES, '"', '"')
    accents = "a" + "\u0301\u0323" * 1_200_000
    yield (
        "a name of 5 MB",
        json.dumps({**usual, "players": [{"name": accents}, {"name": "B"}]}, ensure_ascii=False),
    )
    yield "a move of 5 MB", json.dumps({**usual, "moves": ["deal " + "Y2 " * 1_700_000]})
    pletrix = {**usual, "game": "pletrix", "options": {}}
    yield "a Pletrix move of 5 MB", json.dumps({**pletrix, "moves": ["draw A " + "a1 " * 1_700_000]})
    yield "20,001 moves", json.dumps({**longest, "moves": [*longest["moves"], "x"]})
    yield "5 MB of moves", json.dumps({**usual, "moves": ["x"] * 1_000_000})
    yield "5 MB of players", json.dumps({**usual, "players": [{"name": "x"}] * 340_000})
    yield "nested 5 million deep", "[" * MAX_BYTES
    yield "a file of 1 GB", None


def open_once(path, traced):
    if sys.platform == "linux" and not traced:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (CAP_MB << 20, CAP_MB << 20))
    for game in ("lost-cities", "pletrix"):  # Leaves the imports out of the figures.
        Session(Record(game, (Player("A"), Player("B"))))
    if traced:
        tracemalloc.start()
    with tempfile.TemporaryDirectory() as home:
        library, start = Library(Folders(Path(home))), time.process_time()
        try:
            library.open(Session(read_record(path))).save()
            outcome = "opened and saved"
        except GameError as error:
            outcome = str(error)[:60]
        print(json.dumps([time.process_time() - start, tracemalloc.get_traced_memory()[1], outcome]))
        for entry in library.unfinished():
            library.open(library.load(entry.id)).close()


def measure(path, *flags):
    command = [sys.executable, "-m", "tests.benchmarks.files", "--open", str(path), *flags]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--open", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--traced", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.open:
        open_once(args.open, args.traced)
        return
    print(f"CPU ms (median and range of {RUNS} runs under {CAP_MB} MB), and the peak that Python allocated")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.boardgame")
        for name, text in files():
            with path.open("wb") as file:
                file.write(text.encode()) if text else file.truncate(1 << 30)
            times = sorted(1000 * measure(path)[0] for _ in range(RUNS))
            _, peak, outcome = measure(path, "--traced")
            spread = f"{statistics.median(times):6.0f} ({times[0]:.0f}-{times[-1]:.0f})"
            print(f"{name:26}{spread:20}{peak / 2**20:6.1f} MB  {outcome}", flush=True)


if __name__ == "__main__":
    main()
