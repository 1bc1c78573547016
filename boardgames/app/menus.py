"""The menu bar and its keys."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from boardgames.app.games import title
from boardgames.engine.games import GAMES
from boardgames.language import tr

if TYPE_CHECKING:
    from collections.abc import Callable

    from boardgames.app.window import MainWindow


def build_menus(window: MainWindow) -> dict[str, QAction]:
    """Replaces the window's menus, in the present language."""
    bar, dialogs, actions = window.menuBar(), window.dialogs, dict[str, QAction]()
    bar.clear()
    for old in bar.findChildren(QMenu):
        for action in old.actions():
            action.setShortcuts([])
        old.deleteLater()

    def add(name: str, text: str, run: Callable[[], object], keys: str = "") -> None:
        actions[name] = action = QAction(text, menu, menuRole=QAction.MenuRole.NoRole)
        action.setShortcut(QKeySequence(keys))  # Qt turns Ctrl into Command on a Mac.
        action.triggered.connect(lambda: run())
        menu.addAction(action)

    menu = bar.addMenu(tr("&File"))
    add("new", tr("New Game…"), dialogs.new_game, "Ctrl+N")
    add("open", tr("Open…"), dialogs.open_game, "Ctrl+O")
    add("save", tr("Save a Copy…"), dialogs.save_game, "Ctrl+S")
    menu.addSeparator()
    add("print", tr("Print Pletrix Sheet…"), dialogs.print_pages, "Ctrl+P")
    add("sheets", tr("Pletrix Sheets…"), dialogs.sheets)
    menu.addSeparator()
    add("settings", tr("Settings…"), dialogs.settings, "Ctrl+,")
    add("quit", tr("Quit"), window.close, "Ctrl+Q")

    menu = bar.addMenu(tr("&Game"))
    add("undo", tr("Undo"), lambda: window.model.undo(), "Ctrl+Z")
    add("take_back", tr("Take Back"), lambda: window.model.take_back(), "Ctrl+B")
    add("hint", tr("Hint"), lambda: window.model.ask_hint(), "Ctrl+I")
    menu.addSeparator()
    add("review", tr("Review"), lambda: window.review(window.model.session), "Ctrl+R")
    add("code", tr("Copy Game Code"), window.copy_code)

    menu = bar.addMenu(tr("&View"))
    add("home", tr("Home"), window.go_home, "Ctrl+W")
    add("history", tr("History"), window.show_history)
    add("statistics", tr("Statistics"), window.show_statistics)
    add("dice", tr("Table Dice"), window.show_table_dice)
    menu.addSeparator()
    add("moves", tr("Moves"), partial(window.toggle_side, "moves"), "Ctrl+L")
    add("words", tr("The Table in Words"), partial(window.toggle_side, "words"), "F6")
    add("full_screen", tr("Full Screen"), window.toggle_full_screen, "F11")

    menu = bar.addMenu(tr("&Help"))
    add("rules", tr("Rules"), dialogs.rules, "F1")
    for game in GAMES:
        add(f"learn {game}", tr("Learn {game}", game=title(game)), partial(window.start_tutorial, game))
    add("shortcuts", tr("Keyboard Shortcuts"), dialogs.shortcuts, "F2")
    menu.addSeparator()
    add("about", tr("About Boardgames"), dialogs.about)

    actions["settings"].setMenuRole(QAction.MenuRole.PreferencesRole)
    actions["quit"].setMenuRole(QAction.MenuRole.QuitRole)
    actions["about"].setMenuRole(QAction.MenuRole.AboutRole)
    return actions
