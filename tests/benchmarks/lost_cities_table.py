"""The speed of the Lost Cities table at 1920×1080: `python -m tests.benchmarks.lost_cities_table [PART...]`.

The parts are frame, blocking, idle and memory. It uses the real window, on a display if there is one.
The table is the fullest there is: four seats with open hands, and six suits.
"""

import argparse
import gc
import os
import random
import statistics
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from boardgames.app.context import AppContext
from boardgames.app.window.main_window import MainWindow
from boardgames.games.lost_cities.engine.moves import DECK
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme
from tests.games.lost_cities.models.positions import COUPLE, FOUR_PEOPLE, fullest, record
from tests.hosting import state_of


def run_for(ms):
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def spread(seconds):
    ms = sorted(1000 * each for each in seconds)
    return f"median {statistics.median(ms):.1f}, 99% {ms[int(len(ms) * 0.99)]:.1f}, longest {ms[-1]:.1f} ms"


def frame(window):
    window.navigator.play(fullest(FOUR_PEOPLE, open_hands=True, counting=True))
    window.page.model.select(0)
    run_for(1000)
    cpu, wall = [], []
    for _ in range(500):
        before = time.thread_time(), time.perf_counter()
        window.page.table.viewport().repaint()
        cpu.append(time.thread_time() - before[0])
        wall.append(time.perf_counter() - before[1])
    print(f"500 whole frames of {len(window.page.table.cards.items)} cards")
    print(f"  CPU  {spread(cpu)}\n  wall {spread(wall)}")


def blocking(window):
    """Four Experts finish the round, with motion, while a 2 ms timer notes each time that it gets to run."""
    window.context.pace.speed = "fast"
    window.navigator.play(fullest(["expert"] * 4, turns=28, counting=True))
    run_for(500)
    ticks, timer = [], QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append((time.thread_time(), time.perf_counter())))
    timer.start()
    while state_of(window.page.model).to_move is not None:
        run_for(100)
    timer.stop()
    cpu, wall = ([later[clock] - sooner[clock] for sooner, later in pairwise(ticks)] for clock in (0, 1))
    print(f"{len(cpu)} gaps in the event loop, over {state_of(window.page.model).turns - 28} moves by Expert")
    print(f"  CPU  {spread(cpu)}\n  wall {spread(wall)}")


def idle(window):
    window.context.pace.speed = "normal"
    window.navigator.play(fullest(FOUR_PEOPLE, open_hands=True, counting=True))
    window.page.model.select(0)
    run_for(3000)
    before = time.process_time()
    run_for(10_000)
    print(f"Idle for 10 s: {1000 * (time.process_time() - before):.1f} ms of CPU")


def memory(window):
    """Three-round matches of random moves, each one painted. It reads /proc, so this part needs Linux."""
    window.context.pace.speed = "off"
    dice = random.Random(0)
    for number in range(1, 51):
        seats = FOUR_PEOPLE if number % 2 else COUPLE
        window.navigator.play(record(seats, seed=number, suits=6, open_hands=True))
        model = window.page.model
        while not state_of(model).over:
            if model.persons_turn:
                model.submit(
                    dice.choice([move for move in state_of(model).legal_moves() if move.endswith(DECK)])
                )
            else:
                model.end_break()
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if number == 1 or number % 5 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
            print(f"After match {number}: {megabytes:.0f} MB, {len(gc.get_objects())} objects", flush=True)


def main():
    parts = {part.__name__: part for part in (frame, blocking, idle, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    chosen = parser.parse_args().parts
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BOARDGAMES_HOME"] = folder
        app = QApplication([])
        apply_theme(app)
        window = MainWindow(AppContext.open(Folders.default()))
        window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        window.setFixedSize(1920, 1080)
        window.show()
        gc.freeze()  # As the app does after its first paint.
        print(f"Platform {app.platformName()}, pixel ratio {window.devicePixelRatioF()}")
        for name in chosen:
            parts[name](window)
        window.close()


if __name__ == "__main__":
    main()
