"""Opens the window's dialogs. Each is imported when first wanted, to keep the start quick."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt

from boardgames.app.new_game.setups import last_setup
from boardgames.catalogue import GAMES
from boardgames.views.common.widgets import fit_to_screen

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog, QWidget

    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.record import Record
    from boardgames.engine.session import Session
    from boardgames.host.hosted_game import Setup


class Dialogs:
    def __init__(self, parent: QWidget, window: Navigator) -> None:
        self._parent = parent
        self._window = window
        self._context = window.context

    @property
    def _session(self) -> Session[Any] | None:
        """The game on the table, if one is."""
        return self._window.page.shown_session()

    @property
    def _game(self) -> str | None:
        return self._session.record.game if self._session else None

    def new_game(self, game: str | None = None, setup: Setup | None = None) -> None:
        from boardgames.app.new_game.dialog import NewGameDialog

        game = game or self._game or self._context.settings.get("last_game", "")
        dialog = NewGameDialog(
            self._context, self._parent, game if game in GAMES else next(iter(GAMES)), setup
        )
        dialog.chosen.connect(self._window.begin)
        _show(dialog)

    def open_game(self) -> None:
        from boardgames.app.window import file_dialogs

        if path := file_dialogs.ask_file_to_open(self._parent, self._context.settings):
            self._window.open_file(path)

    def save_game(self, record: Record | None = None) -> None:
        from boardgames.app.window import file_dialogs

        record = record or (self._session.record if self._session else None)
        if record and (path := file_dialogs.ask_file_to_save(self._parent, self._context.settings, record)):
            self._window.notices.add(file_dialogs.save_copy(record, path))

    def print_pages(self, sheet: Any = None) -> None:
        from boardgames.app.paper.dialog import PrintDialog

        session = self._session if sheet is None else None
        _show(PrintDialog(self._context, self._parent, session=session, sheet=sheet))

    def print_game(self) -> None:
        """The print dialog, turned to the game that the page shows."""
        from boardgames.app.paper.dialog import PrintDialog

        dialog = PrintDialog(self._context, self._parent, session=self._session)
        dialog.choices.subject.setCurrentIndex(max(0, dialog.choices.subject.findData("game")))
        _show(dialog)

    def play_sheet(self, sheet: Any) -> None:
        from boardgames.games.pletrix.engine.sheet_file import sheet_to_json

        setup = last_setup(self._context, "pletrix")
        self.new_game("pletrix", replace(setup, options={**setup.options, "sheet": sheet_to_json(sheet)}))

    def edit_sheet(self, sheet: Any = None, any_draft: bool = False) -> None:
        from boardgames.games.pletrix.editor.opening import open_editor

        open_editor(self._window, self, sheet, any_draft)

    def sheets(self) -> None:
        from boardgames.games.pletrix.sheets.dialog import SheetsDialog

        dialog = SheetsDialog(self._context, self._parent)
        dialog.play_requested.connect(self.play_sheet)
        dialog.print_requested.connect(self.print_pages)
        dialog.edit_requested.connect(self.edit_sheet)
        _show(dialog)

    def phones(self, closes_itself: bool = False) -> None:
        from boardgames.app.phones.dialog import PhonesDialog

        if not any(dialog.isVisible() for dialog in self._parent.findChildren(PhonesDialog)):
            _show(PhonesDialog(self._window.phones, self._parent, closes_itself))

    def settings(self) -> None:
        from boardgames.app.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self._context, self._parent)
        dialog.accepted.connect(self._window.follow_settings)
        _show(dialog)

    def rules(self) -> None:
        from boardgames.app.help.dialog import HelpDialog

        _show(HelpDialog(self._context, self._parent, self._window.page.help_topic))

    def shortcuts(self) -> None:
        from boardgames.app.help.shortcuts import ShortcutsDialog

        _show(ShortcutsDialog(self._parent, self._window.actions_by_name.values(), self._game))

    def about(self) -> None:
        from boardgames.app.help.about import AboutDialog

        _show(AboutDialog(self._parent))


def _show(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit_to_screen(dialog)
    dialog.open()
