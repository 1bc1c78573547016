"""How long a move takes to save, beside 5,000 finished games: `python -m tests.benchmarks.history`."""

import statistics
import tempfile
import time
from pathlib import Path

from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.storage.samples import fill_history, finished_examples, game, play_on


def spread(seconds):
    return f"{1000 * statistics.median(seconds):.1f} ms ({1000 * min(seconds):.1f}-{1000 * max(seconds):.1f})"


def report(name, times):
    cpu, wall = zip(*times, strict=True)
    print(f"{name:34} CPU {spread(cpu):28} wall {spread(wall)}", flush=True)


def timed(action):
    cpu, wall = time.process_time(), time.perf_counter()
    action()
    return time.process_time() - cpu, time.perf_counter() - wall


def main():
    with tempfile.TemporaryDirectory() as home:
        fill_history(folders := Folders(Path(home)), 5000, finished_examples(), reviewed=0)
        opened, saves = Library(folders).open(game(0)), []
        while not opened.session.state.over:
            play_on(opened.session)
            saves.append(timed(opened.save))
        report("saving a move", saves)


if __name__ == "__main__":
    main()
