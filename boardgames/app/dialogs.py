"""Opens the window's dialogs. Each is imported when first wanted, to keep the start quick."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt

from boardgames.app.setups import last_setup
from boardgames.engine.games import GAMES

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog

    from boardgames.app.contract import Setup
    from boardgames.app.window import MainWindow
    from boardgames.engine.record import Record


class Dialogs:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._context = window.context

    def new_game(self, game: str | None = None, setup: Setup | None = None) -> None:
        from boardgames.app.new_game import NewGameDialog

        game = game or self._window.game or self._context.settings.get("last_game", "")
        dialog = NewGameDialog(
            self._context, self._window, game if game in GAMES else next(iter(GAMES)), setup
        )
        dialog.chosen.connect(self._window.begin)
        _show(dialog)

    def open_game(self) -> None:
        from boardgames.app import game_files

        if path := game_files.ask_file_to_open(self._window, self._context.settings):
            self._window.open_file(path)

    def save_game(self, record: Record | None = None) -> None:
        from boardgames.app import game_files

        record = record or self._window.model.session.record
        if path := game_files.ask_file_to_save(self._window, self._context.settings, record):
            self._window.notices.add(game_files.save_copy(record, path))

    def print_pages(self, sheet: Any = None) -> None:
        from boardgames.app.paper.dialog import PrintDialog

        session = self._window.model.session if self._window.game and sheet is None else None
        _show(PrintDialog(self._context, self._window, session=session, sheet=sheet))

    def sheets(self) -> None:
        from boardgames.app.pletrix.sheets.dialog import SheetsDialog
        from boardgames.engine.pletrix.sheet_file import sheet_to_json

        def play(sheet: Any) -> None:
            setup = last_setup(self._context, "pletrix")
            self.new_game("pletrix", replace(setup, options={**setup.options, "sheet": sheet_to_json(sheet)}))

        dialog = SheetsDialog(self._context, self._window)
        dialog.play_requested.connect(play)
        dialog.print_requested.connect(self.print_pages)
        _show(dialog)

    def settings(self) -> None:
        from boardgames.app.settings_dialog import SettingsDialog

        dialog = SettingsDialog(self._context, self._window)
        dialog.accepted.connect(self._window.follow_language)
        _show(dialog)

    def rules(self) -> None:
        from boardgames.app.help.dialog import HelpDialog

        topic = self._window.game or self._window.page.property("help_topic")
        _show(HelpDialog(self._context, self._window, topic))

    def shortcuts(self) -> None:
        from boardgames.app.shortcuts import ShortcutsDialog

        _show(ShortcutsDialog(self._window, self._window.actions_by_name.values(), self._window.game))

    def about(self) -> None:
        from boardgames.app.about import AboutDialog

        _show(AboutDialog(self._window))


def _show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
