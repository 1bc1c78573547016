"""The app that `kill` starts: says what it came back with, then plays until it is killed."""

import json
import os
import random
import sys
import traceback
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from boardgames.app.context import AppContext
from boardgames.app.window.main_window import MainWindow
from boardgames.engine.record import Player
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme
from tests.hosting import session_of, state_of
from tests.storage.samples import example

EXAMPLES = ("lost-cities-01", "lost-cities-05", "pletrix-01", "pletrix-05")


class RandomPlayer:
    def __init__(self, window, chance, diary):
        self.window, self.chance, self.diary = window, chance, diary
        self.library, self.settings = window.context.library, window.context.settings
        self.steps_to_warm_up = chance.randint(1, 12)

    def note(self, *facts):
        self.diary.write(json.dumps(facts).encode() + b"\n")

    def note_game(self, model):
        record = session_of(model).record
        self.note("game", record.id, record.moves, record.pending, state_of(model).over)

    def came_back_with(self):
        games = {}
        for entry in self.library.unfinished() + self.library.history():
            assert entry.id not in games
            record = self.library.record(entry.id)
            games[entry.id] = record.moves, record.pending, entry.over
        notices = [*map(str, self.library.take_notices() + self.settings.take_notices())]
        notices += [path.name for path in self.window.context.folders.damaged.glob("*")]
        return (
            games,
            self.settings.get("changes", 0),
            [name for name in self.window.context.people.names() if name == "민아"],
            notices,
        )

    def sit_down(self):
        """Continues the latest game, or starts one near its end, so that many kills fall around an ending."""
        if unfinished := self.library.unfinished():
            self.window.navigator.with_stored(unfinished[0].id, self.window.navigator.resume)
        else:
            record = example(self.chance.choice(EXAMPLES))
            rival = Player("준호") if self.chance.random() < 0.8 else Player("Computer", "beginner")
            players = (self.window.context.people.player("민아"), rival)[: len(record.players)]
            moves = record.moves[: -self.chance.randint(2, 30)]
            self.window.navigator.play(replace(record, players=players, moves=moves))
        model = self.window.page.model
        self.note_game(model)
        model.changed.connect(partial(self.note_game, model))

    def act(self):
        model, lot = self.window.page.model, self.chance.random()
        model.throw()
        if getattr(model, "lingering", None) is not None:
            model.hand_over()
        if not (model.persons_turn or state_of(model).over):
            return
        self.steps_to_warm_up -= 1
        if self.steps_to_warm_up == 0:  # Counted in steps, so that a slow machine gets to play too.
            print("playing", flush=True)
        if state_of(model).over:
            self.sit_down()
        elif lot < 0.1:
            self.settings.set("changes", self.settings.get("changes", 0) + 1)
            self.note("setting", self.settings.get("changes", 0))
        elif lot < 0.13 and model.can_take_back:
            self.note("undoing", session_of(model).record.id)
            model.take_back()
        else:
            pending = session_of(model).record.pending
            moves = [move for move in state_of(model).legal_moves() if move.startswith(pending or "")]
            move = self.chance.choice([move for move in moves if move.endswith("deck")] or moves)
            if move.endswith("deck") and not pending:
                model.submit_half(move.rpartition(" ")[0])
            else:
                model.submit(move)


def main(seed, diary):
    sys.excepthook = lambda *error: (traceback.print_exception(*error), os._exit(1))
    app = QApplication([])
    apply_theme(app)
    context = AppContext.open(Folders.default())
    context.pace.speed = "off"
    context.set_playing("")
    window = MainWindow(context)
    window.resize(1024, 600)
    window.show()
    with Path(diary).open("wb", buffering=0) as file:
        player = RandomPlayer(window, random.Random(seed), file)
        found = player.came_back_with()
        player.sit_down()
        app.processEvents()
        timer = QTimer(interval=1)
        timer.timeout.connect(player.act)
        timer.start()
        QTimer.singleShot(120_000, app.quit)  # In case nobody comes to kill it.
        print(json.dumps(found), flush=True)
        app.exec()


if __name__ == "__main__":
    main(*sys.argv[1:])
