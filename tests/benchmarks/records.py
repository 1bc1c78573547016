"""A large household: `python -m tests.benchmarks.records --games 5000`.

Commands are timed as whole processes. A stall is the longest gap between two ticks of a 1 ms timer while a
page is asked for and filled. Every page is first opened in a folder of one game, to leave its imports out.
Those figures are given too, since building a page takes time whatever the history.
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

from boardgames.household.migration import open_library
from boardgames.household.transfer.shared_folder import exchange
from boardgames.storage.folders import Folders
from tests.storage.samples import EXPERT, JUN, MINA, fill_history, finished_examples, game, store

ENVIRONMENT = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
OPENING = 4  # The ticks within which a page is built and first painted.


def visits(window):
    navigator, dialogs = window.navigator, window.navigator.dialogs

    def close_dialogs():
        from PySide6.QtWidgets import QDialog

        for dialog in window.findChildren(QDialog):
            dialog.reject()

    return {
        "History": navigator.show_history,
        "Statistics": navigator.show_statistics,
        "People": navigator.show_people,
        "Daily challenge": navigator.show_daily,
        "New Game": lambda: (navigator.go_home(), dialogs.new_game("pletrix")),
        "Keep Score": lambda: (close_dialogs(), navigator.keep_score("lost-cities")),
        "A game ends": lambda: (close_dialogs(), navigator.resume(game(players=(MINA, JUN)))),
        "A solo game ends": lambda: navigator.resume(game(name="pletrix-01", players=(MINA,))),
    }


def stalls(index):
    """Prints each visit's longest gap, by the clock and in this thread's CPU time."""
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from boardgames.app.context import AppContext
    from boardgames.app.new_game.setups import remember
    from boardgames.app.window.main_window import MainWindow
    from boardgames.host.hosted_game import Setup
    from boardgames.views.common.theme import apply_theme

    app = QApplication([])
    apply_theme(app)

    def opened(folders):
        context = AppContext.open(folders)
        context.pace.speed = "off"
        context.settings.set("muted", True)
        context.people.player(MINA.name)
        remember(context, "pletrix", Setup((MINA, EXPERT), {}))
        window = MainWindow(context)
        window.resize(1280, 750)
        window.show()
        app.processEvents()
        return window

    def watch(window, action, until_whole):
        loop, gaps, last = QEventLoop(), [], [time.perf_counter(), time.thread_time()]
        began = quiet_since = time.perf_counter()

        def tick():
            nonlocal quiet_since
            now = [time.perf_counter(), time.thread_time()]
            gaps.append([now[0] - last[0], now[1] - last[1]])
            last[:] = now
            if gaps[-1][1] > 0.003 and (until_whole or now[0] - began < 1):
                quiet_since = now[0]
            if now[0] - quiet_since > 0.4 and len(gaps) > OPENING:
                loop.quit()

        timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(tick)
        timer.start()
        QTimer.singleShot(0, action)
        loop.exec()
        timer.stop()
        opening, later = (map(max, zip(*part, strict=True)) for part in (gaps[:OPENING], gaps[OPENING:]))
        return [*opening, *later, quiet_since - began]

    with tempfile.TemporaryDirectory() as empty:
        window = opened(Folders(Path(empty)))
        store(window.context.library, game())
        for _ in range(2):
            found = {name: watch(window, action, False) for name, action in visits(window).items()}
        window.close()
    if index == "none needed":
        print(json.dumps(found))
        return
    folders, keep_index = Folders.default(), index == "kept"
    if not keep_index:
        shutil.rmtree(folders.cache, ignore_errors=True)
    window = opened(folders)
    gc.freeze()  # As the app does once its window is up.
    found = {name: watch(window, action, keep_index) for name, action in visits(window).items()}
    if not keep_index:
        found["Reading the rest"] = watch(window, window.navigator.show_history, True)
    window.close()
    print(json.dumps(found))


def command(home, *words):
    """Seconds by the clock and of CPU, and the peak memory in MB."""
    began = time.perf_counter()
    environment = {**ENVIRONMENT, "BOARDGAMES_HOME": str(home)}
    process = subprocess.Popen(
        [sys.executable, "-m", "boardgames", *map(str, words)], env=environment, stdout=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def spread(values, scale=1.0, digits=2):
    low, middle, high = (f"{scale * f(values):.{digits}f}" for f in (min, statistics.median, max))
    return f"{middle} ({low}-{high})"


def report(name, runs):
    wall, cpu, memory = zip(*runs, strict=True)
    print(f"{name:34} {spread(wall):24} s, CPU {spread(cpu):24} s, {max(memory):.0f} MB", flush=True)


def report_commands(folder, home, runs):
    def afresh(*words):
        shutil.rmtree(folder / "new", ignore_errors=True)
        return command(folder / "new", *words)

    shutil.rmtree(shared := folder / "shared", ignore_errors=True)
    shared.mkdir()
    report("backup", [command(home, "backup", folder / "backup.zip") for _ in runs])
    report("restore", [afresh("restore", folder / "backup.zip") for _ in runs])
    report("first exchange, sending", [command(home, "sync", shared)])
    report("first exchange, receiving", [afresh("sync", shared)])
    report("exchange with nothing new", [command(home, "sync", shared) for _ in range(9)])
    times = []
    for _ in range(9):
        began = time.perf_counter(), time.process_time()
        exchange(open_library(Folders(home)), shared)
        times.append((time.perf_counter() - began[0], time.process_time() - began[1], 0))
    report("  without starting Python", times)
    report("people, making the index", [command(folder / "new", "people")])
    report("people", [command(folder / "new", "people") for _ in runs])
    for path in (folder / "new" / "history").iterdir():
        path.rename(path.with_stem(path.name[:32]))
    report("migration, then people", [command(folder / "new", "people")])


def report_stalls(home, runs):
    for index in ("none needed", "lost", "kept"):
        words = [sys.executable, "-m", "tests.benchmarks.records", "--index", index]
        environment = {**ENVIRONMENT, "BOARDGAMES_HOME": str(home)}
        found = [
            json.loads(subprocess.check_output(words, env=environment, stderr=subprocess.DEVNULL))
            for _ in runs
        ]
        for name in found[0]:
            *gaps, busy = zip(*(each[name] for each in found), strict=True)
            opening, later = (
                f"{spread(a, 1000, 0)} ms, CPU {spread(b, 1000, 0)}" for a, b in (gaps[:2], gaps[2:])
            )
            print(
                f"index {index}, {name}: opening {opening}; later {later}; busy {spread(busy)} s", flush=True
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=("commands", "stalls"))
    parser.add_argument("--folder", type=Path, help="keeps the games there, for the next run")
    parser.add_argument("--index", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.index:
        stalls(args.index)
        return
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.folder or Path(temporary)
        if not (home := folder / "home").exists():
            fill_history(Folders(home), args.games, finished_examples(), reviewed=min(0.2, 1000 / args.games))
        print(f"{args.games:,} games of one person, up to 1,000 of them reviewed. Median and range.")
        if args.only != "stalls":
            report_commands(folder, home, range(args.runs))
        if args.only != "commands":
            report_stalls(home, range(args.runs))


if __name__ == "__main__":
    main()
