"""How quickly the history and the statistics open with many games: `python -m tests.benchmarks.history`.

Each run is a fresh process at the home screen. The time runs from asking for the page until it is painted,
and includes its imports and reading the index.
"""

import argparse
import gc
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.storage.samples import fill_history, finished_examples, game, play_on


def open_page(name):
    from PySide6.QtWidgets import QApplication

    from boardgames.app.context import AppContext
    from boardgames.app.window.main_window import MainWindow
    from boardgames.views.common.theme import apply_theme

    app = QApplication([])
    apply_theme(app)
    window = MainWindow(AppContext.open(Folders.default()))
    window.resize(1280, 750)
    window.show()
    app.processEvents()
    gc.freeze()  # As the app does once its window is up.
    cpu, wall = time.process_time(), time.perf_counter()
    getattr(window.navigator, f"show_{name}")()
    window.grab()
    print(json.dumps([time.process_time() - cpu, time.perf_counter() - wall]))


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--page", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.page:
        open_page(args.page)
        return
    with tempfile.TemporaryDirectory() as home:
        folders = Folders(Path(home))
        fill_history(folders, args.games, finished_examples())
        environment = {**os.environ, "BOARDGAMES_HOME": home, "QT_QPA_PLATFORM": "offscreen"}

        def opened(page):
            command = [sys.executable, "-m", "tests.benchmarks.history", "--page", page]
            return json.loads(
                subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
            )

        def after_a_game(page):
            """The page must read the new game, and now and then write the index too."""
            library, session = Library(folders), game()
            library.open(session).save()
            library.open(session).close()
            return opened(page)

        def without_index(action):
            shutil.rmtree(folders.cache, ignore_errors=True)
            return action()

        runs = range(args.runs)
        print(f"{args.games:,} games of one person, a fifth reviewed. Median and range.")
        report("history, index lost: first paint", [without_index(lambda: opened("history")) for _ in runs])
        report(
            "rebuilding the index", [without_index(lambda: timed(Library(folders).history)) for _ in range(3)]
        )
        for page in ("history", "statistics"):
            report(page, [opened(page) for _ in runs])
            report(f"{page}, just after a game", [after_a_game(page) for _ in runs])
        library, session, saves = Library(folders), game(0), []
        while not session.state.over:
            play_on(session)
            saves.append(timed(lambda: library.open(session).save()))
        library.open(session).close()
        report("saving a move", saves)


if __name__ == "__main__":
    main()
