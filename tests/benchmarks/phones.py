"""Six phones at Pletrix, on loopback: `python -m tests.benchmarks.phones`. It takes about a minute.

The real window is the shared table, at 1920×1080 with motion on. The phones are WebSockets in a second
process, so the time that a browser takes to draw isn't counted. Memory is read from /proc, on Linux.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from bisect import bisect
from itertools import pairwise
from pathlib import Path

QUIET = 0.13  # Seconds without a message, after which a tap has had all its effects.
RECONNECTIONS, BATCHES = 1000, 5


async def phones(links, taps):
    """Prints a line for each stage, and waits for a line before the next."""
    import aiohttp

    latest, arrivals, sizes = {}, asyncio.Queue(), []

    async def listen(seat, socket):
        async for message in socket:
            arrivals.put_nowait((seat, time.monotonic()))
            latest[seat] = {**latest.get(seat, {}), **message.json()}
            sizes.append(len(message.data.encode()))

    async def until_quiet(seats=()):
        """When each phone first heard anything. These seats are sure to."""
        first = dict([await arrivals.get()])
        while not first.keys() >= set(seats):
            first.setdefault(*await arrivals.get())
        while True:
            try:
                first.setdefault(*await asyncio.wait_for(arrivals.get(), QUIET))
            except TimeoutError:
                return first

    def report(value):
        print(json.dumps(value), flush=True)
        sys.stdin.readline()

    async with aiohttp.ClientSession() as http:
        sockets = [await http.ws_connect(f"{link}/socket") for link in links]
        listeners = [asyncio.create_task(listen(*each)) for each in enumerate(sockets)]
        await until_quiet(range(len(links)))
        report(None)
        chance, timed = random.Random(0), []
        while len(timed) < taps:
            ready = [(seat, [o for o in latest[seat]["offers"] if o != "undo"]) for seat in sorted(latest)]
            if ready := [(seat, offers) for seat, offers in ready if offers]:
                seat, offers = chance.choice(ready)
                start = time.monotonic()
                await sockets[seat].send_json({"step": latest[seat]["step"], "offer": chance.choice(offers)})
                timed.append((start, max((await until_quiet([seat])).values())))
            else:
                await until_quiet()
        report({"taps": timed, "snapshot": max(sizes)})
        for listener in listeners:
            listener.cancel()
        for batch in range(BATCHES + 1):  # The first only warms up.
            for number in range(RECONNECTIONS // BATCHES if batch else 30):
                older, sockets[number % 6] = (
                    sockets[number % 6],
                    await http.ws_connect(f"{links[number % 6]}/socket"),
                )
                await sockets[number % 6].receive()
                await older.close()
            report(None)


def spread(seconds):
    ms = sorted(1000 * each for each in seconds)
    return f"median {statistics.median(ms):.0f}, 95% {ms[int(len(ms) * 0.95)]:.0f}, longest {ms[-1]:.0f} ms"


def first_load(snapshot):
    """At most: every file that either game can ask for, but the font for a rare syllable in a name."""
    from boardgames.phones.files import served_files

    size = sum(len(file.zipped) + 600 for name, file in served_files().items() if not name.endswith(".ttf"))
    print(
        f"First load, at most: {(size + snapshot) / 1000:.0f} KB, with a snapshot of {snapshot / 1000:.0f} KB"
    )


def measure(window, taps):
    from PySide6.QtCore import QEvent, QEventLoop, QObject, QSocketNotifier, Qt, QTimer

    from boardgames.app.phones.seating import set_phone_seats
    from tests.random_games import random_game

    def run_for(ms):
        loop = QEventLoop()
        QTimer.singleShot(ms, loop.quit)
        loop.exec()

    def next_stage():
        loop, notifier = QEventLoop(), QSocketNotifier(child.stdout.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(loop.quit)
        child.stdin.write("\n")
        child.stdin.flush()
        loop.exec()
        notifier.setEnabled(False)
        return json.loads(child.stdout.readline())

    def stalls(title):
        cpu, wall = ([later[clock] - sooner[clock] for sooner, later in pairwise(ticks)] for clock in (0, 1))
        print(f"Longest stall {title}: {1000 * max(wall):.0f} ms ({1000 * max(cpu):.0f} ms of CPU)")
        ticks.clear()

    class Paints(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                QTimer.singleShot(0, lambda: painted.append(time.monotonic()))
            return False

    ticks, changed, painted = [], [], []
    clock = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    clock.timeout.connect(lambda: ticks.append((time.thread_time(), time.monotonic())))
    game = random_game("pletrix", 6, moves=150)
    set_phone_seats(window.context.settings, game.record, range(6))
    window.navigator.resume(game)
    while not window.navigator.phones.address:
        run_for(50)
    links = [guest.link for guest in window.navigator.phones.guests()]
    command = [sys.executable, "-m", "tests.benchmarks.phones", "--taps", str(taps), "--links", *links]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
        next_stage()
        run_for(1200)  # The dialog closes.
        window.page.model.changed.connect(lambda: changed.append(time.monotonic()))
        window.page.table.viewport().installEventFilter(paints := Paints())
        clock.start()
        run_for(20)
        before, played = time.thread_time(), next_stage()
        print(
            f"{taps} taps, each {1000 * (time.thread_time() - before) / taps:.0f} ms of CPU with its motion"
        )
        to_phones, to_all, work = [], [], []
        for start, end in played["taps"]:
            paint = painted[min(len(painted) - 1, bisect(painted, changed[bisect(changed, start)]))]
            to_phones.append(end - start)
            first, last = (bisect(ticks, moment, key=lambda tick: tick[1]) for moment in (start, end))
            work.append(ticks[min(last, len(ticks) - 1)][0] - ticks[first - 1][0])
            to_all.append(max(end, paint if paint < end + QUIET else 0) - start)  # Some taps change no pixel.
        print(f"  to the last phone: {spread(to_phones)}\n  to every screen:   {spread(to_all)}")
        print(f"  the window's CPU time meanwhile, which other programs disturb less: {spread(work)}")
        stalls("in play")
        window.page.table.viewport().removeEventFilter(paints)
        first_load(played["snapshot"])
        clock.stop()
        for batch in range(BATCHES + 1):
            next_stage()
            gc.collect()
            megabytes = (
                int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
            )
            count = batch * RECONNECTIONS // BATCHES
            print(
                f"After {count} reconnections: {megabytes:.1f} MB, {len(gc.get_objects())} objects",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=150)
    parser.add_argument("--links", nargs=6, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.links:
        sys.stdin.readline()
        asyncio.run(phones(args.links, args.taps))
        return

    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication

    from boardgames.app.context import AppContext
    from boardgames.app.window.main_window import MainWindow
    from boardgames.storage.folders import Folders
    from boardgames.views.common.theme import apply_theme

    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(BOARDGAMES_HOME=folder, BOARDGAMES_ADDRESS="127.0.0.1")
        app = QApplication([])
        apply_theme(app)
        window = MainWindow(AppContext.open(Folders.default()))
        window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        window.setFixedSize(1920, 1080)
        window.show()
        gc.freeze()  # As the app does after its first paint.
        print(f"Platform {app.platformName()}, load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        measure(window, args.taps)
        window.close()


if __name__ == "__main__":
    main()
