"""Clicks, drags and keys at random, on every page and dialog. pytest-qt fails on any exception in a slot."""

import random
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from boardgames.engine.record import Player, Record, read_record

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.boardgame"))
KEYS = [*"abcdefgjlnpruvx1234", *["Return"] * 6, "Esc", "Tab", "Left", "Right", "Up", "Down", "Space", "Del"]
STEPS = 150


def open_a_game(window, rng):
    """An example that is cut short, with people and computers mixed."""
    record = read_record(rng.choice(EXAMPLES))
    players = tuple(
        Player(f"<i>{n}", rng.choice([None, None, "beginner"])) for n in range(len(record.players))
    )
    # Only the last move of an example can be a bad one.
    moves = record.moves[: rng.choice([rng.randrange(len(record.moves)), len(record.moves) - 1])]
    window.navigator.play(Record(record.game, players, record.options, moves))


def poke(window, rng):
    top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or window
    start, end = (QPoint(rng.randrange(top.width()), rng.randrange(top.height())) for _ in range(2))
    handle, draw = top.windowHandle(), rng.random()
    if top is not window and draw < 0.1:
        top.close()
    elif draw < 0.4:
        QTest.keySequence(handle, rng.choice(KEYS))
    elif draw < 0.7:
        QTest.mouseClick(
            handle, rng.choice([Qt.MouseButton.LeftButton] * 5 + [Qt.MouseButton.RightButton]), pos=start
        )
    elif draw < 0.88 and top is window and start.y() > window.menuBar().height():
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    elif top is not window:
        QTest.mouseMove(handle, start)
    elif draw < 0.96:
        window.actions_by_name[rng.choice(["undo", "take_back", "hint", "moves", "words"])].trigger()
    elif draw < 0.985:
        rng.choice([action for name, action in window.actions_by_name.items() if name != "quit"]).trigger()
    else:
        open_a_game(window, rng)


@pytest.mark.parametrize("seed", range(2))
def test_random_input_raises_nothing_and_damages_no_game(window, qtbot, monkeypatch, seed):
    # These would wait for an answer, so they are cancelled.
    monkeypatch.setattr(QDialog, "exec", lambda _: 0)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("", ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: "")
    rng = random.Random(seed)
    window.context.pace.speed = ("off", "fast")[seed % 2]
    open_a_game(window, rng)
    for _ in range(STEPS):
        poke(window, rng)
        QApplication.processEvents()
    library = window.context.library
    entries = library.unfinished() + library.history() + library.deleted()
    assert entries
    assert not list(window.context.folders.damaged.glob("*"))
