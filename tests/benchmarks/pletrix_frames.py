"""How long a frame of the Pletrix table takes while the ghost follows the pointer, with six full sheets.

python -m tests.benchmarks.pletrix_frames [--size 1920x1080] [--frames 3000]

A frame is one pointer event and all the painting that it causes. QT_SCALE_FACTOR=2 gives a dense screen.
"""

import argparse
import itertools
import math
import os
import statistics
import time

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames.engine.record import Player
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views.table import PletrixTable
from boardgames.processes.worker_process import WorkerProcess
from boardgames.views.common.theme import apply_theme
from tests.games.pletrix.models.games import played_until
from tests.hosting import new_model


def crowded_session():
    """The last position of a six-player game in which a die's figure can be drawn."""
    session = played_until([Player(f"Player {seat + 1}") for seat in range(6)], lambda game: game.over)
    drawn = [index for index, move in enumerate(session.moves) if move.startswith("draw")]
    session.rewind(drawn[-1])
    return session


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def sweep(table):
    """Jumps to another cell of the held panel on every frame, so that no frame can reuse the last ghost."""
    grid = table.places.panels[table.model.view.held.panel].grid
    for step in itertools.count():
        yield QPointF(
            grid.left() + grid.width() * (step * 0.382 % 1), grid.top() + grid.height() * (step * 0.293 % 1)
        )


def measure(app, table, frames, turning):
    painted, cpu, wall = PaintCounter(), [], []
    table.viewport().installEventFilter(painted)
    nothing = Qt.MouseButton.NoButton
    for point in itertools.islice(sweep(table), frames):
        at, before = point * table.zoom, painted.count
        event = QMouseEvent(QEvent.Type.MouseMove, at, at, nothing, nothing, Qt.KeyboardModifier.NoModifier)
        started = time.thread_time(), time.perf_counter()
        app.sendEvent(table.viewport(), event)
        if turning:
            table.model.turn_figure()
        for _ in range(3):  # The scene, then the view, then the window each post an update.
            app.processEvents()
        if painted.count > before:
            cpu.append(1000 * (time.thread_time() - started[0]))
            wall.append(1000 * (time.perf_counter() - started[1]))
    return cpu, wall


def summary(times):
    """The median with its 95% interval, from order statistics, and the tail."""
    times, count = sorted(times), len(times)
    reach = math.ceil(0.98 * math.sqrt(count))
    low, high = times[max(0, count // 2 - reach)], times[min(count - 1, count // 2 + reach)]
    return (
        f"median {statistics.median(times):.2f} ms ({low:.2f} to {high:.2f}), "
        f"99th percentile {times[int(count * 0.99)]:.2f}, worst {times[-1]:.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--frames", type=int, default=3000)
    arguments = parser.parse_args()
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    apply_theme(app)
    model = new_model(PletrixModel, crowded_session(), WorkerProcess(), "normal")
    table = PletrixTable(model)
    table.resize(*map(int, arguments.size.split("x")))
    table.show()
    QTest.qWaitForWindowExposed(table)
    QTest.qWait(600)
    cells = sum(panel.cells.bit_count() for panel in model.view.sheet.panels) * model.view.seats
    filled = sum(mask.bit_count() for board in model.view.boards for mask in board.filled)
    print(
        f"{table.width()}x{table.height()} at {table.devicePixelRatioF():.0%} on {app.platformName()}"
        f", with the sheets {filled / cells:.0%} filled"
    )
    for name, turning in (("Moving", False), ("Moving and turning", True)):
        cpu, wall = measure(app, table, arguments.frames, turning)
        print(f"{name}, {len(cpu)} frames\n  CPU:  {summary(cpu)}\n  wall: {summary(wall)}")
    table.close()  # While its model is still there.


if __name__ == "__main__":
    main()
