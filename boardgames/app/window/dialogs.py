"""Opens the window's dialogs. Each is imported when first wanted, to keep the start quick."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt

from boardgames.app.window.notices import Notice
from boardgames.catalogue import GAMES
from boardgames.engine.game import GameError
from boardgames.views.common.widgets import fit_to_screen

if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from PySide6.QtGui import QAction
    from PySide6.QtWidgets import QDialog

    from boardgames.app.window.navigator import Navigator
    from boardgames.engine.record import Record
    from boardgames.engine.session import Session
    from boardgames.host.hosted_game import Setup
    from boardgames.views.paper.job import Subject


class Dialogs:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._parent, self._context = navigator, navigator.window, navigator.context

    @property
    def _session(self) -> Session[Any] | None:
        """The game on the table, if one is."""
        return self._navigator.pages.page.shown_session()

    @property
    def _game(self) -> str | None:
        return self._session.record.game if self._session else None

    def new_game(self, game: str | None = None, setup: Setup | None = None) -> None:
        from boardgames.app.new_game.dialog import NewGameDialog

        game = game or self._game or self._context.settings.get("last_game", "")
        dialog = NewGameDialog(
            self._context, self._parent, game if game in GAMES else next(iter(GAMES)), setup
        )
        dialog.chosen.connect(self._navigator.begin)
        show_dialog(dialog)

    def open_game(self) -> None:
        from boardgames.app.window import file_dialogs

        if path := file_dialogs.ask_file_to_open(self._parent, self._context.settings):
            self._navigator.open_file(path)

    def save_game(self, record: Record | None = None) -> None:
        from boardgames.app.daily.one_try import check_export
        from boardgames.app.window import file_dialogs

        record = record or (self._session.record if self._session else None)
        if record is None:
            return
        try:
            check_export(self._navigator, record)
        except GameError as error:
            self._navigator.notices.add(Notice(str(error), False, passing=True))
            return
        named = replace(record, players=tuple(map(self._context.people.as_now, record.players)))
        if path := file_dialogs.ask_file_to_save(self._parent, self._context.settings, named):
            self._navigator.notices.add(file_dialogs.save_copy(record, path))

    def back_up(self) -> None:
        from boardgames.app.records.backup_dialog import BackupDialog, ask_where

        if path := ask_where(self._parent, self._context.settings):
            show_dialog(BackupDialog(self._context, self._parent, path))

    def restore(self, source: Path | None = None) -> None:
        from boardgames.app.records.restore_dialog import RestoreDialog

        dialog = RestoreDialog(self._context, self._parent, source)
        dialog.restored.connect(self._navigator.records.show_restored)
        show_dialog(dialog)

    def keep_in_step(self) -> None:
        from boardgames.app.records.step_dialog import StepDialog

        show_dialog(StepDialog(self._navigator.records.exchanges, self._parent))

    def print_pages(self) -> None:
        from boardgames.app.paper.dialog import PrintDialog

        show_dialog(PrintDialog(self._context, self._parent, session=self._session))

    def print_blank(self, game: str, blank: Subject) -> None:
        from boardgames.app.paper.dialog import PrintDialog

        show_dialog(PrintDialog(self._context, self._parent, blank=(game, blank)))

    def print_game(self) -> None:
        """The print dialog, turned to the game that the page shows, if it shows one."""
        from boardgames.app.paper.dialog import PrintDialog

        dialog = PrintDialog(self._context, self._parent, session=self._session)
        dialog.choices.choose_played()
        show_dialog(dialog)

    def print_strategy(self, game: str) -> None:
        from boardgames.app.paper.dialog import PrintDialog

        dialog = PrintDialog(self._context, self._parent, session=self._session)
        dialog.choices.choose_strategy(game)
        show_dialog(dialog)

    def phones(self, closes_itself: bool = False) -> None:
        from boardgames.app.phones.dialog import PhonesDialog

        if not any(dialog.isVisible() for dialog in self._parent.findChildren(PhonesDialog)):
            show_dialog(PhonesDialog(self._navigator.phones, self._parent, closes_itself))

    def settings(self) -> None:
        from boardgames.app.settings.dialog import SettingsDialog

        dialog = SettingsDialog(self._context, self._parent)
        dialog.accepted.connect(self._navigator.settings_changed)
        show_dialog(dialog)

    def rules(self) -> None:
        from boardgames.app.help.dialog import HelpDialog

        topic, played = self._navigator.pages.page.help_topic, self._session.record if self._session else None
        show_dialog(HelpDialog(self._context, self._parent, topic, played))

    def strategy(self, game: str) -> None:
        from boardgames.app.help.dialog import HelpDialog

        show_dialog(HelpDialog(self._context, self._parent, f"{game}#strategy"))

    def shortcuts(self, actions: Iterable[QAction]) -> None:
        from boardgames.app.help.shortcuts import ShortcutsDialog

        show_dialog(ShortcutsDialog(self._parent, actions, self._game))

    def about(self) -> None:
        from boardgames.app.help.about import AboutDialog

        show_dialog(AboutDialog(self._parent))


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit_to_screen(dialog)
    dialog.open()
