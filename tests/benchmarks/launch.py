"""Times the frozen Linux app from launch to its painted home screen, beside a bare frozen PySide6 window.

Run `python3 packaging/build.py linux` first. The bare window is frozen by the same PyInstaller and PySide6,
with PyInstaller's defaults. Launches alternate, so that both meet the same load, and files are in the cache.
"""

import argparse
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import tests.packaging  # noqa: F401
from boardgames.engine.record import read_record
from boardgames.engine.session import Session
from boardgames.household.library import Library
from boardgames.storage.folders import Folders

# isort: split
from builders.freeze import pinned_python
from environment import BUILD, ROOT, Failure, exit_after
from proofs.desktop import virtual_desktop

APP = BUILD / "linux/frozen/boardgames/boardgames"


def bare_window():
    folder = BUILD / "bare"
    program = folder / "bare_window/bare_window"
    if not program.exists():
        places = ("--distpath", folder, "--workpath", folder / "work", "--specpath", folder)
        script = Path(__file__).with_name("bare_window.py")
        pinned_python()("-m", "PyInstaller", "--log-level=ERROR", "--noconfirm", *places, script)
    return program


def used_home(folder):
    """A data folder with two games to continue, whose pictures the home screen must draw."""
    library = Library(Folders(folder))
    for name in ("lost-cities-01", "pletrix-01"):
        record = read_record(ROOT / "tests/examples" / f"{name}.boardgame")
        session = library.open(Session(replace(record, moves=record.moves[:30]))).session
        library.open(session).save()
        library.open(session).close()
    return folder


def launch(program, home):
    """Seconds on the clock until the paint, and seconds of CPU that the main thread had used by then."""
    env = {**os.environ, "BOARDGAMES_HOME": str(home), "BOARDGAMES_EXIT_AFTER_PAINT": "1"}
    start = time.perf_counter()
    with subprocess.Popen([program], env=env, stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        clock = time.perf_counter() - start
        cpu = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9
    if line != b"painted\n":
        raise Failure(f"{program} did not paint its window.")
    return clock, cpu


def summary(times, bare):
    """The ratio of the medians, with a 95% bootstrap interval over the rounds."""

    def ratio(rounds):
        return statistics.median(times[i] for i in rounds) / statistics.median(bare[i] for i in rounds)

    rounds, chance = range(len(times)), random.Random(0)
    ratios = sorted(ratio(chance.choices(rounds, k=len(rounds))) for _ in range(2000))
    return (
        f"{statistics.median(times) * 1000:4.0f} ms against {statistics.median(bare) * 1000:4.0f} ms: "
        f"{ratio(rounds):.2f} times ({ratios[50]:.2f} to {ratios[-51]:.2f})"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60)
    rounds = parser.parse_args().rounds
    if not APP.exists():
        raise Failure("Run `python3 packaging/build.py linux` first.")
    bare = bare_window()
    with tempfile.TemporaryDirectory() as scratch, virtual_desktop():
        empty, used = Path(scratch, "empty"), used_home(Path(scratch, "used"))
        cases = {"bare": (bare, empty), "first launch": (APP, empty), "two games to continue": (APP, used)}
        results = {name: [] for name in cases}
        for _ in range(rounds + 1):
            for name, case in cases.items():
                shutil.rmtree(empty, ignore_errors=True)
                results[name].append(launch(*case))
    yardstick = results.pop("bare")
    print(f"{rounds} rounds after one to warm up; load average {os.getloadavg()[0]:.1f}; target 1.5 times")
    for name, launches in results.items():
        for column, measure in enumerate(("clock", "CPU")):
            times, bare_times = ([each[column] for each in series[1:]] for series in (launches, yardstick))
            print(f"{name:22} {measure:5} {summary(times, bare_times)}")


if __name__ == "__main__":
    exit_after(main)
