"""Uses an installed Boardgames as a player would, with a real pointer and keyboard.

It is told nothing by the app. What happened is read from the autosaved games and from the process table.
"""

import json
import os
import signal
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from environment import Word, fresh_folder, say

from boardgames.catalogue import GAMES
from boardgames.engine.record import Player, Record, read_record, record_to_json
from boardgames.engine.session import Session
from boardgames.household.people import GUEST
from proofs import clicks, desktop
from proofs.desktop import Window, press, wait_for, windows
from proofs.smoke import Installation, confirm, is_sheet

PLAYERS = (Player("민아"), Player("Computer", "expert"))
EXPERT_MOVES = {"lost-cities": 4, "pletrix": 10}


@dataclass(frozen=True)
class Walkthrough:
    app: Installation
    menu_command: Sequence[Word]
    program: Path  # The folder of the installed files.
    data: Path  # The folder that the app should choose for games and settings.
    pictures: Path

    def prove(self) -> None:
        fresh_folder(self.pictures)
        self.choose_korean_and_expert()
        with self.opened() as window:
            confirm("the window's title is in Korean", window.title == "보드게임")
            self.look("home")
            for game in GAMES:
                clicks.start_game(window, game)
                self.play(window, game)
                self.look(game)
                press("ctrl+w")
            self.quit()
        with self.opened() as window:
            self.look("continue")
            before = self.saved("pletrix").moves
            clicks.continue_latest(window)
            self.play(window, "pletrix")
            confirm("the game goes on after a restart", self.saved("pletrix").moves[: len(before)] == before)
            self.look("continued")
            os.kill(self.window_process(), signal.SIGKILL)
            confirm("no thinking process outlives a window that is killed", self._all_end())
        self.confirm_no_error()

    def confirm_no_error(self) -> None:
        confirm("no error was logged", not list(self.data.glob("logs/*error*")))

    def choose_korean_and_expert(self) -> None:
        """The settings that an earlier visit to Settings and New Game would have left."""
        setups = {f"setup/{game}/{GUEST}": record_to_json(Record(game, PLAYERS, {})) for game in GAMES}
        values = {
            "language": "ko",
            "introduced": list(GAMES),
            "throw_dice": False,
            "playing": GUEST,
            **setups,
        }
        settings = {"format": "boardgames-settings", "version": 1, "values": values}
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "settings.json").write_text(json.dumps(settings), encoding="utf-8")

    @contextmanager
    def opened(self, *command: Word) -> Iterator[Window]:
        process = self.app.start(*(command or self.menu_command))
        try:
            window = wait_for("the window", windows)[0]
            window.resize(*clicks.WINDOW_SIZE)
            time.sleep(3)
            yield window
        except BaseException:
            self.look("failure")
            raise
        finally:
            for pid in self.processes():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            with suppress(subprocess.TimeoutExpired):
                if complaints := process.communicate(timeout=10)[1]:
                    say(complaints.decode(errors="replace"))
            wait_for("the window to go", lambda: not windows())

    def play(self, window: Window, game: str) -> None:
        wait_for("the autosave", lambda: self._saves(game))
        goal = _moves_of_expert(self.saved(game)) + EXPERT_MOVES[game]
        while True:
            session = wait_for("Expert's move", lambda: self._at_our_turn(game))
            if _moves_of_expert(session) >= goal:
                break
            clicks.make_move(window, session, lambda: self.saved(game))
        confirm(f"Expert answered real clicks in {game}", session.players[1].level == "expert")
        silent = [pid for pid in self.processes() if "_miniaudio" not in memory_map(pid)]
        confirm("one other process thinks", len(silent) == 2)
        confirm("a third plays the sounds", len(self.processes()) == 3)
        confirm("the window's process has no NumPy", "numpy" not in memory_map(self.window_process()))
        confirm("there is only one window", len(windows()) == 1)

    def tour_by_keys(self) -> None:
        """Stands in for the tests in tests/desktop under Wine, which has no AT-SPI."""
        with self.opened():
            self.save_pdf()
            self.visit_every_page()
            self.quit()
        self.confirm_no_error()

    def save_pdf(self) -> None:
        pdf = self.app.documents / "window.pdf"
        self._open_dialog("ctrl+p", "print")
        press("space")  # With no printer, Save as PDF has the focus.
        wait_for("the file dialog", lambda: len(windows()) == 3)
        self.look("file-dialog")
        press("Home", "shift+End")  # Wine's dialog leaves the offered name unselected.
        desktop.type_text(self.app.path_inside(pdf))
        press("Return")
        confirm("the window writes the PDF", wait_for("the PDF", lambda: is_sheet(pdf)))
        (self.pictures / "sheet.pdf").write_bytes(pdf.read_bytes())
        self._close_dialog()

    def visit_every_page(self) -> None:
        """Each is imported only when it is opened, so this finds what freezing has left out."""
        for key, name in (("ctrl+n", "new-game"), ("ctrl+comma", "settings"), ("F1", "rules")):
            self._open_dialog(key, name)
            self._close_dialog()
        press("alt+h", "Up")
        self._open_dialog("Return", "about")
        self._close_dialog()
        for name in clicks.PAGES:
            clicks.open_page(name)
            self.look(name)
            if len(windows()) == 2:  # It asks who is playing.
                self._close_dialog()
            press("ctrl+w")

    def quit(self) -> None:
        press("ctrl+q")
        confirm("no thinking process outlives the window", self._all_end())

    def look(self, name: str) -> None:
        time.sleep(2)
        desktop.screenshot(self.pictures / f"{name}.png")

    def saved(self, game: str) -> Session[Any]:
        return Session(self._saves(game)[0])

    def stored_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.data.rglob("*") if path.is_file()}

    def processes(self) -> list[int]:
        """Every process that runs this installation's code."""
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [pid for pid in pids if f"{self.program}/_internal/" in memory_map(pid)]

    def window_process(self) -> int:
        return next(pid for pid in self.processes() if "Qt6Widgets" in memory_map(pid))

    def _all_end(self) -> bool:
        return wait_for("every process to end", lambda: not self.processes(), 20)

    def _saves(self, game: str) -> list[Record]:
        records = (read_record(path) for path in self.data.glob("games/*.boardgame"))
        return [record for record in records if record.game == game]

    def _at_our_turn(self, game: str) -> Session[Any] | None:
        session = self.saved(game)
        return session if session.state.to_move == 0 else None

    def _open_dialog(self, key: str, name: str) -> None:
        press(key)
        wait_for(f"the {name} dialog", lambda: len(windows()) == 2)
        self.look(name)

    def _close_dialog(self) -> None:
        wait_for("one dialog", lambda: len(windows()) == 2)
        windows()[1].click(3, 3)  # Wine doesn't hand the focus back after its file dialog.
        time.sleep(1)
        press("Escape")
        wait_for("the dialog to close", lambda: len(windows()) == 1)
        time.sleep(1)


def _moves_of_expert(session: Session[Any]) -> int:
    return sum(state.to_move == 1 for state in session.states[:-1])


def memory_map(pid: int) -> str:
    try:
        return Path(f"/proc/{pid}/maps").read_text(errors="replace")
    except OSError:
        return ""
