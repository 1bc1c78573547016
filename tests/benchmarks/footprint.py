"""The size of each download in dist/, and the peak memory of the frozen Linux app's window in a game.

Run `python3 packaging/build.py linux` first. For memory, one window of 1920 by 1080 opens the most crowded
example of a game near its end, and computers in every seat play it out, with animation, to the end screen.
"""

import re
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import tests.packaging  # noqa: F401
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.engine.record import Player, read_record, record_bytes
from boardgames.engine.session import Session
from tests.benchmarks.launch import APP

# isort: split
from environment import DIST, exit_after
from proofs.desktop import running, virtual_desktop, wait_for, windows
from proofs.smoke import EXAMPLES

MOVES_LEFT = 30


def crowded_ending(game):
    finished = []
    for path in sorted(EXAMPLES.glob(f"{game}-*.boardgame")):
        try:
            session = Session(read_record(path))
        except GameError:
            continue
        if session.state.over:
            finished.append(session.record)
    record = max(finished, key=lambda each: (len(each.players), len(each.moves)))
    computers = tuple(Player(player.name, "casual") for player in record.players)
    return replace(record, players=computers, moves=record.moves[:-MOVES_LEFT])


def peak_megabytes(record):
    with tempfile.TemporaryDirectory() as scratch:
        file, home = Path(scratch, "game.boardgame"), Path(scratch, "home")
        file.write_bytes(record_bytes(record))
        with running("env", f"BOARDGAMES_HOME={home}", APP, file) as app:
            wait_for("the window", windows)[0].resize(1920, 1080)
            wait_for("the end of the game", lambda: list(home.glob("history/*.boardgame")), 900)
            time.sleep(8)
            status = Path(f"/proc/{app.pid}/status").read_text()
        wait_for("the window to go", lambda: not windows())
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6


def main():
    for download in sorted(DIST.iterdir()):
        print(f"{download.name:42} {download.stat().st_size / 1e6:5.1f} MB (target 60)")
    with virtual_desktop():
        for game in GAMES:
            record = crowded_ending(game)
            name = f"{game}, {len(record.players)} players, peak resident"
            print(f"{name:42} {peak_megabytes(record):5.0f} MB (target 200)")


if __name__ == "__main__":
    exit_after(main)
